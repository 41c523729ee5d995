"""Reads claims for signals, counted and suggested, and remembers what it has read."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pipeline.desk.opinion.store import Opinions
from pipeline.detect.assess import Assessment, assess
from pipeline.detect.detector import Detector
from pipeline.detect.findings import Findings
from pipeline.detect.reading import Reading
from pipeline.detect.suggest.calibration import shipped_calibration
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.detect.suggest.hunch import Hunches, Suggests
from pipeline.detect.suggest.loading import load_suggester
from pipeline.detect.suggest.second_opinion import with_opinion
from pipeline.detect.suggest.weighing import weigh
from pipeline.records.witch import Claim
from pipeline.rubric.model import Rubric


class ClaimReader:
    def __init__(self, rubric: Rubric, opinions: Opinions | None = None) -> None:
        self.rubric, self.opinions = rubric, opinions
        self.findings: dict[str, Findings] = {}
        self.suggester: Suggests | None = None
        self._detector = Detector(rubric)
        self._assessments: dict[tuple[object, ...], Assessment] = {}
        self._hunches: dict[str, Hunches] = {}

    def load_suggestions(self, root: Path, model: Path | None) -> str | None:
        """Returns a sentence for the editor if there can be none. Everything else works without them."""
        try:
            self.suggester = load_suggester(root, model)
        except SuggestionsUnavailableError as error:
            return f"Only the rules were used, because {error}."
        return None

    def warm_up(self) -> None:
        """Loads spaCy now, and not at the first claim that has never been read."""
        self._detector.read("Hello.")

    def read(self, texts: Iterable[str]) -> None:
        """Runs the rules over many texts at once, which is quicker than `assess` on each."""
        if fresh := [text for text in texts if text not in self.findings]:
            self.findings |= self._detector.read_all(fresh)

    def assess(self, claim: Claim) -> Assessment:
        """What counts: the rules and the editor's word, with no model."""
        key = claim.text, claim.signals, claim.reject, claim.price, claim.hedged, *claim.words.items()
        if key not in self._assessments:
            self.read([claim.text])
            self._assessments[key] = assess(self.findings[claim.text], self.rubric, claim)
        return self._assessments[key]

    def readings(self, claims: Sequence[Claim]) -> list[Reading]:
        """What is probably so: the rules, the editor's word, any model loaded and any second opinion."""
        texts = list(dict.fromkeys(claim.text for claim in claims))
        self.read(texts)
        if self.suggester and (fresh := [text for text in texts if text not in self._hunches]):
            self._hunches.update(zip(fresh, self.suggester.hunches(fresh), strict=True))
        return list(map(self._weighed, claims))

    def _weighed(self, claim: Claim) -> Reading:
        assessment = self.assess(claim)
        reading = weigh(claim, assessment, self._hunches.get(claim.text), self.rubric, shipped_calibration())
        opinion = self.opinions and self.opinions.about(claim.text)
        return with_opinion(reading, opinion, claim, assessment, self.rubric) if opinion else reading

    def reading(self, claim: Claim) -> Reading:
        return self.readings([claim])[0]

    def scan(self, texts: Sequence[str]) -> Iterator[tuple[str, Assessment, Reading]]:
        """For loose text, which may be empty or longer than a claim, and is kept out of the cache on disk."""
        self.findings |= {text: self._detector.read(text) for text in texts}
        claims = [Claim.model_construct(text=text) for text in texts]
        return zip(texts, map(self.assess, claims), self.readings(claims), strict=True)
