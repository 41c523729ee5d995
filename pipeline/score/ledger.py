"""The model of `cards/arithmetic/<id>.json`. Every output reads a Witch's numbers from here."""

from typing import Literal, Self

from pydantic import Field, model_validator

from pipeline.core.attributes import ATTRIBUTES, Attribute, Counted
from pipeline.core.generated import Generated
from pipeline.core.signals import Signal
from pipeline.games.duel.cards import Attributes, RubricStamp, when_used
from pipeline.records.witch import Medium


class Citation(Generated):
    label: str
    url: str | None = None  # Only if the deck publishes its sources.
    captured: str | None = None
    gone_on: str | None = when_used(None)  # The day that the words were found to have left the page.
    # Each of these is None unless it holds, which keeps it out of the files.
    in_snapshot: Literal[True] | None = None
    testimonial: Literal[True] | None = None
    transcribed: Medium | None = None


class Quoted(Generated):
    """A claim, and the words in it that a signal rests on."""

    claim: str
    matched: tuple[str, ...]
    spans: tuple[tuple[int, int], ...]  # Of `matched`, in code points.
    source: Citation
    note: str | None = None


class PaidPrice(Generated):
    amount: int | float | None
    currency: str | None
    dollars: int | None  # At the rubric's fixed rate, rounded down. None if it cannot be converted.
    by: Literal["rule", "editor"]


class _Line(Generated):
    points: int


class ClaimLine(Quoted, _Line):
    """points = weight × share% × step%, rounded down."""

    kind: Literal["claim"] = "claim"
    signal: Signal
    by: Literal["rule", "editor"]
    rule: str | None = None
    implied_by: Signal | None = None
    hedged: bool = False
    price: PaidPrice | None = None
    weight: int
    share: int  # Less than 100 for a hedge or a lower price band.
    rank: int  # Among the Witch's claims with this signal, from 1.
    step: int  # The ladder's percentage at that rank.


class RatingLine(_Line):
    kind: Literal["rating"] = "rating"
    rating: float


class CapLine(_Line):
    kind: Literal["cap"] = "cap"
    cap: int


Line = ClaimLine | RatingLine | CapLine


class Remark(Quoted):
    """Something that the editor changed, or a match that its context set aside."""

    action: Literal["added", "struck", "priced", "hedged", "unhedged", "noted", "set_aside"]
    signal: Signal | None = None
    reason: str | None = None


class Tally(Generated):
    """What became of the claims on file, and how much text they were picked from."""

    counted: int
    no_signal: int
    repeated: int
    draft: int
    retracted: int
    dismissed: int = when_used(0)  # Junk, so these are not among those "not counted".
    saved_words: int = when_used(0)  # In the snapshots of the Witch's sources.

    @property
    def not_counted(self) -> int:
        return self.no_signal + self.repeated + self.draft + self.retracted


class Dated(Generated):
    date: str
    text: str


class Withdrawal(Generated):
    """All that is still published of a withdrawn Witch."""

    id: str
    name: str
    corrections: tuple[Dated, ...]


class Ledger(Generated):
    format: Literal[1] = Field(default=1, alias="schema")
    id: str
    name: str
    epithet: str
    fictional: bool
    rubric: RubricStamp
    affinity: Counted
    affinity_by: Literal["rule", "editor"]
    attributes: Attributes
    ledger: dict[Attribute, tuple[Line, ...]]
    remarks: tuple[Remark, ...]
    claims: Tally
    # A hash of each verified claim's words, with a hash of its annotations or "" if it has none.
    # They let two ledgers say why they differ.
    fingerprints: dict[str, str]
    quotations_withheld: bool = when_used(False)
    corrections: tuple[Dated, ...] = when_used(())
    retractions: tuple[str, ...] = when_used(())  # The reasons alone.
    reply: Dated | None = when_used(None)

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        for attribute in ATTRIBUTES:
            if attribute not in self.ledger:
                raise ValueError(f"the ledger has no {attribute}")
            total = sum(line.points for line in self.ledger[attribute])
            if total != getattr(self.attributes, attribute):
                raise ValueError(f"the lines of {attribute} add up to {total}, not to the printed number")
        return self
