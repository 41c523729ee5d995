"""Which claims are worth an editor's time, and in what order: by the points that each is expected to add."""

import heapq
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pipeline.core.signals import Signal
from pipeline.core.text.folding import same_words_key
from pipeline.desk.reader import ClaimReader
from pipeline.detect.reading import Reading
from pipeline.records.witch import Claim
from pipeline.score.totals import Holding, Totals

# A long shot is queued if it is worth this many points on average. Lower is more exact, and takes more
# keys: docs/review.md has the measurements. The bar rises with each claim dismissed from the same page,
# since long shots keep failing on a page that the model misjudges.
_FIRST_BAR, _RISE, _HIGHEST_BAR = 0.12, 0.025, 2.0
# Lower probabilities are ignored, or many of them together could queue a draft with no signal to show.
_LEAST_PROBABLE = 0.01
# `import` keeps enough drafts to fill the queue this many times, in case the first ones are dismissed.
_QUEUES_FILED = 3


class Prospect(NamedTuple):
    """The signals that a claim may turn out to hold."""

    holding: Holding
    probability: Mapping[Signal, float]
    likely: tuple[Signal, ...]
    bar: float

    def holding_only(self, *signals: Signal) -> Holding:
        return self.holding._replace(shares={s: n for s, n in self.holding.shares.items() if s in signals})

    def expected(self, totals: Totals) -> dict[Signal, float]:
        """Points times probability, for each signal that would move a number."""
        points = {s: sum(totals.gain_of(self.holding_only(s)).values()) for s in self.holding.shares}
        return {signal: self.probability[signal] * moved for signal, moved in points.items() if moved}


def possible_signals(claim: Claim, reading: Reading, reader: ClaimReader) -> dict[Signal, float]:
    """Those that do not count yet but may, with their probabilities."""
    held = reader.assess(claim).held
    unheld = {signal: p for signal, p in reading.probability.items() if signal not in held}
    # With no model, a small probability is the same for every text, and says nothing about this one.
    least = _LEAST_PROBABLE if reader.suggester else float("inf")
    return {signal: p for signal, p in unheld.items() if p >= least or signal in reading.suggested}


def prospect_of(claim: Claim, reading: Reading, reader: ClaimReader, dismissed_nearby: int = 0) -> Prospect:
    added = possible_signals(claim, reading, reader)
    at_best = reader.assess(claim.model_copy(update={"signals": (*claim.signals, *added)}))
    holding = Holding.of(same_words_key(claim.text), at_best, reader.rubric)
    return Prospect(holding, {**reading.probability, **added}, reading.likely, _bar(dismissed_nearby))


def in_turn(prospects: Mapping[int, Prospect], totals: Totals) -> dict[int, Signal]:
    """The drafts that would change a number if those before were accepted, each with its best signal."""
    # Accepting one claim never makes another worth more, so only the best in the heap is weighed again.
    heap = [(-float("inf"), name) for name in sorted(prospects)]
    queued: dict[int, Signal] = {}
    while heap:
        prospect = prospects[name := heapq.heappop(heap)[1]]
        expected = prospect.expected(totals)
        worth = sum(expected.values())
        if worth < prospect.bar and not any(signal in expected for signal in prospect.likely):
            continue
        if heap and (-worth, name) > heap[0]:
            heapq.heappush(heap, (-worth, name))
            continue
        queued[name] = max(expected, key=expected.__getitem__)
        totals = totals.plus([prospect.holding_only(queued[name], *prospect.likely)])
    return queued


def within_reach(claims: Sequence[Claim], reader: ClaimReader) -> set[int]:
    """The positions of those that the queue is likely to come to, as others are dismissed or retracted."""
    readings = reader.readings(claims)
    left = {n: prospect_of(claim, readings[n], reader) for n, claim in enumerate(claims)}
    for _ in range(_QUEUES_FILED):
        queued = in_turn(left, Totals(reader.rubric))
        bar = _bar(len(claims) - len(left) + len(queued))
        left = {n: prospect._replace(bar=bar) for n, prospect in left.items() if n not in queued}
    return set(range(len(claims))) - left.keys()


def _bar(dismissed: int) -> float:
    return min(_FIRST_BAR + _RISE * dismissed, _HIGHEST_BAR)
