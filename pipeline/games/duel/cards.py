"""The model of `cards/deck.json`: all that the game knows about a Witch."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator

from pipeline.core.attributes import Counted
from pipeline.core.generated import Generated
from pipeline.games.duel.powers import GENERATED_KEYS, AnyPower

Printed = Annotated[int, Field(ge=0, le=100)]


def when_used(default: Any) -> Any:
    """A field that is written only if it holds something, so that decks without it keep their bytes."""
    return Field(default=default, exclude_if=lambda value: not value)


class Attributes(Generated):
    witchcraft: Printed
    pressure: Printed
    greed: Printed
    delusion: Printed
    danger: Printed


class Card(Generated):
    id: str
    name: str
    epithet: str
    affinity: Counted
    attributes: Attributes
    power: AnyPower | None
    fictional: bool = False
    sets: tuple[str, ...] = when_used(())
    number: int | None = when_used(None)  # The collector number, once the card is in an edition.
    edition: str | None = when_used(None)  # The latest in which the card reads as it does here.

    @field_validator("power", mode="before")
    @classmethod
    def _forget_wording(cls, power: object) -> object:
        """A deck built by a version that worded its powers differently still plays."""
        if isinstance(power, dict):
            return {key: value for key, value in power.items() if key not in GENERATED_KEYS}
        return power


class RubricStamp(Generated):
    """Names the rubric that counted the numbers."""

    version: str
    digest: str


class CardSet(Generated):
    format: Literal[1] = Field(default=1, alias="schema")
    title: str = "Witches"
    rubric: RubricStamp
    cards: tuple[Card, ...]

    def narrowed_to(self, ids: Collection[str]) -> Self:
        return self.model_copy(update={"cards": tuple(card for card in self.cards if card.id in ids)})

    @property
    def fictional_notice(self) -> str | None:
        """The sentence that every output carries if any Witch is invented."""
        flags = {card.fictional for card in self.cards}
        if flags == {True}:
            return "Every Witch here is fictional: the sellers and their claims are invented."
        return "Witches marked fictional, and their claims, are invented." if True in flags else None
