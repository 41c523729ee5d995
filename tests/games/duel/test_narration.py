import re

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.games.duel.fight_setting import Carry, Setting
from pipeline.games.duel.narration import AGAINST_BOT, narrate_fight, narrate_trial
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.trial import final_trial
from tests.games.duel.kit import ECLIPSE, EVERY_POWER, FRACTAL, SIRIUS, VEIL, greed_fight, power, witch


def test_a_fight_is_told_in_the_order_it_resolves():
    setting = Setting(leader=1, carried=(Carry(0, -15, "WRAITH", "COLD SPOT"),))
    fight = resolve_fight(Fighter(FRACTAL, 5), Fighter(SIRIUS, 20), "danger", setting=setting)
    assert narrate_fight(fight, AGAINST_BOT).lines == (
        "FRACTAL (Bot) calls Danger. SIRIUS (You) answers.",
        "WRAITH's COLD SPOT, from the last fight: SIRIUS fights 15 lower.",
        "SIRIUS's DRAIN: the opposing Witch loses 25 Witchcraft for this fight.",
        "FRACTAL's Danger: 44 printed + 5 Affinity bonus = 49.",
        "SIRIUS's Danger: 44 printed + 20 Affinity bonus − 15 COLD SPOT = 49.",
        "FRACTAL's Witchcraft: 80 printed − 25 DRAIN = 55.",
        "SIRIUS's Witchcraft: 80 as printed.",
        "Danger is level at 49, so SIRIUS wins with the higher Witchcraft: SIRIUS 80, FRACTAL 55.",
        "FRACTAL's ANCHOR: her owner leads the next fight.",
        "SIRIUS scores 1 point.",
    )


def test_each_way_of_ending_level_is_told():
    endings = {
        "ATTACKER wins by her Verdict: Greed is level at 50.": greed_fight(power("verdict")),
        "Nobody wins: Greed is level at 40, and Witchcraft is level too, at 50.": greed_fight(
            values=(40, 40)
        ),
        "Nobody wins: Greed is level at 50, and the Eclipse allows no tiebreak.": greed_fight(omen=ECLIPSE),
        "Nobody wins: Witchcraft is level at 50, and no other number breaks a tie.": resolve_fight(
            witch("A"), witch("B"), "witchcraft"
        ),
    }
    for ending, fight in endings.items():
        assert narrate_fight(fight).judgment == ending


def test_powers_that_cancel_are_said_to():
    assert "The two Verdicts cancel." in narrate_fight(greed_fight(power("verdict"), power("verdict"))).lines
    anchors = narrate_fight(greed_fight(power("anchor"), power("anchor")))
    assert "Both players are given the next lead, so those powers cancel." in anchors.lines
    both_to_one = greed_fight(power("risk", wager="resignation"), power("anchor"), wager=True)
    assert "cancel" not in " ".join(narrate_fight(both_to_one).lines)


def test_a_card_is_told_from_its_own_copy():
    story = narrate_fight(resolve_fight(FRACTAL, Fighter(FRACTAL, 5), "greed"), AGAINST_BOT)
    assert story.judgment == "FRACTAL (Bot) wins with the higher Greed: FRACTAL (Bot) 51, FRACTAL (You) 46."


def test_the_final_trial_is_told():
    lines = list(narrate_trial(final_trial(SIRIUS, FRACTAL), AGAINST_BOT))
    assert lines[:3] == [
        "SIRIUS (You) against FRACTAL (Bot), on printed numbers alone.",
        "Witchcraft goes to neither: both print 80.",
        "Pressure goes to FRACTAL: FRACTAL 74, SIRIUS 49.",
    ]
    assert lines[-1] == "FRACTAL takes it, 2 to 1."


def fighters(name):
    """Few different numbers, so that ties and values below zero are common."""
    numbers = st.fixed_dictionaries(dict.fromkeys(ATTRIBUTES, st.sampled_from((0, 10, 20, 30, 90))))
    # Half of the powers are not a wager or a snare, which would otherwise crowd out the rest.
    powers = st.sampled_from([None, *EVERY_POWER[:15]]) | st.sampled_from(EVERY_POWER)
    cards = st.builds(lambda p, a, n: witch(name, p, a, **n), powers, st.sampled_from(COUNTED), numbers)
    return st.builds(Fighter, cards, st.sampled_from((0, 10, 20)))


@st.composite
def fights(draw):
    carry = st.builds(Carry, st.integers(0, 1), st.sampled_from((-20, 10)), st.just("OLD"), st.just("ECHO"))
    setting = Setting(
        number=draw(st.sampled_from((2, 3, 5))),
        leader=draw(st.integers(0, 1)),
        scores=draw(st.sampled_from(((1, 1), (0, 2), (1, 0)))),
        omen=draw(st.sampled_from((None, ECLIPSE, VEIL))),
        carried=tuple(draw(st.lists(carry, max_size=2))),
    )
    attacker, defender = draw(fighters("ADA")), draw(fighters("DEE"))
    wager = attacker.has_wager and not setting.veiled and draw(st.booleans())
    return resolve_fight(attacker, defender, draw(st.sampled_from(ATTRIBUTES)), wager=wager, setting=setting)


def read_sum(line, fighters):
    """Adds the line up as a player would, and checks its parts against the card."""
    name, attribute, working = re.fullmatch(r"(\w+)'s (\w+): (.*)\.", line).groups()
    fighter, attribute = fighters[name], attribute.lower()
    printed = int(working.split()[0])
    assert printed == getattr(fighter.card.attributes, attribute)
    terms = [
        (int(amount) * (1 if sign == "+" else -1), source)
        for sign, amount, source in re.findall(r"([+−]) (\d+) ([^+−=]+) ", working)
    ]
    bonus = 0 if attribute in ("witchcraft", fighter.affinity) else fighter.bonus
    assert sum(amount for amount, source in terms if source == "Affinity bonus") == bonus
    sources = {"Affinity bonus", "to stop at zero", "ECHO", *(each.power_name for each in fighters.values())}
    assert {source for _, source in terms} <= sources
    total = printed + sum(amount for amount, _ in terms)
    assert working.endswith(f"= {total}" if terms else "as printed")
    return (name, attribute), total


@settings(max_examples=500, deadline=None)
@given(fights())
def test_every_sentence_agrees_with_the_engine(fight):
    story = narrate_fight(fight, AGAINST_BOT)
    leader, contested = fight.setting.leader, fight.contested
    assert story.opening[0].startswith(f"ADA ({AGAINST_BOT[leader]}) calls {fight.called.title()}")
    assert story.opening[0].endswith(f"DEE ({AGAINST_BOT[1 - leader]}) answers.")
    assert ("takes her wager" in story.opening[0]) == fight.wager
    for event in fight.log:
        assert any(line.startswith(f"{event.witch}'s {event.power}") for line in story.lines)

    totals = dict(read_sum(line, {"ADA": fight.attacker, "DEE": fight.defender}) for line in story.arithmetic)
    assert (totals["ADA", contested], totals["DEE", contested]) == fight.values
    assert (story.sums[leader].total, story.sums[1 - leader].total) == fight.values
    if fight.tie_witchcraft:
        assert (totals["ADA", "witchcraft"], totals["DEE", "witchcraft"]) == fight.tie_witchcraft

    levels = re.findall(r"(\w+) is level (?:too, )?at (\d+)", story.judgment)
    assert bool(levels) == (fight.values[0] == fight.values[1])
    assert len(dict(levels)) == len(levels)
    for attribute, value in levels:
        assert totals["ADA", attribute.lower()] == totals["DEE", attribute.lower()] == int(value)

    winner = "Nobody" if fight.winner is None else fight.played_by(fight.winner).name
    assert re.findall(r"(\w+) wins", story.judgment) == [winner]
    reason = re.search(r"the (higher|lower) (\w+): (\w+) (\d+), (\w+) (\d+)\.", story.judgment)
    assert bool(reason) == (fight.grounds in ("value", "witchcraft"))
    if reason:
        way, attribute, first, ours, second, theirs = reason.groups()
        assert first == winner != second
        assert (int(ours), int(theirs)) == (
            totals[first, attribute.lower()],
            totals[second, attribute.lower()],
        )
        assert way == ("higher" if int(ours) > int(theirs) else "lower")

    scorer, points = re.fullmatch(r"(\w+) scores ?(\d*).*", story.closing[-1]).groups()
    assert (scorer, int(points or 0)) == (winner, sum(fight.after.scores) - sum(fight.setting.scores))
