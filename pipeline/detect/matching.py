"""Runs patterns over a chart.

A pattern is a chain of steps, each taking a set of positions to the next set. Gaps are bounded and
nothing backtracks, so the time is linear in the claim's length.
"""

import sys
from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property

from pipeline.detect.chart import Chart, Hit, Stretch
from pipeline.detect.findings import TooCostlyError
from pipeline.detect.terms import flatten, opening_terms, required_terms
from pipeline.rubric.patterns import Choice, Element, Gap, Not, Pattern, Run, Word, words_in

NEAR = 30  # How many tokens away the "&" part of a pattern may be.
LOOK_BACK = 12  # How many tokens "<!" can see.

# Each position reached, with the gaps skipped on the way there.
_States = dict[int, tuple[Stretch, ...]]
_Step = Callable[[Chart, _States], _States]


class _Finder:
    """Finds one run of a pattern."""

    def __init__(self, run: Run) -> None:
        self.run = flatten(run)
        self.required = required_terms(self.run)

    @cached_property
    def _steps(self) -> tuple[frozenset[str], _Step, _Step | None]:
        """Made on first use, since a small deck never tries most patterns."""
        # A leading "<!" is slow to test, so it is tested last, and only where all the rest has matched.
        guard = _step(self.run[0]) if isinstance(self.run[0], Not) else None
        return opening_terms(self.run), _chain(self.run[1:] if guard else self.run), guard

    def find(self, chart: Chart, present: set[str]) -> list[Hit]:
        opening, advance, guard = self._steps
        hits = []
        for start in sorted({start for term in opening & present for start in chart.starts[term]}):
            states = advance(chart, {start: ()})
            if states and (not guard or guard(chart, {start: ()})):
                # The tightest reading, and of those the longest.
                end = min(states, key=lambda end: (sum(b - a for a, b in states[end]), -end))
                words = frozenset(range(start, end)).difference(*(range(*gap) for gap in states[end]))
                if words:
                    hits.append(Hit(start, end, words, states[end]))
        return hits


class CompiledPattern:
    def __init__(self, pattern: Pattern, text: str) -> None:
        self.text = text
        self._main = _Finder(pattern.run)
        self._near = [(_Finder(run), NEAR) for run in pattern.near]
        self._near += [(_Finder(run), sys.maxsize) for run in pattern.anywhere]
        self._not_near = [_Finder(run) for run in pattern.not_near]
        needed = [self._main, *(finder for finder, _ in self._near)]
        self.required = [terms for finder in needed for terms in finder.required]
        self.runs = [finder.run for finder in (*needed, *self._not_near)]

    def names(self, term: str) -> bool:
        return any(term in word.forms for run in self.runs for word in words_in(run))

    def find(self, chart: Chart, present: set[str]) -> list[Hit]:
        hits = self._main.find(chart, present)
        for finder, reach in self._near:
            others = finder.find(chart, present) if hits else []
            pairs = [(hit, _nearest(hit, others, reach)) for hit in hits]
            hits = [Hit(h.start, h.end, h.words, h.gaps, (*h.company, other)) for h, other in pairs if other]
        for finder in self._not_near:
            others = finder.find(chart, present) if hits else []
            hits = [hit for hit in hits if not _nearest(hit, others, NEAR)]
        return hits


def _nearest(hit: Hit, others: list[Hit], reach: int) -> Stretch | None:
    """The closest other hit that is made of other words."""
    middle = bisect_left(others, hit.start, key=lambda other: other.start)
    apart = [other for other in others[max(0, middle - 4) : middle + 6] if other.words.isdisjoint(hit.words)]
    distances = [
        (max(other.start - hit.end, hit.start - other.end), other.start, other.end) for other in apart
    ]
    distance, start, end = min(distances, default=(reach + 1, 0, 0))
    return (start, end) if distance <= reach else None


def _chain(run: Run) -> _Step:
    steps = [_step(element) for element in run]

    def advance(chart: Chart, states: _States) -> _States:
        for step in steps:
            if not (states := step(chart, states)):
                break
        return states

    return steps[0] if len(steps) == 1 else advance


def _step(element: Element) -> _Step:
    match element:
        case Word(forms):
            return _word_step(forms)
        case Choice(runs):
            return _choice_step([_chain(run) for run in runs])
        case Gap():
            return _gap_step(element)
        case Not(run, before):
            return _not_step(_chain(run), before)


def _word_step(forms: frozenset[str]) -> _Step:
    def advance(chart: Chart, states: _States) -> _States:
        reached: _States = {}
        for position, gaps in states.items():
            for end, terms, inner_gaps in chart.phrases[position]:
                if end not in reached and not forms.isdisjoint(terms):
                    reached[end] = gaps + inner_gaps
        return reached

    return advance


def _choice_step(alternatives: list[_Step]) -> _Step:
    def advance(chart: Chart, states: _States) -> _States:
        reached: _States = {}
        for alternative in alternatives:
            reached = alternative(chart, states) | reached
        return reached

    return advance


def _gap_step(gap: Gap) -> _Step:
    def advance(chart: Chart, states: _States) -> _States:
        bounds = chart.sentence_end if gap.across_pauses else chart.phrase_end
        chart.allowance -= len(states) * gap.most
        if chart.allowance < 0:
            raise TooCostlyError(chart.text)
        reached = dict(states)
        for position in sorted(states, reverse=True):
            for end in range(position + 1, min(position + gap.most, bounds[position]) + 1):
                if end not in reached:
                    reached[end] = (*states[position], (position, end))
        return reached

    return advance


def _not_step(excluded: _Step, before: bool) -> _Step:
    def is_found(chart: Chart, position: int) -> bool:
        if not before:
            return bool(excluded(chart, {position: ()}))
        return position in excluded(
            chart, dict.fromkeys(range(max(0, position - LOOK_BACK), position + 1), ())
        )

    return lambda chart, states: {at: gaps for at, gaps in states.items() if not is_found(chart, at)}
