"""Splits text into plain lower-case tokens that point back into the original.

Every pause in punctuation becomes "," and every full stop or exclamation becomes ".", so that rules
need not list the ways to write them. Quote marks, asterisks, hyphens and emoji leave no token.
"""

import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from pipeline.core.text.folding import fold
from pipeline.core.text.spellings import SPELLINGS, respell

_PIECE = re.compile(
    r"""(?![ ])(?:
    (?P<address>(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}+@[\w-]{1,64}\.[\w.]{1,64}\w)
    |(?P<spaced>(?<![\w'])(?:[A-Za-z][ ]){3,24}[A-Za-z](?![\w']))
    |(?P<word>\#?[^\W\d_]+(?:'[^\W\d_]+)*)
    |(?P<number>[0-9]+(?:[.,'][0-9]+)*|(?<![\w.])\.[0-9]{2}(?![0-9])|(?<![^\s($£€]),[0-9]{2}(?![0-9]))
    |(?P<joint>(?<=[0-9])[-:](?=[0-9$£€]))
    |(?P<silent>(?<=\w)-(?=\w)|["'*_~^\#\\]+)
    |(?P<pause>\.{2,}|[-,:—―()\[\]{}|•·<>]+)
    |(?P<stop>[.!?]+)
    |(?P<sign>[;%/=$£€¥₹₦₱₩₽₺₴₵₪₫฿¢₡₲₭₮₸₼₾₿৳])
    |(?P<spoken>[&+@×])
    |(?P<other>\n|\S))""",
    re.VERBOSE,
)
_SPOKEN = {"&": "and", "+": "plus", "@": "at", "×": "x"}
_ABBREVIATION = re.compile("dr|mrs?|prof|st|rs|vs|approx|incl|reg|rev|pt|k?shs?")
_CAMEL_CASE = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{3})(?=[A-Z][a-z]{2})")
_LONGEST_RUN_ON = 40


class Token(NamedTuple):
    word: str
    start: int
    end: int
    after_pause: bool  # An emoji or a line end came just before it.


def tokenize(text: str, known: Container[str] = ()) -> list[Token]:
    """`known` words let run-together ones, such as a hashtag's, be parted."""
    plain, origins = fold(text)
    tokens: list[Token] = []
    words: Iterable[tuple[str, int, int]]
    after_pause = False
    for piece in _PIECE.finditer(plain):
        if (word := piece[0].lower()) in known and word.isalpha() and word not in SPELLINGS:
            words = ((word, *piece.span()),)  # Most words are known, and need no further care.
        elif piece.lastgroup == "other":
            # A line end before a small letter is only a wrapped sentence.
            after_pause |= piece[0] != "\n" or not plain[piece.end() : piece.end() + 1].islower()
            continue
        else:
            words = _words(piece, tokens[-1].word if tokens else ".", known)
        for word, start, end in words:
            # Up to the next plain character, so that a highlight keeps the last letter's accents.
            original_end = max(origins[end], origins[end - 1] + 1)
            tokens.append(Token(word, origins[start], original_end, after_pause))
            after_pause = False
    return tokens


def _words(piece: re.Match[str], previous: str, known: Container[str]) -> Iterator[tuple[str, int, int]]:
    kind, text, start = piece.lastgroup, piece[0], piece.start()
    if kind == "word":
        start += text[0] == "#"
        for part in _parted(text.lstrip("#"), known, shortest=2 if text[0] == "#" else 4):
            for word in respell(part.lower()):
                yield word, start, start + len(part)
            start += len(part)
    elif kind == "spaced" and text[::2].lower() not in known:
        yield from ((letter, start + 2 * n, start + 2 * n + 1) for n, letter in enumerate(text[::2].lower()))
    elif single := _single_word(kind, text, previous):
        yield single, start, piece.end()


def _single_word(kind: str | None, text: str, previous: str) -> str | None:
    match kind:
        case "silent":
            return None
        case "pause":
            return None if previous in ",.?;" else ","
        case "stop":
            return None if text == "." and _ABBREVIATION.fullmatch(previous) else "?" if "?" in text else "."
        case "spaced":
            return text[::2].lower()
        case "address":
            return "webaddress"
    return _SPOKEN.get(text, text)


def _parted(word: str, known: Container[str], shortest: int) -> list[str]:
    """A word that lost its spaces, as the words it was."""
    if len(word) < 5 or word.lower() in known:
        return [word]
    if not word[1:].islower() and len(parts := _CAMEL_CASE.split(word)) > 1:
        return parts
    if not 2 * shortest <= len(word) <= _LONGEST_RUN_ON:
        return [word]
    # The fewest known words that spell each prefix.
    spelled: dict[int, list[str]] = {0: []}
    for start in range(len(word)):
        for end in range(start + shortest, len(word) + 1) if start in spelled else ():
            fewer = end not in spelled or len(spelled[start]) + 1 < len(spelled[end])
            if fewer and word[start:end].lower() in known:
                spelled[end] = [*spelled[start], word[start:end]]
    return spelled.get(len(word), [word])
