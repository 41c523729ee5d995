"""The model of `claims/<id>.yaml`."""

import re
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field, field_validator

from pipeline.core.attributes import Counted
from pipeline.core.signals import Signal
from pipeline.games.duel.powers import AnyPower
from pipeline.records.document import Record
from pipeline.records.fields import (
    Amount,
    CurrencyCode,
    Day,
    FreeText,
    Line,
    Name,
    PrivateNote,
    Prose,
    ProseLine,
    Rating,
    WitchId,
)
from pipeline.records.marks import InForm, Mark

FICTION = "fiction"
MAX_CLAIMS = 5_000
# What a Witch made by `import` is called until its editor thinks of better.
STAND_IN_EPITHET = "Epithet Pending"
SCHEMA_FILE = "schemas/witch.schema.json"
# Text editors that know YAML read this comment, and find the schema in the deck itself.
SCHEMA_LINK = f"# yaml-language-server: $schema=../{SCHEMA_FILE}\n"

Status = Literal["draft", "verified", "retracted", "dismissed"]
Medium = Literal["video", "image", "audio"]


def is_address(source: str) -> bool:
    bare_domain = r"[\w-]+(\.[\w-]+)*\.(?!(txt|url|html?|md|pdf|csv|xlsx)$)[a-z]{2,}(/\S*)?"
    return bool(re.fullmatch(rf"(?i)(https?://|www\.)\S+|{bare_domain}", source))


class Source(Record):
    url: Line | None = Field(
        default=None, description="The page's address. It is published only if deck.yaml says so."
    )
    captured: Day | None = Field(
        default=None, description="The day the page was saved, such as 2026-03-01. It is published."
    )
    snapshot: Line | None = Field(
        default=None,
        description="The path of the page's saved text. Verified claims must be in it.",
    )


class StatedPrice(Record):
    """The editor's word on what the buyer pays. What is left out stays as the detector read it."""

    amount: Amount | None = Field(default=None, description="The number alone, such as 39.")
    currency: CurrencyCode | None = Field(default=None, description="Three letters, such as USD.")

    @field_validator("amount")
    @classmethod
    def _is_paid(cls, amount: Decimal | None) -> Decimal | None:
        if amount == 0:
            raise ValueError('a free thing has no price; remove "price" and write "reject: [price]"')
        return amount


class Claim(Record):
    """No field is published unless `score/evidence.py` copies it into the ledger."""

    text: Annotated[FreeText, Mark.VERBATIM] = Field(
        description="The seller's words, in double quotes: a sentence or a few. Write … where you cut some."
    )
    source: Prose | None = Field(
        default=None, description='A key of "sources", an address, or fiction. A verified claim needs one.'
    )
    status: Status = Field(default="draft", description="Only a verified claim counts or is quoted.")
    signals: tuple[Signal, ...] = Field(default=(), description="Signals that the rules missed.")
    words: dict[Signal, Annotated[Prose, Mark.VERBATIM]] = Field(
        default_factory=dict,
        description="For a signal that you added, the words of the claim to highlight, with … for a gap.",
    )
    reject: tuple[Signal, ...] = Field(
        default=(), description="Signals that the rules found wrongly, and suggestions that you dismiss."
    )
    note: Annotated[FreeText | None, InForm("Note for the arithmetic page")] = Field(
        default=None,
        description="Why you overruled the rules. It is printed beside the claim in the arithmetic.",
    )
    price: StatedPrice | None = Field(
        default=None,
        description="What the buyer really pays: amount, currency or both. It adds the price signal.",
    )
    hedged: bool | None = Field(
        default=None, description="Whether the promise is softened (true or false), if the rules misread it."
    )
    testimonial: Annotated[bool, InForm("A testimonial", when_adding=True)] = Field(
        default=False,
        description="True for a customer's praise that the seller passes on. It counts in full.",
    )
    transcribed: Annotated[
        Medium | None, InForm("Transcribed from", "Nothing: it is text", when_adding=True)
    ] = Field(default=None, description="You typed it from this, so it is not looked for in the snapshot.")
    verified_by: Annotated[Line | None, Mark.VERDICT] = Field(
        default=None, description="Who checked it against the source. Never published."
    )
    verified_on: Annotated[Day | None, Mark.VERDICT] = Field(
        default=None, description="The day it was checked. Never published."
    )
    seconded_by: Annotated[Line | None, Mark.VERDICT] = Field(
        default=None, description="A second person who checked it. Never published."
    )
    gone_on: Annotated[Day | None, Mark.VERDICT] = Field(
        default=None,
        description="The day you found it no longer on the page. It still counts, marked as gone.",
    )
    retraction: Annotated[FreeText | None, Mark.VERDICT] = Field(
        default=None, description="Why you retracted it. This is published, and the seller's words are not."
    )
    private: PrivateNote | None = Field(
        default=None, repr=False, description="A note that never reaches any output."
    )


class Statement(Record):
    """A correction, or the seller's reply."""

    date: Day = Field(description="Such as 2026-03-01.")
    text: FreeText = Field(description="The words to publish, in double quotes.")


class Witch(Record):
    name: ProseLine = Field(description="The codename, as the card prints it.")
    epithet: ProseLine = Field(description="The line under the name.")
    rating: Rating = Field(
        description="Your opinion, 0 to 10, with one decimal at most. Witchcraft is ten times this."
    )
    status: Literal["published", "draft", "withdrawn"] = Field(
        default="published", description="Whether the card is published."
    )
    former_ids: tuple[Annotated[WitchId, Mark.COMMAS], ...] = Field(
        default=(),
        description="The ids on cards printed before a rename. Their addresses still lead to this Witch.",
    )
    sets: tuple[Annotated[Line, Mark.COMMAS], ...] = Field(
        default=(),
        description="The sets that the card is in. print, export and balance can be narrowed to one.",
    )
    affinity: Counted | None = Field(
        default=None,
        description="By default the highest counted attribute. Ties go to danger, delusion, then greed.",
    )
    art: Line | None = Field(
        default=None,
        description="The path of a PNG, JPEG, WebP or SVG. Without it a sigil is drawn.",
    )
    power: AnyPower | None = Field(
        default=None, description="The card's Special Power. Its rules text is written for you."
    )
    private: PrivateNote | None = Field(
        default=None,
        repr=False,
        description="A note that never reaches any output. Whoever can read claims/ can still read it.",
    )
    redact: tuple[Name, ...] = Field(
        default=(),
        repr=False,
        description="Names to mask in every output: the seller's, and those of brands and customers.",
    )
    passed_names: tuple[Name, ...] = Field(
        default=(),
        description="Words that look like names, and that you have decided to publish as they stand.",
    )
    corrections: tuple[Statement, ...] = Field(
        default=(),
        description="What you got wrong and put right, each with a date and a text. They are published.",
    )
    reply: Statement | None = Field(
        default=None,
        description="The seller's answer, with a date and a text. It is published with the arithmetic.",
    )
    sources: dict[str, Source] = Field(
        default_factory=dict,
        description="The pages quoted, each under a key that claims name. The key is published.",
    )
    claims: tuple[Claim, ...] = Field(
        default=(),
        max_length=MAX_CLAIMS,
        description="What the seller said, word for word. With none verified, there is no card.",
    )

    def source_key(self, source: str) -> str | None:
        """The key of `sources` that a claim names, in whatever letter case, or by its address."""
        if source in self.sources:
            return source
        named = [key for key in self.sources if key.casefold() == source.casefold()]
        addressed = [
            key for key, each in self.sources.items() if (each.url or "").rstrip("/") == source.rstrip("/")
        ]
        # Of several captures of one page, the latest.
        return next(iter(named or (addressed[::-1] if source else ())), None)
