"""Lets the search play a game that is too long to finish: it stops early, and the position is judged."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Self, TypeVar

from pipeline.games.match_loop import Finished, Game

View = TypeVar("View")
Move = TypeVar("Move")


class _Estimate(NamedTuple):
    first: float  # Player 0's payoff.

    def payoff(self, player: int) -> float:
        return 1 - self.first if player else self.first


class DepthLimited(Generic[View, Move]):
    def __init__(self, game: Game[View, Move], moves: int, win_chance: Callable[[View], float]) -> None:
        """`win_chance` guesses the payoff of the player whose view it is given."""
        self._game, self._moves, self._win_chance = game, moves, win_chance

    @property
    def player(self) -> int | None:
        return self._game.player if self._moves else None

    @property
    def result(self) -> Finished | None:
        if self._moves or self._game.result is not None:
            return self._game.result
        first, second = (self._win_chance(self._game.view(player)) for player in (0, 1))
        return _Estimate((first + 1 - second) / 2)

    def legal_moves(self) -> Sequence[Move]:
        return self._game.legal_moves() if self._moves else ()

    def apply(self, move: Move) -> None:
        self._game.apply(move)
        self._moves -= 1

    def view(self, player: int) -> View:
        return self._game.view(player)

    def copy(self) -> Self:
        return type(self)(self._game.copy(), self._moves, self._win_chance)
