"""Reads claims for signals, counted and suggested, and remembers what it has read."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment, assess
from pipeline.detect.detector import Detector
from pipeline.detect.findings import Findings
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.detect.suggest.loading import load_suggester
from pipeline.records.witch import Claim
from pipeline.rubric.model import Rubric

if TYPE_CHECKING:
    from pipeline.detect.suggest.suggester import Suggester


class ClaimReader:
    def __init__(self, rubric: Rubric) -> None:
        self.rubric = rubric
        self.findings: dict[str, Findings] = {}
        self.suggester: Suggester | None = None
        self._detector = Detector(rubric)
        self._suggested: dict[object, list[Signal]] = {}

    def load_suggestions(self, root: Path, model: Path | None) -> str | None:
        """Returns a sentence for the editor if there can be none. Everything else works without them."""
        try:
            self.suggester = load_suggester(root, self.rubric, model)
        except SuggestionsUnavailableError as error:
            return f"Only the rules were used, because {error}."
        return None

    def warm_up(self) -> None:
        """Loads spaCy now, and not at the first claim that has never been read."""
        self._detector.read("Hello.")

    def read(self, texts: Iterable[str]) -> None:
        if fresh := [text for text in texts if text not in self.findings]:
            self.findings |= self._detector.read_all(fresh)

    def assess(self, claim: Claim) -> Assessment:
        self.read([claim.text])
        return assess(self.findings[claim.text], self.rubric, claim)

    def suggest(self, claim: Claim, assessment: Assessment) -> tuple[Signal, ...]:
        """Those that neither count already nor have been dismissed."""
        if self.suggester is None:
            return ()
        key = (claim.text, tuple(assessment.held), tuple(assessment.set_aside))
        if key not in self._suggested:
            [self._suggested[key]] = self.suggester.suggest([claim.text], [assessment])
        return tuple(s for s in self._suggested[key] if s not in claim.reject and s not in claim.signals)
