"""Fights and results in sentences, for the terminal and for worked examples."""

from collections.abc import Iterator

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.powers.steps import Step
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.trial import Trial

_MOVES_NUMBERS = (Step.REDIRECT, Step.BORROW, Step.LAND, Step.OWN_NUMBERS, Step.OPPOSING_NUMBERS)


def narrate_fight(fight: Fight) -> Iterator[str]:
    """The call, each power that took effect, and the judgment. The attacker's number always comes first."""
    attacker, defender, called = fight.attacker, fight.defender, fight.called
    yield (
        f"{attacker.card.name} calls {called.title()}{' and takes her wager' if fight.wager else ''}. "
        f"{defender.card.name} answers: {attacker.values[called]} against {defender.values[called]}."
    )
    if fight.setting.veiled:
        yield "The Veil is down, so both powers are off."
    before = (attacker.values[called], defender.values[called])
    for event in fight.log:
        moved = event.step in _MOVES_NUMBERS and event.values != before
        now = f" Now {event.values[0]} against {event.values[1]}." if moved else ""
        yield f"{event.witch}'s {event.power}: {event.text}.{now}"
        before = event.values
    yield _judgment(fight)


def _judgment(fight: Fight) -> str:
    values = f"{fight.values[0]} against {fight.values[1]}"
    if fight.winner is None:
        why = "under the Eclipse" if fight.setting.eclipsed else "and so is Witchcraft"
        return f"{fight.contested.title()} is level at {fight.values[0]}, {why}. Nobody scores."
    grounds = f"on {fight.contested.title()}, {values}"
    if fight.tie_witchcraft:
        grounds = f"the tie on Witchcraft, {fight.tie_witchcraft[0]} against {fight.tie_witchcraft[1]}"
    elif fight.grounds == "verdict":
        grounds = f"the tie at {fight.values[0]} by her Verdict"
    points = {0: "no points", 1: "1 point"}.get(fight.points, f"{fight.points} points")
    return f"{fight.played_by(fight.winner).card.name} wins {grounds}, and scores {points}."


def narrate_trial(trial: Trial) -> Iterator[str]:
    first, second = trial.cards
    yield f"{first.name} against {second.name}, on printed numbers alone."
    for name in ATTRIBUTES:
        takers = [card.name for card, taken in zip(trial.cards, trial.taken, strict=True) if name in taken]
        numbers = f"{getattr(first.attributes, name)} against {getattr(second.attributes, name)}"
        yield f"{name.title()}: {numbers}, to {takers[0] if takers else 'neither'}."
    if trial.winner is None:
        yield f"The tally is level at {trial.tally[0]} each."
    else:
        yield f"{trial.cards[trial.winner].name} takes it, {max(trial.tally)} to {min(trial.tally)}."
