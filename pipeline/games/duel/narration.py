"""Fights and results in sentences. The terminal and the studio's table both show these, word for word."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.powers.fight_state import Event
from pipeline.games.duel.powers.steps import Step
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.trial import Trial
from pipeline.games.duel.sums import Sum, contested_sum, tiebreak_sum

Names = tuple[str, str]  # By player.
AGAINST_BOT: Names = ("You", "Bot")
TWO_PLAYERS: Names = ("Player 1", "Player 2")


class FightStory(NamedTuple):
    opening: tuple[str, ...]  # The call, and the powers that act before the winner is known.
    arithmetic: tuple[str, ...]  # Each side's sum; and each side's Witchcraft, if a tie came to that.
    judgment: str  # Who won, and why.
    closing: tuple[str, ...]  # The powers that act afterwards, and the points.
    sums: tuple[Sum, Sum]  # Of the contested attribute, by player, to set out as a table.

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.opening, *self.arithmetic, self.judgment, *self.closing)


def narrate_fight(fight: Fight, players: Names = TWO_PLAYERS) -> FightStory:
    cards = (fight.played_by(0).name, fight.played_by(1).name)
    names = _told_apart(cards, players)
    in_order = (fight.setting.leader, 1 - fight.setting.leader)
    sums = contested_sum(fight, 0), contested_sum(fight, 1)
    shown = [(player, sums[player]) for player in in_order]
    if _came_to_witchcraft(fight):
        shown += [(player, tiebreak_sum(fight, player)) for player in in_order]
    return FightStory(
        opening=tuple(_opening(fight, _with_owners(cards, players), names)),
        arithmetic=tuple(f"{names[player]}'s {each.attribute.title()}: {each}." for player, each in shown),
        judgment=_judgment(fight, names),
        closing=tuple(_closing(fight, names)),
        sums=sums,
    )


def narrate_trial(trial: Trial, players: Names = TWO_PLAYERS) -> Iterator[str]:
    cards = (trial.cards[0].name, trial.cards[1].name)
    names = _told_apart(cards, players)
    yield f"{' against '.join(_with_owners(cards, players))}, on printed numbers alone."
    for attribute in ATTRIBUTES:
        first, second = (getattr(card.attributes, attribute) for card in trial.cards)
        taker = next((player for player in (0, 1) if attribute in trial.taken[player]), None)
        if taker is None:
            yield f"{attribute.title()} goes to neither: both print {first}."
        else:
            yield f"{attribute.title()} goes to {names[taker]}: {_numbers(names, (first, second), taker)}."
    if trial.winner is None:
        yield f"The tally is level at {trial.tally[0]} each."
    else:
        yield f"{names[trial.winner]} takes it, {max(trial.tally)} to {min(trial.tally)}."


def _with_owners(cards: Names, players: Names) -> Names:
    return f"{cards[0]} ({players[0]})", f"{cards[1]} ({players[1]})"


def _told_apart(cards: Names, players: Names) -> Names:
    """In a small deck a card can meet its own copy."""
    return _with_owners(cards, players) if cards[0] == cards[1] else cards


def _numbers(names: Names, by_player: tuple[int, int], first: int) -> str:
    return ", ".join(f"{names[player]} {by_player[player]}" for player in (first, 1 - first))


def _opening(fight: Fight, owned: Names, names: Names) -> Iterator[str]:
    leader = fight.setting.leader
    wager = " and takes her wager" if fight.wager else ""
    yield f"{owned[leader]} calls {fight.called.title()}{wager}. {owned[1 - leader]} answers."
    if fight.setting.veiled:
        yield "The Veil is down, so both powers are off."
    yield from (_announcement(event, names) for event in fight.log if event.step <= Step.TIES)
    if _verdicts_cancel(fight):
        yield "The two Verdicts cancel."


def _announcement(event: Event, names: Names) -> str:
    if event.step is Step.LAND:
        return f"{event.witch}'s {event.power}, from the last fight: {names[event.player]} {event.text}."
    return f"{names[event.player]}'s {event.power}: {event.text}."


def _verdicts_cancel(fight: Fight) -> bool:
    return len({event.player for event in fight.log if event.step is Step.TIES}) == 2


def _came_to_witchcraft(fight: Fight) -> bool:
    undecided = fight.grounds in ("witchcraft", "nobody")
    return undecided and not fight.setting.eclipsed and fight.contested != "witchcraft"


def _judgment(fight: Fight, names: Names) -> str:
    attribute, winner = fight.contested.title(), fight.winner
    level = f"{attribute} is level at {fight.values[0]}"
    if winner is None:
        if _came_to_witchcraft(fight):
            return f"Nobody wins: {level}, and Witchcraft is level too, at {tiebreak_sum(fight, 0).total}."
        why = "the Eclipse allows no tiebreak" if fight.setting.eclipsed else "no other number breaks a tie"
        return f"Nobody wins: {level}, and {why}."
    if fight.grounds == "verdict":
        return f"{names[winner]} wins by her Verdict: {level}."
    compared = fight.tie_witchcraft or fight.values
    numbers = _numbers(names, (compared[fight.side_of(0)], compared[fight.side_of(1)]), winner)
    if fight.tie_witchcraft:
        return f"{level}, so {names[winner]} wins with the higher Witchcraft: {numbers}."
    return f"{names[winner]} wins with the {'lower' if fight.inverted else 'higher'} {attribute}: {numbers}."


def _closing(fight: Fight, names: Names) -> Iterator[str]:
    yield from (_announcement(event, names) for event in fight.log if event.step > Step.TIES)
    if fight.lead_disputed:
        yield "Both players are given the next lead, so those powers cancel."
    if fight.winner is None:
        yield "Nobody scores."
    else:
        points = {0: "no points", 1: "1 point"}.get(fight.points, f"{fight.points} points")
        yield f"{names[fight.winner]} scores {points}."
