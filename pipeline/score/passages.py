"""Finds a quotation in a page's text: case, spacing and quote marks aside, with "…" for a cut."""

import re
import unicodedata
from bisect import bisect_left
from functools import lru_cache

from pipeline.core.text.folding import same_words_key
from pipeline.detect.findings import Span

_CUT = re.compile(r"[\[(]\s*(?:…|\.\s?\.\s?\.)\s*[\])]|…|\.\s?\.\s?\.")
# Two characters that belong to one word or number: "$39" is not in "$39.99", nor "can" in "can't".
_JOINED = re.compile(r"(?i)(?<=\d)[.,]?\d|(?<=\d[.,])\d|(?<=n)['’]t\b")
_LEAST_LIKENESS = 55  # Of 100. Unrelated English sentences score about 45.
_LONGEST_SOUGHT = 400
# A snapshot marks its headings, items, menus, table rows and struck-out words with these.
_LAYOUT_MARKS = "§•≡¶⟦⟧"


class PageText:
    def __init__(self, text: str) -> None:
        self.text = unicodedata.normalize("NFC", text)
        keys = list(map(_key_of_character, self.text))
        self._key = "".join(keys)
        self._origins = [position for position, key in enumerate(keys) for _ in key]

    def find(self, quotation: str) -> Span | None:
        """From the first of its words to the last, in `text`."""
        parts = self.parts(quotation)
        return (parts[0][0], parts[-1][1]) if parts else None

    def parts(self, quotation: str, start: int = 0) -> list[Span]:
        """Where each stretch between its cuts is, looking from `start` on. Empty if it is not there."""
        quotation, position = unicodedata.normalize("NFC", quotation), bisect_left(self._origins, start)
        whole = self._find_in_order([quotation], position)
        return whole or self._find_in_order(_CUT.split(quotation), position)

    def nearest(self, quotation: str) -> Span | None:
        """The passage most like a quotation that is not here, in whole words."""
        from rapidfuzz import fuzz

        sought = _key_of(quotation)[:_LONGEST_SOUGHT]
        found = fuzz.partial_ratio_alignment(sought, self._key, score_cutoff=_LEAST_LIKENESS)
        if not found or found.dest_end <= found.dest_start:
            return None
        start, end = self._origins[found.dest_start], self._origins[found.dest_end - 1] + 1
        head = re.search(r"\S{0,30}\Z", self.text[max(start - 30, 0) : start])
        tail = re.match(r"\S{0,30}", self.text[end : end + 30])
        return start - len(head[0] if head else ""), end + len(tail[0] if tail else "")

    def _find_in_order(self, parts: list[str], position: int) -> list[Span]:
        spans = []
        for key in filter(None, map(_key_of, parts)):
            position = self._key.find(key, position)
            while position >= 0 and not self._is_whole(position, position + len(key)):
                position = self._key.find(key, position + 1)
            if position < 0:
                return []
            spans.append((self._origins[position], self._origins[position + len(key) - 1] + 1))
            position += len(key)
        return spans

    def _is_whole(self, start: int, end: int) -> bool:
        return not (self.splits(self._origins[start]) or self.splits(self._origins[end - 1] + 1))

    def splits(self, position: int) -> bool:
        """Whether this position is inside a word or a number."""
        if not 0 < position < len(self.text):
            return False
        before, after = self.text[position - 1], self.text[position]
        # Not "lowerUpper", which is two run-on sentences, and not scripts without case, which use no spaces.
        in_word = (after.islower() and before.isalpha()) or (after.isupper() and before.isupper())
        return in_word or bool(_JOINED.match(self.text, position))


@lru_cache(maxsize=16)
def page_text(text: str) -> PageText:
    return PageText(text)


@lru_cache(maxsize=8192)
def _key_of_character(character: str) -> str:
    return "" if character in _LAYOUT_MARKS else same_words_key(character)


def _key_of(text: str) -> str:
    return "".join(map(_key_of_character, text))
