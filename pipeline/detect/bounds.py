"""Marks where phrases and sentences begin and end, which is how far gaps and context reach."""

import re

from pipeline.detect.chart import Chart

SENTENCE_ENDS = frozenset(".?")
PAUSES = frozenset((",", ";", "but", "however", "whereas")) | SENTENCE_ENDS

_START = frozenset(("@start",))
_OPENING = frozenset(("@opening",))
_HEADING = frozenset(("@heading",))
_END = frozenset(("@end",))
_UNQUOTE = frozenset(("@unquote",))
_QUESTION = frozenset(("@question",))
_LONGEST_HEADING = 7
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’])(?!with|from|your|into)[a-z]{4}")


def mark_bounds(chart: Chart) -> None:
    count = len(chart.words)
    chart.phrase_end = [count] * (count + 1)
    chart.sentence_end = [count] * (count + 1)
    for position in reversed(range(count)):
        word = chart.words[position]
        chart.phrase_end[position] = position if word in PAUSES else chart.phrase_end[position + 1]
        chart.sentence_end[position] = position if word in SENTENCE_ENDS else chart.sentence_end[position + 1]
    chart.add(0, 0, _START | _OPENING)
    for position, token in enumerate(chart.tokens):
        if token.after_pause:
            chart.add(position, position, _START | _END)
        if token.word in PAUSES:
            chart.add(position, position, _END)
            chart.add(position + 1, position + 1, _START)
        if token.word in SENTENCE_ENDS:
            chart.add(position + 1, position + 1, _OPENING)
        if _closes_quotation(chart, position):
            chart.add(position + 1, position + 1, _UNQUOTE)
        if token.word == "?":
            chart.add(position, position + 1, _QUESTION)
    chart.add(count, count, _END)
    if _is_heading(chart):
        chart.add(0, count, _HEADING)


def _is_heading(chart: Chart) -> bool:
    """A Short Line In Title Case With No Full Stop, as the name of a service or a lesson is."""
    is_short = 0 < len(chart.words) <= _LONGEST_HEADING and chart.words[-1] not in SENTENCE_ENDS
    return is_short and not chart.text.isupper() and not _LOWER_CASE_WORD.search(chart.text)


def _closes_quotation(chart: Chart, position: int) -> bool:
    """Quote marks leave no token, but "'It cures all' is a lie" turns on where the quotation ends."""
    end = chart.tokens[position].end
    return chart.text[end : end + 1] in ('"', "”", "»") and not chart.text[end + 1 : end + 2].isalnum()
