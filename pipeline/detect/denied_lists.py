"""Finds list items that are denied by their lead-in ("This oil does not:") or by a cross beside them.

Cues cannot do this, because they see neither bullets nor crosses, and stop at the end of the first item.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.bounds import SENTENCE_ENDS
from pipeline.detect.chart import Chart

_CROSSES, _TICKS = "✗✘❌✕✖❎☒🚫⛔", "✓✔✅☑"
_ITEM_MARK = re.compile(rf"[\n•·▪◦‣{_CROSSES}]|\s[-–*]\s")
_LONGEST_LEAD_IN = 12
_FILLER = "to|that|it|this|they|we|i|ever|be|do|can|will|any|of|the|following|these|things|a|or|and|you"
_SAYING = "claims?|say|promises?|guarantees?|offers?|provide|suggest|recommend|advise|intended|meant|designed"
_DENYING_LEAD_IN = re.compile(
    rf"(?<!\bor )(?<!\bif )(?<!\bwhy )\b(?:not|never|no (?=claim|promise|guarantee))"
    rf"(?: ?\b(?:{_FILLER}|{_SAYING})\b)*$"
    r"|\b(?:myths?|misconceptions?|red flags|false (?:claims|promises))(?: about(?: \w+){1,3}| \d+)?$"
)
# "You will never: • need pills again" is a promise. "You must never: • stop your pills" is not.
_PROMISE_TO_THE_BUYER = re.compile(r"\byou (?:will|would|do|may|might) (?:not|never)\b(?! (?:hear|get|find))")
_TURNS_TO_THE_TRUTH = ("fact", "facts", "truth", "reality", "instead")
_DENIES_BY_ITSELF = ("no", "not", "never", "without", "zero", "stop")
# A cross also marks what is wrong with the buyer or with doctors, and that is asserted.
_NOT_CROSSED_OUT: tuple[Signal, ...] = ("price", "mechanism", "self_sealing", "discourages_care")


class Denial(NamedTuple):
    tokens: range
    words: str  # What does the denying, as it was typed.
    signals: frozenset[Signal]


def denied_items(chart: Chart) -> Iterator[Denial]:
    if not (":" in chart.text or _ITEM_MARK.search(chart.text)):
        return
    listed_until = 0
    for position in range(len(chart.words) + 1):
        gap = _gap_before(chart, position)
        if any(cross in gap for cross in _CROSSES):
            yield from _crossed_out(chart, position, gap)
        is_opener = ":" in gap or _ITEM_MARK.search(gap.replace("\n", "") if _wraps(chart, position) else gap)
        if is_opener and listed_until <= position < len(chart.words) and (lead := _lead_in(chart, position)):
            listed_until = _list_end(chart, position)
            yield Denial(range(position, listed_until), lead, frozenset(SIGNALS) - {"price"})


def _gap_before(chart: Chart, position: int) -> str:
    """The punctuation and spacing that stand before a word. Empty before a pause, which is part of a gap."""
    if chart.words[position : position + 1] == [","]:
        return ""
    before = position - 1 - (chart.words[position - 1 : position] == [","])
    start = chart.tokens[before].end if before >= 0 else 0
    return chart.text[start : chart.tokens[position].start if position < len(chart.words) else None]


def _wraps(chart: Chart, position: int) -> bool:
    return position < len(chart.words) and not chart.tokens[position].after_pause


def _lead_in(chart: Chart, item: int) -> str | None:
    """Its denying words, if it has them."""
    end = item - (chart.words[item - 1 : item] == [","])
    words = " ".join(chart.words[max(0, end - _LONGEST_LEAD_IN) : end])
    if not (found := _DENYING_LEAD_IN.search(words)) or _PROMISE_TO_THE_BUYER.search(words):
        return None
    return chart.original(end - len(found[0].split()), end)


def _list_end(chart: Chart, first: int) -> int:
    for position in range(first + 1, len(chart.words)):
        gap = _gap_before(chart, position)
        is_new_sentence = chart.words[position - 1] in SENTENCE_ENDS and not _ITEM_MARK.search(gap)
        turns = chart.has(position, "@turn") or chart.words[position] in _TURNS_TO_THE_TRUTH
        if (is_new_sentence and chart.words[position] != ",") or turns or any(tick in gap for tick in _TICKS):
            return position
    return len(chart.words)


def _crossed_out(chart: Chart, position: int, gap: str) -> Iterator[Denial]:
    count, cross = len(chart.words), next(mark for mark in gap if mark in _CROSSES)
    if position == count:  # It ends a table's row. With a tick there too, one of the columns is the seller's.
        is_a_cell = gap.strip(" .|") == cross and not any(tick in chart.text for tick in _TICKS)
        tokens = range(count if is_a_cell else 0)
    else:
        later = range(position + 1, chart.sentence_end[position])
        ends = (n for n in later if chart.tokens[n].after_pause or _ITEM_MARK.search(_gap_before(chart, n)))
        tokens = range(position, next(ends, chart.sentence_end[position]))
    if tokens and chart.words[tokens[0]] not in _DENIES_BY_ITSELF:
        yield Denial(tokens, cross, frozenset(SIGNALS).difference(_NOT_CROSSED_OUT))
