"""The models of the rubric's files, and of the whole rubric once they are put together."""

import hashlib
import json
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from pipeline.core.attributes import Counted
from pipeline.core.signals import Signal
from pipeline.records.document import Record
from pipeline.records.fields import Amount, CurrencyCode, Line

# Raise this with any change to the code in pipeline/detect or pipeline/core/text that can change a finding.
DETECTOR_VERSION = 2

# The classes that a deck may name or add to, and so may never be renamed. The rest are free to change.
OPEN_CLASSES = {
    "ailment": "illnesses and symptoms",
    "grave": "serious conditions, which are ailments too",
    "cure": "verbs of curing",
    "medicine": "drugs and vaccines",
    "carer": "doctors, therapists and hospitals",
    "procedure": "surgery, tests and therapy",
    "poison": "harmful substances",
    "warning_sign": "symptoms that should stop a treatment",
    "lover": "partners, exes and soulmates",
    "prize": "jobs, visas and other things to be won",
    "wealth": "money and riches",
    "debt": "debts and money troubles",
    "occult": "unmeasurable forces",
    "magic_work": "spells and rituals",
    "higher_source": "spirits, gods and other sources of revelation",
    "critic": "sceptics and critics",
    "bargain": "offers and discounts",
    "place": "spots, seats and appointments",
    "service": "things sold by the session or the bottle",
    "time_span": "lengths of time",
    "moment": "days, hours and seasons",
}

Percent = Annotated[int, Field(ge=0, le=100)]


def _pattern_lines(block: str) -> str:
    lines = (" ".join(line.split()) for line in block.splitlines())
    return "\n".join(line for line in lines if line and not line.startswith("#"))


# One pattern a line; a line that starts with "#" is a comment. Under each built-in pattern, "# e.g." gives
# a claim that would be read wrongly without it, and tests/rubric/test_patterns.py proves that.
Patterns = Annotated[str, BeforeValidator(_pattern_lines)]
# Entries with commas between them.
Entries = Annotated[str, BeforeValidator(lambda block: " ".join(block.split()))]


class Examples(Record):
    holds: tuple[str, ...]
    does_not_hold: tuple[str, ...]


class SignalDefinition(Record):
    title: str
    attribute: Counted
    weight: int
    holds_when: str
    not_for: str
    when_hedged: Literal["pays_less", "does_not_hold", "unchanged"] = "unchanged"
    implies: tuple[Signal, ...] = ()
    needs_one_of: tuple[Signal, ...] = ()
    rules: dict[str, str]  # What each rule is for. A deck can switch one off, so its name may never change.
    patterns: dict[str, Patterns]  # By rule.
    unless: dict[str, Patterns] = Field(default_factory=dict)  # By the reason shown for the removal.
    examples: Examples


class WordClass(Record):
    nouns: Entries = ""  # Also match in the plural.
    verbs: Entries = ""  # Also match in every tense.
    words: Entries = ""
    endings: Entries = ""  # Any word that ends so, after three letters or more.
    patterns: Patterns = ""


class Words(Record):
    classes: dict[str, WordClass]


class Cue(Record):
    """Words that change what is near them."""

    effect: Literal["removes", "hedges", "masks_cues"]
    direction: Literal["forward", "backward", "both", "within"]
    reach: Literal["phrase", "clause", "sentence", "passage"] = "phrase"
    reason: str = ""
    only: tuple[Signal, ...] = ()
    spares: tuple[Signal, ...] = ()
    patterns: Patterns


class Context(Record):
    cues: dict[str, Cue]


class Currency(Record):
    per_dollar: Amount | None = None
    three_decimals: bool = False  # It has a thousand small coins, so "12.500" is twelve and a half.
    marks: Entries = ""  # Written before or after the number.
    prefixes: Entries = ""  # Capitals that mean it only when they touch the number, as in "R500".
    names: Entries = ""  # Written after the number.
    loose_names: Entries = ""  # As names, but with other senses: "ten pounds".


class Currencies(Record):
    currencies: dict[CurrencyCode, Currency]
    unknown: Currency  # Plainly money, but of several possible countries.


class PriceBand(Record):
    from_dollars: int = Field(ge=0)
    percent: Percent


class Scale(Record):
    """The numbers that turn signals into points."""

    version: Line
    ladder: tuple[Percent, ...]
    hedged_percent: Percent
    cap: int
    price_bands: tuple[PriceBand, ...]


_NOT_RULES = {"title", "holds_when", "not_for", "rules", "examples"}


class Rubric(Scale, Context, Currencies, Words):
    signals: dict[Signal, SignalDefinition]

    @cached_property
    def digest(self) -> str:
        """Changes with anything that can change a number, and not with comments, wording or examples."""
        rules = self.model_dump(mode="json", exclude={"version": True, "signals": {"__all__": _NOT_RULES}})
        canonical = json.dumps([DETECTOR_VERSION, rules], sort_keys=True)
        return hashlib.sha256(canonical.encode()).hexdigest()[:16]

    def signals_of(self, attribute: Counted) -> dict[Signal, SignalDefinition]:
        return {signal: rules for signal, rules in self.signals.items() if rules.attribute == attribute}


def entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]
