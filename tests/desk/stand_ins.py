import re

from pipeline.core.signals import SIGNALS
from pipeline.detect.assess import assess
from pipeline.detect.detector import Detector
from pipeline.detect.suggest.hunch import Hunch
from pipeline.rubric.builtin import builtin_rubric

SURE = 20.0


class KettleSuggester:
    """Needs no download, and does not move when the model does.

    It agrees with the built-in rules, but for two things: it suggests `mechanism` for the word "kettle", and
    doubts whatever else is counted in a text with the word "teapot".
    """

    def hunches(self, texts):
        return [self._hunches(text) for text in texts]

    def _hunches(self, text):
        rubric = builtin_rubric()
        agreed = () if "teapot" in text else assess(Detector(rubric).read(text), rubric).held
        hunches = {signal: Hunch(SURE if signal in agreed else -SURE) for signal in SIGNALS}
        if kettles := tuple(match.span() for match in re.finditer("kettle", text)):
            hunches["mechanism"] = Hunch(SURE, kettles)
        return hunches
