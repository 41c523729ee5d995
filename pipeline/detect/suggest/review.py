"""The suggestions that await an editor in one Witch's file."""

from pipeline.core.problems import Place
from pipeline.core.signals import Signal
from pipeline.detect.assess import assess
from pipeline.detect.detector import Detector
from pipeline.detect.suggest.suggester import Suggester
from pipeline.records.document import Document
from pipeline.records.witch import Witch
from pipeline.rubric.model import Rubric


def suggestions_for(
    document: Document[Witch], rubric: Rubric, suggester: Suggester
) -> list[tuple[Place, str, list[Signal]]]:
    """For her verified and draft claims. A signal under `reject` has been dismissed, and is not offered."""
    detector = Detector(rubric)
    waiting = []
    for index, claim in enumerate(document.record.claims if document.record else ()):
        if claim.status in ("verified", "draft"):
            [suggested] = suggester.suggest([claim.text], [assess(detector.read(claim.text), rubric, claim)])
            if signals := [signal for signal in suggested if signal not in claim.reject]:
                waiting.append((document.place("claims", index), claim.text, signals))
    return waiting
