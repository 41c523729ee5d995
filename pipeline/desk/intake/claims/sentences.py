"""Cuts a passage into sentences, each of which knows its place in the snapshot."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pipeline.desk.intake.lines import ABBREVIATION, BULLETS, LIST_MARK
from pipeline.desk.intake.page import STRUCK, Passage

LONGEST = 600  # Characters. A run-on longer than this is cut at its pauses.

_STOP = re.compile(r"""(?<![.!?])(?:[!?]+|\.(?! ?\.))["'”’)\]]*(?:(?= )|(?=[A-Z][a-z]*\b))|[。！？।]""")
_BREAK = re.compile(rf"(?:[{BULLETS}]\ufe0f?)+|(?=[❌✗]\W{{0,3}}\w)|\s[|·]\s")
_FILLER = "\ufdd0"  # Stands in for what is struck through, so that no sentence ends inside that.


@dataclass(frozen=True)
class Piece:
    """A sentence, a heading, a cell: the least that can be a claim."""

    start: int
    end: int
    text: str  # With "…" for whatever the page strikes through.
    passage: Passage
    line: int  # Which of the snapshot's passages it is in.
    is_item: bool  # A bullet comes just before it.

    @property
    def words(self) -> int:
        return len(self.text.split())


def pieces_of(passage: Passage, offset: int, line: int) -> Iterator[Piece]:
    masked = STRUCK.sub(lambda struck: _FILLER * len(struck[0]), passage.text)
    is_whole = passage.role == "quotation" and len(masked) <= LONGEST
    for start, end, is_item in [(0, len(masked), False)] if is_whole else _spans(masked):
        start += len(masked[start:end]) - len(masked[start:end].lstrip())
        end = start + len(masked[start:end].rstrip())
        text = re.sub(f" ?{_FILLER}[{_FILLER} ]*", " … ", masked[start:end]).strip()
        if any(map(str.isalnum, text)) or text == "…":
            is_item |= start == 0 and passage.role == "item"
            yield Piece(offset + start, offset + end, text, passage, line, is_item)


def _spans(text: str) -> Iterator[tuple[int, int, bool]]:
    breaks = [(0, 0), *(found.span() for found in _BREAK.finditer(text)), (len(text), 0)]
    for (bullet, start), (end, _) in pairwise(breaks):
        is_item = text[bullet : bullet + 1] in BULLETS
        if mark := LIST_MARK.match(text, start, end):
            start = mark.end()
        part = text[start:end]
        stops = [0, *(stop.end() for stop in _STOP.finditer(part) if _ends_sentence(part, stop)), len(part)]
        for first, last in pairwise(stops):
            for left, right in pairwise(_cuts(part, first, last)):
                yield start + left, start + right, is_item and left == 0


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    before, after = text[max(stop.start() - 12, 0) : stop.end()], text[stop.end() : stop.end() + 2]
    if stop[0][0] != ".":
        return not (stop[0][-1] in "\"”'’)" and after.strip()[:1].islower())  # "It works!" she said.
    if not after.startswith(" ") and not re.search(r"\w{2}\W+$", before):
        return False
    found = (ABBREVIATION.search(text[max(stop.start() - 12, 0) : stop.end() + n]) for n in (0, 2))
    return not any(match and match.end() == len(before) for match in found)


def _cuts(text: str, start: int, end: int) -> Iterator[int]:
    """Both ends, and between them enough pauses, or failing those spaces, to keep each run short."""
    yield start
    while end - start > LONGEST:
        window = text[start : start + LONGEST]
        pause = re.search(r"[,;…] |\.\. ", window[LONGEST // 3 :])
        space = start + window.rfind(" ") + 1 if " " in window[1:] else text.find(" ", start + 1, end) + 1
        if not (pause or space):
            break
        start = start + LONGEST // 3 + pause.end() if pause else space
        yield start
    yield end
