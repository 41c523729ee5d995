"""Joins lines that were only wrapped, and knows a list's items by their marks."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from pipeline.desk.intake.page import Passage, tidy

BULLETS = "•◦▪▫■□●○‣⁃►▶➤➢➔→✓✔✅☑★☆⭐✦✧❖◆♦👉🔸🔹"
LIST_MARK = re.compile(rf"(?:[{BULLETS}]\ufe0f?\s*|[-–—*+>·»]\s+|\d{{1,2}}[.)]\s+)+")
FINISHED = re.compile(r"""[.!?:…]["'”’)\]]*$""")
UNFINISHED = re.compile(
    r"(?:,|(?<![\w.@])(?:a|an|and|are|at|by|for|from|in|is|just|my|of|only|or|the|to|will|with|within|your)"
    r"|(?i:\b(?:not|never|cannot)|n['’]t))$"
)
ABBREVIATION = re.compile(
    r"(?:\b(?i:dr|drs|mr|mrs|prof|rev|vs|approx|incl|excl|reg|oz|tbsp|tsp|e\.g|i\.e|cf|viz|ksh|rs|st)"
    r"|\b(?:Ms|Sgt|Gov|Gen|Col|Lt|Sr|Jr|Fr|Mt|Pt|Ph|Mme|Smt|Shri|Capt|Hon|[A-HJ-Z])|\.[A-Za-z])\.$"
    r"|\b(?i:no|nr|vol|fig|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|min|max|est|ca|kr)\.(?= [\d$€£])"
    r"|\b(?:etc|ft|lbs?|mins?|hrs?|ml|mg|[ap]m|Inc|Ltd|Co|al)\.(?= [a-z(])"
    r"|^\d{1,2}\.$"
)


def plain_passages(lines: Iterable[str]) -> list[Passage]:
    return [as_item(Passage(text, after_gap=after_gap)) for text, after_gap in unwrap(lines)]


def as_item(passage: Passage) -> Passage:
    """A passage that begins with a typed bullet or number is an item of a list."""
    mark = LIST_MARK.match(passage.text)
    if not mark or mark.end() == len(passage.text) or passage.role not in ("text", "item"):
        return passage
    return Passage(passage.text[mark.end() :], "item", passage.testimonial, passage.after_gap)


def unwrap(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each passage, and whether a blank line came before it.

    A blank line always parts two passages. A line break does unless the sentence plainly goes on.
    """
    lines = list(map(tidy, lines))
    wrapped = [len(a) for a, b in pairwise(lines) if len(a) > 40 and _goes_on(a, b)]
    width = max(wrapped) if wrapped and max(wrapped) <= 120 else None
    passage: list[str] = []
    after_gap = False
    for line in (*lines, ""):
        if passage and not _goes_on(passage[-1], line, width):
            yield " ".join(passage), after_gap
            passage, after_gap = [], False
        if line:
            passage.append(line)
        else:
            after_gap = True


def _goes_on(line: str, following: str, width: int | None = None) -> bool:
    if not following or LIST_MARK.match(following):
        return False
    if FINISHED.search(line[-12:]) and not ABBREVIATION.search(line[-12:]):
        return False
    was_full = width is not None and len(line) <= width + 10 < len(line) + len(following.split()[0]) + 12
    runs_on = following[0].islower() and (
        len(line) > 24 or not line[0].islower() or bool(FINISHED.search(following[-12:]))
    )
    return was_full or runs_on or bool(UNFINISHED.search(line[-12:]))
