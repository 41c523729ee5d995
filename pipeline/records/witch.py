"""The model of `claims/<id>.yaml`."""

import re
from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from pipeline.core.attributes import Counted
from pipeline.core.signals import Signal
from pipeline.games.duel.powers import AnyPower
from pipeline.records.document import Record
from pipeline.records.fields import Amount, CurrencyCode, Day, Line, Name, Prose, Rating
from pipeline.records.marks import Mark
from pipeline.records.typed_text import names_run_together

FICTION = "fiction"
MAX_CLAIMS = 5_000
# What a Witch made by `import` is called until her editor thinks of better.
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
    url: Line | None = None
    captured: Day | None = None
    snapshot: Line | None = None


class StatedPrice(Record):
    """The editor's word on what the buyer pays. What she leaves out stays as the detector read it."""

    amount: Amount | None = None
    currency: CurrencyCode | None = None

    @field_validator("amount")
    @classmethod
    def _is_paid(cls, amount: Decimal | None) -> Decimal | None:
        if amount == 0:
            raise ValueError('a free thing has no price; remove "price" and write "reject: [price]"')
        return amount


class Claim(Record):
    text: Annotated[Prose, Mark.VERBATIM]
    source: Prose | None = None
    status: Status = "draft"
    signals: tuple[Signal, ...] = ()
    reject: tuple[Signal, ...] = ()
    note: Prose | None = None
    price: StatedPrice | None = None
    hedged: bool | None = None
    testimonial: bool = False
    transcribed: Medium | None = None  # Such words cannot be in a snapshot, so are not looked for there.
    verified_by: Line | None = None
    verified_on: Day | None = None
    seconded_by: Line | None = None
    retraction: Prose | None = None  # Why it was retracted. Published, unlike its words.
    private: str | None = Field(default=None, repr=False)


class Statement(Record):
    """A correction, or the seller's reply."""

    date: Day
    text: Prose


class Witch(Record):
    name: Line
    epithet: Line
    rating: Rating
    status: Literal["published", "draft", "withdrawn"] = "published"
    sets: tuple[Annotated[Line, Mark.COMMAS], ...] = ()
    affinity: Counted | None = None
    art: Line | None = None
    power: AnyPower | None = None
    private: str | None = Field(default=None, repr=False)
    redact: tuple[Name, ...] = Field(default=(), repr=False)
    corrections: tuple[Statement, ...] = ()
    reply: Statement | None = None
    sources: dict[str, Source] = Field(default_factory=dict)
    claims: tuple[Claim, ...] = Field(default=(), max_length=MAX_CLAIMS)

    @model_validator(mode="after")
    def _list_every_name(self) -> Self:
        names = list(self.redact)
        if len(names) == 1:  # With no comma anywhere, the editor may not know that one is needed.
            statements = (*self.corrections, *filter(None, [self.reply]))
            texts = [text for claim in self.claims for text in (claim.text, claim.note, claim.retraction)]
            names += names_run_together(names[0], [*filter(None, texts), *(s.text for s in statements)])
        object.__setattr__(self, "redact", tuple(dict.fromkeys(names)))  # The model is frozen.
        return self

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
