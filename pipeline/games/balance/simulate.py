"""Plays many matches on every core, with the heuristic bot in both seats."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial

from pipeline.games.balance.tally import Tally, observe
from pipeline.games.balance.workers import Workers, available_cores
from pipeline.games.duel.bots.heuristic import HeuristicBot
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.match_loop import play_out

_BATCH = 250
# Each process has to learn the pack first, which does not pay for fewer matches than this.
_FEWEST_EACH = 500


def simulate(
    pack: Pack,
    matches: int,
    seed: int | str = 0,
    *,
    processes: int | None = None,
    on_progress: Callable[[int], None] | None = None,
) -> Tally:
    """`on_progress` is told how many matches have been played so far."""
    batches = [range(start, min(start + _BATCH, matches)) for start in range(0, matches, _BATCH)]
    total: Tally = Counter()
    with Workers(processes or max(1, min(available_cores(), matches // _FEWEST_EACH))) as workers:
        tallies = workers.map(partial(play_matches, pack.cards, seed), batches)
        for batch, tally in zip(batches, tallies, strict=True):
            total.update(tally)
            if on_progress:
                on_progress(batch.stop)
    return total


def play_matches(cards: tuple[Card, ...], seed: int | str, numbers: range, guest: str | None = None) -> Tally:
    """In this process. `guest` is the id of a card to deal in every match."""
    pack, bot = _pack_and_bot(cards)
    tally: Tally = Counter()
    for number in numbers:
        # A match's luck comes from its own number, so it does not matter which process plays it.
        match = Match(pack, pack.deal(f"{seed}:{number}", guest))
        play_out(match, (bot, bot))
        tally.update(observe(match))
    return tally


@lru_cache(maxsize=1)
def _pack_and_bot(cards: tuple[Card, ...]) -> tuple[Pack, HeuristicBot]:
    """Kept from one batch to the next, since learning a pack takes a bot as long as a thousand matches."""
    pack = Pack(cards)
    return pack, HeuristicBot(pack)
