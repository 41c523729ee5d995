import re

import pytest

from pipeline.detect.suggest.pointing import phrase_around_peak


@pytest.mark.parametrize(
    ("text", "scores", "phrase"),
    [
        ("Our tea soon clears the gout, we say", [-5, -5, -5, 3, -4, 4, -5, -5], "clears the gout"),
        ("Gout is gone as if by magic", [4, -5, -5, -5, 3, 3, 3], "Gout"),
        ("Buy it. Cures gout! Really.", [3, 3, 4, 3, 3], "Cures gout"),
        ("Yours for $1,997.50 today", [-5, -5, -5, 4, -5, -5], "$1,997.50"),
        ("It is anti-viral too", [-5, -5, -5, 4, -5], "anti-viral"),
        ("Guaranteed", [1], "Guaranteed"),
    ],
)
def test_the_phrase_is_the_high_words_around_the_highest(text, scores, phrase):
    start, end = phrase_around_peak(text, [word.span() for word in re.finditer(r"\w+", text)], scores)
    assert text[start:end] == phrase
