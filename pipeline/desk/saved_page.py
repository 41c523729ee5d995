"""A snapshot as an editor sees it: where its claims are, and the words of any passage."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pipeline.desk.intake.claims.candidates import Candidate, candidates_in
from pipeline.desk.intake.page import STRUCK, Passage, passages_in
from pipeline.detect.findings import Span, merge_spans
from pipeline.records.witch import Witch
from pipeline.score.passages import page_text
from pipeline.score.verification import snapshot_name

Places = dict[int, list[Span]]  # By a claim's index, the stretches between its cuts.

_SHOWN_FIRST = ("verified", "draft", "retracted", "dismissed")  # Where claims overlap.
_AT_APOSTROPHE = re.compile(r"(?<=\w)['’]\w|(?<=\w['’])\w")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3000-\u9fff]")  # Scripts that put no space between words.


class Stretch(NamedTuple):
    start: int
    text: str
    claim: int | None
    is_struck: bool


class SavedPage:
    def __init__(self, snapshot: str) -> None:
        self._finder = page_text(snapshot)
        self.text = self._finder.text
        self.digest = hashlib.sha256(self.text.encode()).hexdigest()[:12]
        self.passages = list(passages_in(self.text))
        self.candidates = candidates_in(self.text)
        self._starts = {candidate.text: candidate.start for candidate in reversed(self.candidates)}
        self._struck = [found.span() for found in STRUCK.finditer(self.text)]

    def parts(self, words: str) -> list[Span]:
        """A price that stands alone on the page is found there, and not inside an earlier sentence."""
        return self._finder.parts(words, self._starts.get(words, 0)) or self._finder.parts(words)

    def parts_of(self, candidate: Candidate) -> list[Span]:
        return self._finder.parts(candidate.text, candidate.start) or [(candidate.start, candidate.end)]

    def places(self, witch: Witch, name: str) -> Places:
        """Where each claim quoted from this page is. `name` is the snapshot's, in the Witch's file."""
        own = ((n, c) for n, c in enumerate(witch.claims) if snapshot_name(witch, c) == name)
        ordered = sorted(own, key=lambda pair: _SHOWN_FIRST.index(pair[1].status))
        return {
            n: parts for n, claim in ordered if not claim.transcribed and (parts := self.parts(claim.text))
        }

    def left_out(self, places: Places) -> list[Candidate]:
        """What could be a claim, and is no part of one on file."""
        taken = merge_spans(span for parts in places.values() for span in parts)
        return [each for each in self.candidates if not overlap(self.parts_of(each), taken)]

    def lines(self, places: Places) -> Iterator[tuple[Passage, list[Stretch]]]:
        """Each passage, cut wherever a claim or some struck-out words begin or end."""
        marks = [(span, index) for index, parts in places.items() for span in parts]
        for offset, passage in self.passages:
            whole = (offset, offset + len(passage.text))
            near = [(span, index) for span, index in marks if span[0] < whole[1] and whole[0] < span[1]]
            struck = [(offset + each.start(), offset + each.end()) for each in STRUCK.finditer(passage.text)]
            edges = (edge for span in (*struck, *(span for span, _ in near)) for edge in span)
            cuts = sorted({*whole, *(edge for edge in edges if whole[0] < edge < whole[1])})
            stretches = []
            for span in pairwise(cuts):
                claim = next((index for part, index in near if overlap([span], [part])), None)
                stretches.append(Stretch(span[0], self.text[slice(*span)], claim, overlap([span], struck)))
            yield passage, stretches

    def whole_words(self, start: int, end: int) -> Span:
        """A selection, widened so that it parts no word: "$3" of "$39" would misquote the seller."""

        def splits(position: int) -> bool:
            pair = self.text[position - 1 : position + 1] if position else ""
            is_inside = self._finder.splits(position) or _AT_APOSTROPHE.match(self.text, position)
            return bool(is_inside) and not _UNSPACED.search(pair)

        while splits(start):
            start -= 1
        while splits(end):
            end += 1
        return start, end

    def words_at(self, spans: Iterable[Span]) -> str:
        """With no marks of layout, and "…" for what is skipped or struck through."""
        text, reached = "", None
        for start, end in self._readable(merge_spans(spans)):
            between = "" if reached is None else self.text[reached:start]
            text += " … " if re.search(r"[^\s•§»¶≡]", between) else " • " if "•" in between else " "
            text, reached = text + self.text[start:end], end
        return " ".join(text.split())

    def passage_at(self, position: int) -> Passage:
        return next(passage for offset, passage in self.passages if position < offset + len(passage.text))

    def _readable(self, spans: Iterable[Span]) -> Iterator[Span]:
        for start, end in spans:
            for offset, passage in self.passages:
                left, right = max(start, offset), min(end, offset + len(passage.text))
                if left < right:
                    gaps = (span for span in self._struck if overlap([span], [(left, right)]))
                    edges = [left, *(edge for span in gaps for edge in span), right]
                    pairs = zip(edges[::2], edges[1::2], strict=True)
                    yield from (pair for pair in pairs if self.text[slice(*pair)].strip())


@lru_cache(maxsize=16)
def saved_page(snapshot: str) -> SavedPage:
    return SavedPage(snapshot)


def overlap(some: Iterable[Span], others: Iterable[Span]) -> bool:
    others = list(others)
    return any(a < d and c < b for a, b in some for c, d in others)
