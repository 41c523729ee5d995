"""What every reader gives back, and its form as a snapshot: plain text with one passage to a line."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pipeline.core.problems import Problem

MAX_BYTES = 30_000_000  # A page saved as one file carries its pictures.
LONGEST_ADDRESS = 500

# A menu or a notice makes no claims. A quotation was chosen by an editor, so is not cut into sentences.
Role = Literal["text", "heading", "item", "menu", "quotation"]

# Verification passes over these marks (see score/passages.py), so a quotation need not copy them.
STRIKE_ON, STRIKE_OFF = "⟦", "⟧"
STRUCK = re.compile(f"{STRIKE_ON}[^{STRIKE_ON}{STRIKE_OFF}]*{STRIKE_OFF}")
_TESTIMONIAL_MARK = "» "
_MARKS: dict[Role, str] = {"heading": "§ ", "item": "• ", "menu": "≡ ", "quotation": "¶ ", "text": ""}

CURRENCY = r"(?:[$€£₹₦¥₱₩₽₺₴₵₪₫฿]|\b(?:USD|EUR|GBP|AUD|CAD|NZD|INR|CHF|ZAR|Rs\.?|kr\.?|zł)(?![A-Za-z]))"
PRICE = re.compile(rf"{CURRENCY}\s?\d|\d\s?{CURRENCY}")

# The last range holds the pictures of icon fonts.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff\ue000-\uf8ff]"
)


@dataclass(frozen=True)
class Passage:
    text: str
    role: Role = "text"
    testimonial: bool = False
    after_gap: bool = False  # It begins a new part of the page.
    url: str | None = None  # Where a table's row names its own source. A snapshot does not keep it.


class Link(NamedTuple):
    label: str
    target: str


@dataclass
class Page:
    passages: list[Passage] = field(default_factory=list)
    kind: str = "page"  # Names its source. That name is published, so it says nothing of the seller.
    url: str | None = None
    links: list[Link] = field(default_factory=list)
    unread: Counter[str] = field(default_factory=Counter)  # How many of "image", "video" and the like.
    warnings: list[Problem] = field(default_factory=list)

    @property
    def whole_text(self) -> str:
        return "".join(map(_line, self.passages)).lstrip("\n")


def passages_in(snapshot: str) -> Iterator[tuple[int, Passage]]:
    """The reverse of `whole_text`, with the position at which each passage's text begins."""
    previous_end = 0
    for line in re.finditer(r"[^\n]*\S", snapshot):
        marked = line[0].removeprefix(_TESTIMONIAL_MARK)
        role = next(role for role, mark in _MARKS.items() if marked.startswith(mark))
        text = marked.removeprefix(_MARKS[role]).lstrip()
        after_gap = snapshot.count("\n", previous_end, line.start()) > 1
        yield line.end() - len(text), Passage(text, role, marked != line[0], after_gap)
        previous_end = line.end()


def tidy(text: str) -> str:
    """On one line, with nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def would_be_one_number(first: str, second: str) -> bool:
    """With only a space between them, "Pack of 3" and "149 €" would be read as 3,149 €."""
    return first.rstrip()[-1:].isdecimal() and bool(re.match(r"\s*\d{3}(?!\d)", second))


def web_address(text: str) -> str | None:
    """The text, if it is an address that a Witch's file can hold."""
    return text if len(text) <= LONGEST_ADDRESS and re.fullmatch(r"https?://\S+", text) else None


def _line(passage: Passage) -> str:
    mark = _MARKS[passage.role]
    if not mark and passage.text[:2] in (_TESTIMONIAL_MARK, *_MARKS.values()):
        mark = " "  # So that the page's own sign is not taken for a mark.
    gap = "\n" if passage.after_gap or passage.role == "heading" else ""
    return f"{gap}{_TESTIMONIAL_MARK if passage.testimonial else ''}{mark}{passage.text}\n"
