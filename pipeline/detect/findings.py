"""What the detector found in one text, before any editor's word or implication is applied."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.core.signals import Signal

Span = tuple[int, int]  # Start and end, in characters of the original text.


@dataclass(frozen=True, slots=True)
class Price:
    amount: Decimal | None = None
    currency: str | None = None


@dataclass(frozen=True, slots=True)
class Match:
    signal: Signal
    rule: str
    spans: tuple[Span, ...]
    hedge: str | None = None  # The words that soften it.
    removed: str | None = None  # Why its context means that it does not count.
    price: Price | None = None
    pattern: str = ""  # As written, so that its file and line can be looked up.


Findings = tuple[Match, ...]


class TooCostlyError(DeckError):
    """The patterns took far more steps over one text than any useful ones need."""

    def __init__(self, text: str) -> None:
        fix = "use fewer and shorter gaps (~), or split the claim"
        message = f'the patterns take too many steps on "{text[:40]}…"; {fix}'
        super().__init__([Problem(Place("rubric.yaml"), message)])


def merge_spans(spans: Iterable[Span]) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return tuple(merged)
