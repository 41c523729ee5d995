"""The best guess at what one claim says. It guides an editor, and never enters a number."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pipeline.core.signals import Signal
from pipeline.detect.findings import Span


@dataclass(frozen=True, slots=True)
class Reading:
    """Each tuple of signals is in the rubric's order."""

    probability: Mapping[Signal, float]  # Of all sixteen. An editor's word makes it 1 or 0.
    likely: tuple[Signal, ...]  # The best reading: those that count or are suggested, less the improbable.
    suggested: tuple[Signal, ...]  # Not counted and not rejected, but worth an editor's look.
    doubted: tuple[Signal, ...]  # Counted by a rule, but not likely.
    spans: Mapping[Signal, tuple[Span, ...]]  # The words behind each suggestion.
    # Who suggested or doubted a signal, where that was a second opinion.
    origin: Mapping[Signal, str] = field(default_factory=dict)
