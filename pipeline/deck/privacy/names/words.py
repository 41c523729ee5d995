"""Cuts a text into sentences of words, and says of each word how much it looks like a name."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from pipeline.core.text.folding import fold
from pipeline.deck.privacy.names.lexicon import is_ordinary, lexicon

INTRODUCES = frozenset({"named", "called", "username", "aka", "dear", "ask", "meet", "thanks"})
_LETTER = r"[\w\u0900-\u0dff]"  # The vowel signs of India's scripts are not letters to `\w`.
_WORD = re.compile(
    rf"(?<!\w)@\w[\w.]*\w|[a-z]{{2,}}(?:\.[a-z]{{2,}}){{2,}}|#?{_LETTER}+(?:(?:['-]|(?<=[A-Z])[!&$](?=[a-z])){_LETTER}+)*"
)
_SENTENCE_BREAK = re.compile(r"""[.!?:;"\n(\[|•—–…*]|\s[-']|[^\x00-\u024f]""")
_HANDLE = re.compile(r"^@[^\W\d]|[^\W_][_.]+[^\W_]|^\d[A-Z][a-z]{3}")
_TECHNICAL = re.compile(
    r"(?:[ts]ions?|ology|ical|ble|ly|itis|osis|ous|ence|ities|ity|i[sz]es?|ators?|oids?)$"
)
_CAMEL_CASE = re.compile(r"[a-z][A-Z][a-z]")


class Look(IntEnum):
    PLAIN = 0
    CAPITAL = 1  # An ordinary word with a capital, which counts or not by where it stands.
    NAME = 2


class Word(NamedTuple):
    text: str  # In plain letters, without a possessive's ending.
    start: int  # These two are in the text as it was given.
    end: int
    before: str  # What stands between it and the last word.
    look: Look

    @property
    def key(self) -> str:
        return self.text.lower()

    @property
    def is_title(self) -> bool:
        return self.key in lexicon().titles

    @property
    def is_initial(self) -> bool:
        return len(self.text) == 1 and self.text.isupper()


def sentences_in(text: str) -> Iterator[list[Word]]:
    plain, origins = fold(text)
    sentence: list[Word] = []
    position = 0
    for found in _WORD.finditer(plain):
        word, before = re.sub(r"(?i)'s$", "", found[0]).strip("_") or "_", plain[position : found.start()]
        is_shortened = sentence and before.strip() == "." and _may_be_shortened(sentence[-1])
        if sentence and _SENTENCE_BREAK.search(before) and not is_shortened:
            yield sentence
            sentence = []
        first = found.start() + found[0].find(word)
        last = first + len(word)
        start, end = origins[first], max(origins[last], origins[last - 1] + 1)
        bare = text[start:end].rstrip("™®©")
        look = Look.NAME if len(bare) < end - start and not word.islower() else _look_of(word)
        sentence.append(Word(word, start, start + len(bare), before, look))
        position = found.end()
    if sentence:
        yield sentence


def _may_be_shortened(word: Word) -> bool:
    return word.is_initial or word.key in ("dr", "mr", "mrs", "ms", "mx", "prof", "rev", "fr", "pt", "st")


def _look_of(word: str) -> Look:
    known = lexicon()
    parts = re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)*", word)
    key = "-".join(parts).lower()
    if _HANDLE.search(word):
        return Look.NAME
    if key in known.capitalised or not parts:
        return Look.CAPITAL if word.istitle() and word.isalpha() else Look.PLAIN
    if word[0].isdigit() or any(map(str.isdigit, word)):  # "torrin55" and "moon55", but not "B12" or "7-day".
        is_glued = bool(re.match(r"#?[^\W\d]{3,}\d", word)) and key not in ("omega", "type", "stage")
        is_odd = any(len(part) > 3 and not is_ordinary(part.lower()) for part in parts)
        return Look.NAME if is_glued or is_odd else Look.PLAIN
    if word.islower() and word[0] != "#" and key not in known.proper and _is_jargon(key):
        return Look.PLAIN
    if _CAMEL_CASE.search(word) or not is_ordinary(key):
        return Look.NAME
    if not parts[0][0].isupper() or key in known.grammar or key in INTRODUCES or "'" in key:
        return Look.CAPITAL if word == "A" else Look.PLAIN
    return Look.NAME if key in known.also_names else Look.CAPITAL


def _is_jargon(word: str) -> bool:
    return word in lexicon().jargon or (len(word) > 8 and bool(_TECHNICAL.search(word)))
