"""What every reader gives back."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from pipeline.core.problems import Problem

MAX_BYTES = 30_000_000  # A page saved as one file carries its pictures.

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)


@dataclass(frozen=True)
class Passage:
    text: str
    is_boilerplate: bool = False  # A menu or a notice: it goes into the snapshot, and makes no claims.
    testimonial: bool = False
    is_quotation: bool = False  # Already chosen by an editor, so not cut into sentences.
    url: str | None = None  # Where a table's row names its own source.
    in_force: str | None = None  # The text with "…" for whatever the page strikes through.


@dataclass
class Page:
    passages: list[Passage] = field(default_factory=list)
    kind: str = "page"  # Names its source. That name is published, so it says nothing of the seller.
    url: str | None = None
    unread: Counter[str] = field(default_factory=Counter)  # How many of "image", "video" and the like.
    warnings: list[Problem] = field(default_factory=list)

    @property
    def whole_text(self) -> str:
        return "".join(f"{passage.text}\n" for passage in self.passages)


def tidy(text: str) -> str:
    """On one line, with nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))
