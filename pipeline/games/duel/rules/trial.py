"""The Final Trial, and how a match ends."""

from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.cards import Card


class Trial(NamedTuple):
    """`taken` has the attributes that each card won."""

    cards: tuple[Card, Card]
    taken: tuple[tuple[Attribute, ...], tuple[Attribute, ...]]

    @property
    def tally(self) -> tuple[int, int]:
        return len(self.taken[0]), len(self.taken[1])

    @property
    def winner(self) -> int | None:
        return higher_of(self.tally)


class Result(NamedTuple):
    winner: int | None
    scores: tuple[int, int]
    trial: Trial | None

    def payoff(self, player: int) -> float:
        return 0.5 if self.winner is None else float(self.winner == player)


def final_trial(first: Card, second: Card) -> Trial:
    """Printed numbers only: no power, Affinity, Omen or tiebreak."""
    gaps = {name: getattr(first.attributes, name) - getattr(second.attributes, name) for name in ATTRIBUTES}
    taken = tuple(name for name in gaps if gaps[name] > 0), tuple(name for name in gaps if gaps[name] < 0)
    return Trial((first, second), taken)


def decide(scores: tuple[int, int], first: Card, second: Card) -> Result:
    """The result after five fights, given each player's unplayed card."""
    if scores[0] != scores[1]:
        return Result(higher_of(scores), scores, None)
    trial = final_trial(first, second)
    return Result(trial.winner, scores, trial)


def higher_of(pair: tuple[int, int]) -> int | None:
    return None if pair[0] == pair[1] else int(pair[1] > pair[0])
