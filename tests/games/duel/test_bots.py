"""Small samples of the bots' play. benchmarks/duel.py measures their strength properly."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from pipeline.games.duel.bots import searching_bot
from pipeline.games.duel.bots.guessing import HandGuesser
from pipeline.games.duel.bots.heuristic import HeuristicBot
from pipeline.games.duel.fight_setting import Omen
from pipeline.games.duel.powers import WAGERS
from pipeline.games.duel.powers.families import Risk
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Answer, Lead
from pipeline.games.duel.rules.pack import Deal, Pack
from pipeline.games.match_loop import RandomBot, head_to_head, play_out
from tests.games.duel.kit import ECLIPSE, match_between, random_states, varied_cards, witch

PACK = Pack(varied_cards())
HEURISTIC = HeuristicBot(PACK)


def strength(ours, theirs, deals):
    return fmean(head_to_head(lambda seed=seed: Match(PACK, seed), ours, theirs) for seed in range(deals))


def banished_from(hand, omen):
    pack = Pack([*PACK.cards[:24], *hand])
    return set(HeuristicBot(pack).choose(Match(pack, Deal(omen, 0, (tuple(hand), ()))).view(0)).cards)


def test_the_heuristic_beats_the_random_bot():
    assert strength(HEURISTIC, RandomBot(Random(0)), 150) > 0.85


def test_the_search_beats_the_random_bot_even_with_few_playouts():
    assert strength(searching_bot(PACK, Random(0), playouts=40), RandomBot(Random(0)), 25) >= 0.85


def test_it_banishes_for_affinity():
    sisters = [witch(f"S{number}", affinity="greed", danger=70) for number in range(6)]
    strangers = [witch(name.upper(), affinity=name, danger=72) for name in ("pressure", "delusion", "danger")]
    assert banished_from([*strangers, *sisters], ECLIPSE) == {"pressure", "delusion", "danger"}


@pytest.mark.parametrize("silenced", ["greed", "danger", "delusion"])
def test_it_banishes_for_the_silence(silenced):
    hand = [
        witch(f"{name}{number}", **{name: 95})
        for name in ("greed", "danger", "delusion")
        for number in range(3)
    ]
    assert banished_from(hand, Omen("silence", silenced)) == {f"{silenced}{number}" for number in range(3)}


def test_its_quick_banishment_is_the_best_of_all_84():
    for seed in range(40):
        view = Match(PACK, seed).view(0)

        def strength(kept, omen=view.setting.omen):
            return sum(HEURISTIC.values.strength(fighter, omen) for fighter in PACK.with_bonuses(kept))

        banished = HEURISTIC.choose(view).cards
        chosen = strength([card for card in view.dealt if card.id not in banished])
        assert chosen == pytest.approx(max(map(strength, combinations(view.dealt, 6))))


def test_it_answers_with_the_cheapest_witch_that_wins():
    hand = [witch("GREAT", None, "greed", greed=99, danger=99), witch("ENOUGH", None, "greed", greed=81)]
    match = match_between([witch("LEAD", None, "greed", greed=80)], hand)
    match.apply(Lead("lead", "greed"))
    assert HeuristicBot(match.pack).choose(match.view(1)) == Answer("enough")


def test_it_both_takes_and_declines_every_wager():
    """Each is put on three Witches, because whether it is strength taking depends on her numbers."""
    risks = [Risk(name="RISK", family="risk", wager=wager) for wager in WAGERS] * 3
    pack = Pack(
        card.model_copy(update={"power": risk}) for card, risk in zip(PACK.cards, risks, strict=False)
    )
    bot, choices = HeuristicBot(pack), set()
    for seed in range(600):
        match = Match(pack, seed)
        play_out(match, (bot, bot))
        offered = [fight for fight in match.fights if fight.attacker.has_wager and not fight.setting.veiled]
        choices |= {(fight.attacker.card.power.wager, fight.wager) for fight in offered}
    assert choices == {(wager, taken) for wager in WAGERS for taken in (False, True)}


@pytest.mark.parametrize("cards", [varied_cards(), varied_cards()[10:28]], ids=["large", "smallest"])
def test_an_imagined_match_fits_the_view(cards):
    pack, luck = Pack(cards), Random(0)
    guesser = HandGuesser(pack, HeuristicBot(pack).values)
    after_trades = 0
    for seed in range(150):
        for match in random_states(pack, seed):
            if match.task not in ("lead", "answer"):
                continue
            view, other = match.view(match.player), 1 - match.player
            world = guesser.imagine(view, luck)
            assert world.view(view.player)._replace(dealt=view.dealt, swaps=view.swaps) == view
            assert len(world.hands[other]) == len(match.hands[other])
            mine = {card.id for card in view.dealt}
            assert {each for each in world.hands[other] if each.id in mine} == {
                each for each in match.hands[other] if each.id in mine
            }
            shown = [fight.played_by(other) for fight in view.fights]
            shown += [view.call.attacker] if view.call else []
            if not view.swaps:
                kept = [*shown, *world.hands[other]]
                assert Counter(pack.with_bonuses([each.card for each in kept])) == Counter(kept)
            after_trades += bool(view.swaps)
    assert after_trades
