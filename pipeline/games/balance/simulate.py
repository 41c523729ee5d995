"""Plays many matches on every core, with the heuristic bot in both seats."""

import os
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from pipeline.games.balance.tally import Tally, observe
from pipeline.games.duel.bots.heuristic import HeuristicBot
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.match_loop import play_out

_BATCH = 250
# Each process has to learn the pack first, which is not worth it for fewer matches than this.
_FEWEST_EACH = 500
_MOST_PROCESSES = 61  # The limit on Windows.


class _Table:
    def __init__(self, cards: Sequence[Card], seed: int) -> None:
        self._pack = Pack(cards)
        self._bot = HeuristicBot(self._pack)
        self._seed = seed

    def play(self, numbers: range) -> Tally:
        tally: Tally = Counter()
        for number in numbers:
            # A match's luck comes from its own number, so it does not matter which process plays it.
            match = Match(self._pack, f"{self._seed}:{number}")
            play_out(match, (self._bot, self._bot))
            tally.update(observe(match))
        return tally


_table: _Table  # Each worker process has its own.


def _start_worker(cards: Sequence[Card], seed: int) -> None:
    global _table
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    _table = _Table(cards, seed)


def _play_in_worker(numbers: range) -> Tally:
    return _table.play(numbers)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def simulate(
    pack: Pack,
    matches: int,
    seed: int = 0,
    *,
    processes: int | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> Tally:
    """`on_progress` is told how many matches have been played so far."""
    batches = [range(start, min(start + _BATCH, matches)) for start in range(0, matches, _BATCH)]
    processes = processes or min(available_cores(), matches // _FEWEST_EACH, _MOST_PROCESSES)
    total: Tally = Counter()
    for batch, tally in zip(batches, _play(pack, seed, batches, processes), strict=True):
        total.update(tally)
        if on_progress:
            on_progress(batch.stop)
    return total


def _play(pack: Pack, seed: int, batches: list[range], processes: int) -> Iterator[Tally]:
    if processes <= 1:
        yield from map(_Table(pack.cards, seed).play, batches)
        return
    pool = ProcessPoolExecutor(processes, initializer=_start_worker, initargs=(pack.cards, seed))
    try:
        yield from pool.map(_play_in_worker, batches)
    finally:
        pool.shutdown(cancel_futures=True)
