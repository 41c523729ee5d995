"""Gathers runs of text into passages, as a browser gathers them into lines."""

import re
from dataclasses import replace
from itertools import pairwise, starmap

from pipeline.desk.intake.lines import as_item, unwrap
from pipeline.desk.intake.page import (
    CURRENCY,
    PRICE,
    STRIKE_OFF,
    STRIKE_ON,
    STRUCK,
    Passage,
    Role,
    tidy,
    would_be_one_number,
)
from pipeline.desk.intake.superscripts import RAISED_DIGITS, settle_superscripts
from pipeline.desk.intake.web.leftovers import without_template_code

# Noncharacters, which no page may hold. A seam is where two elements touch. A gap is room between them.
CELL_END, SEAM, GAP = "\ufdd0", "\ufdd1", "\ufdd2"
_RESERVED = str.maketrans({CELL_END: "", SEAM: "", GAP: "", STRIKE_ON: "[", STRIKE_OFF: "]"})
# Style sheets put a gap between neighbours, but page builders also cut one word into two spans.
_OPEN_SEAM = re.compile(
    rf"(?<=[a-z%!?):]){SEAM}+(?=[A-Z\d$€£₹])|(?<=\d){SEAM}+(?=[A-Z]|[$€£₹]{SEAM}*\d|(?!st|nd|rd|th)[a-z]{{2}})"
)
_LONGEST_CELL = 40  # A row of shorter cells is one line of a price list.


class Flow:
    def __init__(self) -> None:
        self._passages: list[Passage] = []
        self._pending: list[str] = []
        self._asides: list[Passage] = []
        self.after_gap = False
        self.begins_item = False

    def write(self, text: str, struck: bool = False) -> None:
        text = text.translate(_RESERVED)
        if struck:
            text = re.sub(r"\S(?:.*\S)?", rf"{STRIKE_ON}\g<0>{STRIKE_OFF}", text)
        self._pending.append(text)

    def mark(self, mark: str) -> None:
        self._pending.append(mark)

    def set_aside(self, passages: list[Passage]) -> None:
        """They follow the present passage, so that a tooltip does not land in the middle of a sentence."""
        self._asides += passages

    def end_passage(self, role: Role, testimonial: bool) -> None:
        text, self._pending = "".join(self._pending), []
        if text.strip():
            lines = _lines(text)
            is_one_line = role == "heading" and not _numbers_meet(lines)
            for line, _ in unwrap([" ".join(lines)] if is_one_line else lines):
                if line.strip("… "):
                    own_role = "item" if role == "text" and self.begins_item else role
                    self._passages.append(as_item(Passage(line, own_role, testimonial, self.after_gap)))
                    self.after_gap = self.begins_item = False
        self._passages += self._asides
        self._asides = []

    def passages(self) -> list[Passage]:
        joined: list[Passage] = []
        for passage in self._passages:
            if joined and _are_one_amount(joined[-1].text, passage.text):
                joined[-1] = replace(joined[-1], text=joined[-1].text + passage.text)
            else:
                joined.append(passage)
        return [replace(each, text=text) for each in joined if (text := tidy(settle_superscripts(each.text)))]


def _lines(text: str) -> list[str]:
    text = _OPEN_SEAM.sub(" ", without_template_code(text)).replace(SEAM, "")
    text = re.sub(rf"(?<=\d) *{GAP}[ {GAP}]*(?=\d{{3}}(?!\d))", CELL_END, text)
    text = re.sub(rf"{GAP}+(?=[.,;:!?])", "", text).replace(GAP, " ")
    text = re.sub(f"{STRIKE_OFF}( *){STRIKE_ON}", r"\1", text)
    text = re.sub(rf"(?<=\d){STRIKE_ON}|{STRIKE_OFF}(?=[\w$€£₹])", lambda m: _spaced(m[0]), text)
    cells = text.split(CELL_END)
    # Several prices in a row are several offers.
    prices = sum(bool(PRICE.search(STRUCK.sub("", cell))) for cell in cells)
    is_one_line = prices < 2 and all(len(tidy(cell)) <= _LONGEST_CELL for cell in cells)
    return (" " if is_one_line and not _numbers_meet(cells) else "\n\n").join(cells).split("\n")


def _numbers_meet(parts: list[str]) -> bool:
    return any(starmap(would_be_one_number, pairwise(filter(str.strip, parts))))


def _spaced(mark: str) -> str:
    return f" {mark}" if mark == STRIKE_ON else f"{mark} "


def _are_one_amount(first: str, second: str) -> bool:
    """A price box may set "$", "39" and its cents in a block each."""
    if re.search(rf"(?:^|[^\d ] ?){CURRENCY}$", first[-8:]):
        return second[0] in "0123456789"
    if re.fullmatch(rf"[\d.,{RAISED_DIGITS}]+", first) and re.match(rf"{CURRENCY}(?! ?\d)", second):
        return len(second) > 1 or second in "€₽"  # A lone "$" begins the next price.
    return first[-1].isdecimal() and bool(re.match(rf"(?:[{RAISED_DIGITS}]{{2}}|[.,]\d\d)(?![\w])", second))
