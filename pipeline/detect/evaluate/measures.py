"""Precision, recall and the other figures, from labelled rows and what was found in them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment
from pipeline.detect.findings import Price
from pipeline.records.jsonl import LabelledRow

View = Literal["counted", "counted and suggested", "likely"]


@dataclass(frozen=True)
class Outcome:
    line: int
    row: LabelledRow
    assessment: Assessment
    suggested: Sequence[Signal] = ()
    likely: Sequence[Signal] = ()

    def found(self, view: View = "counted") -> set[Signal]:
        if view == "likely":
            return set(self.likely)
        return {*self.assessment.held, *(() if view == "counted" else self.suggested)}

    @property
    def price_is_right(self) -> bool:
        return self.assessment.price == Price(self.row.amount, self.row.currency)


@dataclass(frozen=True)
class Counts:
    """A ratio with nothing to divide by is None."""

    hits: int
    false_alarms: int
    misses: int

    @property
    def precision(self) -> float | None:
        return _ratio(self.hits, self.hits + self.false_alarms)

    @property
    def recall(self) -> float | None:
        return _ratio(self.hits, self.hits + self.misses)

    @property
    def f1(self) -> float | None:
        return _ratio(2 * self.hits, 2 * self.hits + self.false_alarms + self.misses)


def count(outcomes: Sequence[Outcome], signals: Sequence[Signal], view: View = "counted") -> Counts:
    hits = false_alarms = misses = 0
    for outcome in outcomes:
        found = outcome.found(view).intersection(signals)
        labelled = outcome.row.signals.intersection(signals)
        hits += len(found & labelled)
        false_alarms += len(found - labelled)
        misses += len(labelled - found)
    return Counts(hits, false_alarms, misses)


def macro_f1(outcomes: Sequence[Outcome], signals: Sequence[Signal]) -> float | None:
    """The mean over the signals that the file has labels for."""
    each = [count(outcomes, [signal]) for signal in signals]
    scores = [counts.f1 or 0.0 for counts in each if counts.hits + counts.misses]
    return fmean(scores) if scores else None


def prices_right(outcomes: Sequence[Outcome]) -> tuple[int, int]:
    """Of the rows that give an amount and a currency, how many got both."""
    priced = [outcome for outcome in outcomes if outcome.row.amount is not None and outcome.row.currency]
    return sum(outcome.price_is_right for outcome in priced), len(priced)


def pairs_right(outcomes: Sequence[Outcome]) -> tuple[int, int]:
    """A pair is right if both halves are, on every signal in which their labels differ."""
    halves: dict[str | int, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.row.pair is not None:
            halves[outcome.row.pair].append(outcome)
    pairs = [pair for pair in halves.values() if len(pair) == 2]
    right = 0
    for pair in pairs:
        tested = pair[0].row.signals ^ pair[1].row.signals
        right += all(half.found() & tested == half.row.signals & tested for half in pair)
    return right, len(pairs)


def rows_right(outcomes: Sequence[Outcome], signals: Sequence[Signal]) -> tuple[int, int]:
    """For data with one label a row: its label is found or, if it has none, nothing is."""
    right = 0
    for outcome in outcomes:
        found, labelled = outcome.found().intersection(signals), outcome.row.signals.intersection(signals)
        right += labelled <= found if labelled else not found
    return right, len(outcomes)


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
