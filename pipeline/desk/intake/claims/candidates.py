"""From a snapshot's text to the claims that it may hold, with their places in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pipeline.desk.intake.claims import lists, price_boxes, stories
from pipeline.desk.intake.claims.sentences import LONGEST, Piece, pieces_of
from pipeline.desk.intake.page import passages_in, would_be_one_number

_COOKIE_NOTICE = re.compile(
    r"(?i)\b(?:we|(?:web)?site) (?:also )?uses? (?:\w+ ){0,2}cookies\b|\buse of cookies\b"
    r"|\b(?:accept|allow|reject) (?:all )?cookies\b|\bcookie (?:policy|settings|preferences)\b"
)
# Each finds the runs of pieces that are one claim. A piece goes to the first that wants it.
_JOINERS = (price_boxes.boxes, lists.lists, stories.broken_sentences, stories.answers, stories.stories)


@dataclass(frozen=True)
class Candidate:
    text: str  # Verification finds it in the snapshot. "…" stands for what it skips.
    start: int
    end: int
    line: int  # Which of the snapshot's passages it begins in, from 0.
    testimonial: bool


def candidates_in(snapshot: str) -> list[Candidate]:
    """In the page's order. A snapshot with no marks of layout gives fewer joined claims."""
    pieces = list(_pieces(snapshot))
    free = set(range(len(pieces)))
    groups = []
    for joiner in _JOINERS:
        for group in joiner(pieces):
            if free.issuperset(group) and all(pieces[n].passage.role != "quotation" for n in group):
                free.difference_update(group)
                groups.append(group)
    groups += ([n] for n in free)
    found = (_joined([pieces[n] for n in group], snapshot) for group in sorted(groups))
    return [candidate for candidate in found if candidate.text]


def _pieces(snapshot: str) -> Iterator[Piece]:
    for line, (offset, passage) in enumerate(passages_in(snapshot)):
        is_notice = len(passage.text) < LONGEST and _COOKIE_NOTICE.search(passage.text)
        if passage.role == "quotation":
            yield from pieces_of(passage, offset, line)
        elif passage.role != "menu" and not is_notice:
            yield from (
                each for each in pieces_of(passage, offset, line) if not _COOKIE_NOTICE.search(each.text)
            )


def _joined(pieces: list[Piece], snapshot: str) -> Candidate:
    first, last = pieces[0], pieces[-1]
    text = first.text
    for before, piece in pairwise(pieces):
        between = snapshot[before.end : piece.start]
        if re.search(r"[^\s•§»]", between):
            text += " … "
        else:
            text += " • " if "•" in between else " … " if would_be_one_number(text, piece.text) else " "
        text += piece.text
    if first.passage.role != "quotation" or first.text != first.passage.text:
        text = _without_stray_quote(
            re.sub(r"…(?: …)+", "…", text).removeprefix("…").removesuffix(" …").strip()
        )
    return Candidate(text, first.start, last.end, first.line, first.passage.testimonial)


def _without_stray_quote(text: str) -> str:
    """Strips the lone quote mark left on the first or last sentence of a testimonial."""
    inner = text.strip('"“”')
    return text if re.search('["“”]', inner) else inner.strip()
