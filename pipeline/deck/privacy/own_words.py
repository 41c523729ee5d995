"""The words that witchpress itself prints. A seller called Price is not given away by a table of prices.

A listed name made only of these is masked like any other, but the leak check cannot look for it in an output.
So the list is kept by hand in `own_words.txt`, and nothing else in the program can add to it.
"""

import re
from functools import cache
from pathlib import Path

from pipeline.rubric.builtin import builtin_rubric

_LONGEST = 3  # In words. A longer run of common words is somebody's sentence.


def is_own_wording(phrase: str) -> bool:
    words = words_in(phrase)
    return 0 < len(words) <= _LONGEST and own_words().issuperset(words)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


@cache
def own_words() -> frozenset[str]:
    """The words in `own_words.txt`, and those of the built-in rubric that a ledger repeats."""
    rubric = builtin_rubric()
    texts = [Path(__file__).with_suffix(".txt").read_text("utf-8"), *rubric.currencies]
    texts += (cue.reason for cue in rubric.cues.values())
    for signal in rubric.signals.values():
        texts += (signal.title, signal.holds_when, *signal.patterns, *signal.unless)
    return frozenset(words_in(" ".join(texts)))
