"""Turns a finished chart into findings that point into the original text."""

from collections import defaultdict

from pipeline.core.signals import Signal
from pipeline.detect.bounds import PAUSES
from pipeline.detect.chart import Candidate, Chart
from pipeline.detect.findings import Findings, Match, Price, Span


def findings_of(chart: Chart) -> Findings:
    """The findings. Of overlapping matches one is kept: unhedged first, then hedged, then set aside."""
    prices = _prices_by_start(chart)
    taken: dict[Signal, set[int]] = defaultdict(set)
    matches = []
    for candidate in sorted(chart.candidates, key=_precedence):
        hit = candidate.hit
        if not taken[candidate.signal].isdisjoint(hit.words):
            continue
        taken[candidate.signal] |= hit.words
        spans = tuple(sorted(_span(chart, *stretch) for stretch in ((hit.start, hit.end), *hit.company)))
        price = _price_in(prices, hit.words) if candidate.signal == "price" else None
        match = Match(
            candidate.signal,
            candidate.rule,
            spans,
            candidate.hedge,
            candidate.removed,
            price,
            candidate.pattern,
        )
        matches.append((min(hit.words), match))
    return tuple(match for _, match in sorted(matches, key=lambda pair: (pair[0], pair[1].signal)))


def _precedence(candidate: Candidate) -> tuple[object, ...]:
    hit = candidate.hit
    return (
        bool(candidate.removed),
        bool(candidate.hedge),
        -len(hit.words),
        hit.end,
        -hit.start,
        candidate.rule,
        candidate.pattern,
    )


def _span(chart: Chart, start: int, end: int) -> Span:
    while end - start > 1 and chart.words[start] in PAUSES:
        start += 1
    while end - start > 1 and chart.words[end - 1] in PAUSES:
        end -= 1
    return chart.tokens[start].start, chart.tokens[end - 1].end


def _prices_by_start(chart: Chart) -> dict[int, tuple[bool, Price]]:
    """For each token of a number, whether it is part of a sum of money, and the amount."""
    prices = {}
    for (start, end), price in chart.amounts.items():  # A sum comes after its own number, and replaces it.
        is_sum = chart.has(start, "@money") or chart.has(start, "@loose_money")
        prices.update(dict.fromkeys(range(start, end), (is_sum, price)))
    return prices


def _price_in(prices: dict[int, tuple[bool, Price]], words: frozenset[int]) -> Price:
    """The first sum among the matched words. Failing that the last bare number, as in "3 payments of 99"."""
    found = [prices[position] for position in sorted(words) if position in prices]
    return next((price for is_sum, price in found if is_sum), found[-1][1] if found else Price())
