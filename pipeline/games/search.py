"""Monte Carlo search for any game that fits the match loop.

It imagines whole games that fit its view, tries each candidate move in the same imagined games, and lets a
quick player finish them from both seats. That player sees only views, so the search never plans as if either
side could see the other's hand. The weaker half of the candidates is dropped after each round (sequential
halving), which spends most playouts on the close decisions.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeVar

from pipeline.games.match_loop import Game, Player, play_out

View = TypeVar("View")
Move = TypeVar("Move")


class SearchBot(Generic[View, Move]):
    def __init__(
        self,
        *,
        candidates: Callable[[View], Sequence[Move]],
        imagine: Callable[[View, Random], Game[View, Move]],
        finisher: Player[View, Move],
        playouts: int,
        luck: Random,
    ) -> None:
        """`candidates` come most promising first, and that order settles level scores."""
        self._candidates = candidates
        self._imagine = imagine
        self._finishers = (finisher, finisher)
        self._playouts = playouts
        self._luck = luck

    def choose(self, view: View) -> Move:
        moves = self._candidates(view)
        totals = [0.0] * len(moves)
        running = list(range(len(moves)))
        rounds = (len(moves) - 1).bit_length()
        for _ in range(rounds):
            for _ in range(max(1, self._playouts // (rounds * len(running)))):
                world = self._imagine(view, self._luck)
                for index in running:
                    totals[index] += self._try(world.copy(), moves[index])
            running.sort(key=lambda index: (-totals[index], index))
            del running[(len(running) + 1) // 2 :]
        return moves[running[0]]

    def _try(self, world: Game[View, Move], move: Move) -> float:
        player = world.player
        assert player is not None
        world.apply(move)
        return play_out(world, self._finishers).payoff(player)
