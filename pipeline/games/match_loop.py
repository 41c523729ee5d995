"""Any two-player game with hidden information, and the loop that plays it. Nothing here knows the duel."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, Protocol, Self, TypeVar

Move = TypeVar("Move")
Move_co = TypeVar("Move_co", covariant=True)
View_co = TypeVar("View_co", covariant=True)
View_contra = TypeVar("View_contra", contravariant=True)


class Finished(Protocol):
    def payoff(self, player: int) -> float:
        """1 for a win, a half for a draw and 0 for a loss."""


class Game(Protocol[View_co, Move]):
    @property
    def player(self) -> int | None:
        """Who is to act: 0, 1, or None once the game is over."""

    @property
    def result(self) -> Finished | None: ...

    def legal_moves(self) -> Sequence[Move]: ...

    def apply(self, move: Move) -> None: ...

    def view(self, player: int) -> View_co: ...

    def copy(self) -> Self: ...


class Player(Protocol[View_contra, Move_co]):
    def choose(self, view: View_contra) -> Move_co: ...


class ListsMoves(Protocol[Move_co]):
    def legal_moves(self) -> Sequence[Move_co]: ...


class RandomBot(Generic[Move]):
    def __init__(self, luck: Random) -> None:
        self._luck = luck

    def choose(self, view: ListsMoves[Move]) -> Move:
        return self._luck.choice(view.legal_moves())


def play_out(
    game: Game[View_co, Move],
    players: Sequence[Player[View_co, Move]],
    after_move: Callable[[], None] | None = None,
) -> Finished:
    """Play to the end. Each player is shown their own view and nothing else."""
    while (player := game.player) is not None:
        game.apply(players[player].choose(game.view(player)))
        if after_move:
            after_move()
    assert game.result is not None
    return game.result


def head_to_head(
    new_game: Callable[[], Game[View_co, Move]], ours: Player[View_co, Move], theirs: Player[View_co, Move]
) -> float:
    """Our mean payoff from both seats of one deal, which cancels the luck of the cards and of the toss."""
    first = play_out(new_game(), (ours, theirs)).payoff(0)
    return (first + play_out(new_game(), (theirs, ours)).payoff(1)) / 2
