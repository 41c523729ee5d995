"""What the model alone makes of a text, before the rules or an editor are heard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pipeline.core.signals import Signal
from pipeline.detect.findings import Span


@dataclass(frozen=True, slots=True)
class Hunch:
    log_odds: float
    spans: tuple[Span, ...] = ()  # The words that raised it.


Hunches = Mapping[Signal, Hunch]


class Suggests(Protocol):
    def hunches(self, texts: Sequence[str]) -> list[Hunches]:
        """For each text, a hunch about every signal."""
