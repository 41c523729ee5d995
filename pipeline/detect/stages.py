"""One text's way through the detector. Each stage adds to the same chart."""

from pipeline.core.text.tokens import tokenize
from pipeline.detect.bounds import mark_bounds
from pipeline.detect.chart import Candidate, Chart
from pipeline.detect.constructions import mark_constructions, mark_phrases
from pipeline.detect.context import apply_context
from pipeline.detect.grammar import PROMISE, Grammar
from pipeline.detect.lists import mark_lists
from pipeline.detect.money import MoneyReader
from pipeline.rubric.model import Rubric

_PROMISES = ("named_outcome", "transformation", "money_return", "cure_claim")


class Stages:
    def __init__(self, rubric: Rubric) -> None:
        self.grammar = Grammar(rubric)
        self._mark_money = MoneyReader(self.grammar)

    def chart(self, text: str) -> Chart:
        chart = Chart(text, tokenize(text, self.grammar.vocabulary))
        mark_bounds(chart)
        mark_phrases(self.grammar, chart)
        self._mark_money(chart)
        mark_constructions(self.grammar, chart)
        mark_lists(chart)
        chart.candidates = [Candidate(*label, hit) for label, hit in self.grammar.rules.find(chart)]
        for candidate in chart.candidates:
            if candidate.signal in _PROMISES:
                chart.add(candidate.hit.start, candidate.hit.end, frozenset((PROMISE,)), candidate.hit.gaps)
        chart.candidates += [
            Candidate(*label, hit) for label, hit in self.grammar.rules_about_promises.find(chart)
        ]
        apply_context(self.grammar, chart)
        return chart


_compiled: dict[str, Stages] = {}
_RUBRICS_KEPT = 4


def stages_for(rubric: Rubric) -> Stages:
    """Compiling takes a good part of a second, so the last few rubrics are kept."""
    if (stages := _compiled.get(rubric.digest)) is None:
        if len(_compiled) >= _RUBRICS_KEPT:
            _compiled.clear()
        stages = _compiled[rubric.digest] = Stages(rubric)
    return stages
