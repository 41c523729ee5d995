"""The model of `editions/<name>.json`. Every later version must be able to read it."""

from decimal import Decimal
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from pipeline.core.attributes import Counted
from pipeline.core.generated import Generated
from pipeline.core.signals import Signal
from pipeline.games.duel.cards import Card
from pipeline.rubric.model import Currency, PriceBand, Rubric, SignalDefinition
from pipeline.score.ledger import ClaimLine, Ledger

# Short enough for a card, and plain enough for a file's name and an address on any system.
EDITION_NAME = r"[A-Za-z0-9](?:[A-Za-z0-9.-]{0,10}[A-Za-z0-9])?"


class _Deferred(Generated):
    model_config = ConfigDict(defer_build=True)


class FrozenSignal(_Deferred):
    title: str
    attribute: Counted
    weight: int
    holds_when: str


class FrozenRubric(_Deferred):
    """All of a rubric that a pencil needs. The ledgers hold what its patterns matched."""

    version: str
    digest: str
    ladder: tuple[int, ...] = Field(min_length=1)
    hedged_percent: int
    cap: int
    price_bands: tuple[PriceBand, ...] = Field(min_length=1)
    per_dollar: dict[str, Decimal]
    signals: dict[Signal, FrozenSignal]

    @classmethod
    def of(cls, rubric: Rubric) -> Self:
        rates = {code: each.per_dollar for code, each in rubric.currencies.items() if each.per_dollar}
        data = rubric.model_dump(include={"version", "ladder", "hedged_percent", "cap", "price_bands"})
        kept = set(FrozenSignal.model_fields)
        signals = {name: signal.model_dump(include=kept) for name, signal in rubric.signals.items()}
        return cls(**data, digest=rubric.digest, per_dollar=rates, signals=signals)

    def for_reading(self) -> Rubric:
        """A rubric with this edition's numbers and no patterns: enough to explain its arithmetic."""
        currencies = {code: Currency.model_construct(per_dollar=r) for code, r in self.per_dollar.items()}
        signals = {name: SignalDefinition.model_construct(**dict(s)) for name, s in self.signals.items()}
        fields: dict[str, Any] = dict(self)
        fields |= {"currencies": currencies, "signals": signals, "stamp": self.digest}
        return _Stamped.model_construct(**fields)


class _Stamped(Rubric):
    model_config = ConfigDict(defer_build=True)

    stamp: str

    @cached_property
    def digest(self) -> str:
        return self.stamp


class Edition(_Deferred):
    format: Literal[1] = Field(default=1, alias="schema")
    name: Annotated[str, Field(pattern=f"^{EDITION_NAME}$")]
    order: int = Field(ge=1)  # Among the deck's editions, from 1.
    rubric: FrozenRubric
    cards: tuple[Card, ...]
    ledgers: dict[str, Ledger]

    @model_validator(mode="after")
    def _agrees(self) -> Self:
        if [card.id for card in self.cards] != [ledger.id for ledger in self.ledgers.values()]:
            raise ValueError("its cards and its ledgers are not of the same Witches")
        for card in self.cards:
            ledger = self.ledgers.get(card.id)
            if not (ledger and card.number and card.attributes == ledger.attributes):
                raise ValueError("a card has no collector number, or differs from its arithmetic")
            if not self._can_word(ledger):
                raise ValueError("its rubric lacks a signal or a currency that a ledger uses")
        return self

    def of_one(self, witch_id: str) -> Self:
        cards = tuple(card for card in self.cards if card.id == witch_id)
        return self.model_copy(update={"cards": cards, "ledgers": {c.id: self.ledgers[c.id] for c in cards}})

    def _can_word(self, ledger: Ledger) -> bool:
        lines = [line for lines in ledger.ledger.values() for line in lines if isinstance(line, ClaimLine)]
        signals = {line.signal for line in lines} | {line.implied_by for line in lines}
        signals |= {remark.signal for remark in ledger.remarks}
        converted = {line.price.currency for line in lines if line.price and line.price.dollars is not None}
        return signals - {None} <= self.rubric.signals.keys() and converted <= self.rubric.per_dollar.keys()
