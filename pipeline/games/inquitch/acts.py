"""What a player can do, what the table sees of it, and how a game is set and ended."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from pipeline.games.inquitch.cards import Role

Verb = Literal["arrange", "put", "move", "swap", "attack", "take", "raise", "resign", "overrun"]
Ending = Literal["leaders", "home", "throne", "stuck", "resign", "overrun", "quiet"]
Start = Literal["closed", "closed-start", "open"]
Variant = Literal["survival", "throne", "classic"]

QUIET_TURNS = 100


class Act(NamedTuple):
    """To "overrun" is to run out of time. It and "resign" are always accepted, and never listed."""

    verb: Verb
    square: int = 0
    target: int = 0
    roles: tuple[Role, ...] = ()  # One to put, or the home line to arrange, from file a.


class Event(NamedTuple):
    """An act as both players saw it."""

    side: int
    act: Act
    fought: tuple[Role, Role] | None = None


@dataclass(frozen=True)
class Rules:
    start: Start = "closed"
    variant: Variant = "classic"


class Result(NamedTuple):
    winner: int | None
    ending: Ending

    def payoff(self, player: int) -> float:
        return 0.5 if self.winner is None else float(self.winner == player)
