"""Chooses the phrase to show as the reason for a hunch."""

import re
from collections.abc import Sequence

from pipeline.detect.findings import Span

_NEARLY_AS_HIGH = 2.5  # In log-odds, below the highest word.
_LOW_WORDS_BRIDGED = 2
_MOST_WORDS_EACH_WAY = 8
_SENTENCE_END = re.compile(r"[.!?]\W*\s|\n")
_JOINS_A_WORD = frozenset("'’-.,")  # As in "don't", "anti-viral" and "1,997.50".


def phrase_around_peak(text: str, words: Sequence[Span], scores: Sequence[float]) -> Span:
    """The highest word, and those around it in its sentence that score nearly as high."""
    peak = scores.index(max(scores))
    first, last = (_farthest(text, words, scores, peak, step) for step in (-1, 1))
    start, end = words[first][0], words[last][1]
    return (start - 1 if text[start - 1 : start] in ("$", "£", "€") else start), end


def _farthest(text: str, words: Sequence[Span], scores: Sequence[float], peak: int, step: int) -> int:
    farthest = index = peak
    while 0 <= index + step < len(words) and abs(index - farthest) <= _LOW_WORDS_BRIDGED:
        left, right = sorted((index, index + step))
        between = text[words[left][1] : words[right][0]]
        is_same_word = index == farthest and between in _JOINS_A_WORD
        if not is_same_word and (_SENTENCE_END.search(between) or abs(index - peak) >= _MOST_WORDS_EACH_WAY):
            break
        index += step
        if is_same_word or scores[index] >= scores[peak] - _NEARLY_AS_HIGH:
            farthest = index
    return farthest
