"""Finds listed phrases in any letter case, through styled letters, and however their words are joined."""

import re
import string
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from pipeline.core.text.folding import fold

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum())
# Flags are made of these, and sellers spell with them.
_FLAG_LETTERS = {chr(0x1F1E6 + n): letter for n, letter in enumerate(string.ascii_lowercase)}
# So many letters are no accident, even inside a hashtag. Fewer may be: "Ann" in "cannot", "Isa" in "is a".
_DISTINCTIVE = 8
_WIDEST_GAP = 3  # Of punctuation, between two words of a phrase.
_SHORTEST_INSIDE = 4  # Of a name that is sought inside a hashtag or a handle.
_INSIDE_A_WORD = re.compile(r"\*+|__|~~|-\s+")  # Emphasis, as in "**Lu**na", or a hyphen at a line's end.
_TAG = re.compile(r"(?<!\w)[#@]\w*$")
_STEM = 6
_FEW = 40  # Up to this many phrases, looking for each in turn is faster than one pattern.


class Found(NamedTuple):
    start: int
    end: int
    phrase: str  # As it was listed.


def letters_of(text: str) -> str:
    """Its letters and digits alone, plain and in lower case."""
    plain = text if text.isascii() else _NOT_ASCII.sub(lambda found: _letters(found[0]), text)
    return plain.encode().translate(None, _PUNCTUATION).lower().decode()


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_stem: dict[str, list[tuple[str, str]]] = {}
        for phrase in sorted(set(phrases)):
            if key := letters_of(phrase):
                self._by_stem.setdefault(key[:_STEM], []).append((key, phrase))
        self._keys = [key for group in self._by_stem.values() for key, _ in group]
        self._stems = re.compile(f"(?={_any_of(sorted(self._by_stem))})" if self._keys else "(?!)")

    def __bool__(self) -> bool:
        return bool(self._keys)

    def find(self, text: str, *, loosely: bool = False) -> Iterator[Found]:
        """Every place, overlapping ones too. `loosely` is for prose: it adds "Lunas" and "#teamluna"."""
        if not self._keys or not (candidates := list(self._candidates(letters_of(text)))):
            return
        origins = [position for position, character in enumerate(text) for _ in _letters(character)]
        for at, length, phrase in candidates:
            places = origins[at : at + length]
            if _is_meant(text, places, phrase) or (loosely and _is_inflected(text, places)):
                yield Found(places[0], _past_accents(text, places[-1] + 1), phrase)

    def begins_one(self, text: str) -> bool:
        """Whether this could be a phrase that was cut short."""
        start = letters_of(text)
        return len(start) > 2 and any(key.startswith(start) for key in self._keys)

    def ends_one(self, text: str) -> bool:
        """Whether this could be a phrase that has lost its beginning."""
        end = letters_of(text)
        return len(end) > 2 and any(key.endswith(end) for key in self._keys)

    def _candidates(self, letters: str) -> Iterator[tuple[int, int, str]]:
        if len(self._keys) <= _FEW and not any(key in letters for key in self._keys):
            return
        for at in (found.start() for found in self._stems.finditer(letters)):
            for stem in dict.fromkeys(letters[at : at + length] for length in range(1, _STEM + 1)):
                for key, phrase in self._by_stem.get(stem, ()):
                    if letters.startswith(key, at):
                        yield at, len(key), phrase


def _any_of(stems: list[str]) -> str:
    """A pattern shaped as a tree, so that its speed does not depend on how many stems it has."""
    if "" in stems:
        return ""
    branches = (
        first + _any_of([stem[1:] for stem in group]) for first, group in groupby(stems, lambda stem: stem[0])
    )
    return f"(?:{'|'.join(branches)})"


def _is_meant(text: str, places: list[int], phrase: str) -> bool:
    gaps = {n: gap for n, (a, b) in enumerate(pairwise(places), start=1) if (gap := fold(text[a + 1 : b])[0])}
    if any(len("".join(gap.split())) > _WIDEST_GAP for gap in gaps.values()):
        return False
    own_breaks = set(accumulate(len(letters_of(word)) for word in re.split(r"[\W_]+", fold(phrase)[0])))
    is_whole = _is_edge(text, places[0]) and _is_edge(text, places[-1] + 1)
    as_listed = all(n in own_breaks or _INSIDE_A_WORD.fullmatch(gap) for n, gap in gaps.items())
    if len(places) >= _DISTINCTIVE:
        return is_whole or as_listed
    return is_whole and (as_listed or len(gaps) == len(places) - 1 > 1)  # The second is "L U N A".


def _is_inflected(text: str, places: list[int]) -> bool:
    start, end = places[0], places[-1] + 1
    if len(places) < _SHORTEST_INSIDE or any(map(str.isspace, text[start:end])):
        return False
    is_plural = text[end : end + 1] in ("s", "S") and _is_edge(text, start) and _is_edge(text, end + 1)
    return (is_plural and text[start].isupper()) or bool(_TAG.search(text, max(start - 60, 0), start))


def _is_edge(text: str, position: int) -> bool:
    before = fold(text[max(position - 8, 0) : position])[0][-1:]
    after = fold(text[position : position + 8])[0][:1]
    if before.isdigit() and after.isdigit():
        return False
    # Scripts without letter case may use no spaces, so there a word can end anywhere.
    both_cased = all(letter.islower() or letter.isupper() for letter in (before, after))
    return not both_cased or (before.islower() and after.isupper())


def _past_accents(text: str, end: int) -> int:
    while end < len(text) and not fold(text[end])[0]:
        end += 1
    return end


@lru_cache(maxsize=8192)
def _letters(character: str) -> str:
    # Folded twice, because some look-alike letters are known in one case only.
    plain = fold(fold(_FLAG_LETTERS.get(character, character))[0].upper().casefold())[0]
    return "".join(filter(str.isalnum, plain))
