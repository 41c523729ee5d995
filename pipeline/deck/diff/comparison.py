"""The model of `diff --format json`."""

from typing import Literal

from pydantic import Field

from pipeline.core.attributes import Attribute
from pipeline.core.generated import Generated
from pipeline.core.signals import Signal
from pipeline.games.duel.cards import Attributes, RubricStamp

# "ladder" and "cap" are lines that moved only because others did.
Cause = Literal["claim", "annotation", "rubric", "rating", "ladder", "cap"]


class LineChange(Generated):
    """Points are null on the side that has no such line."""

    cause: Cause
    reason: str
    signal: Signal | None = None
    claim: str | None = None
    before: int | None
    after: int | None

    @property
    def difference(self) -> int:
        return (self.after or 0) - (self.before or 0)


class Move(Generated):
    """The differences of the lines add up to the difference of the number."""

    attribute: Attribute
    before: int
    after: int
    lines: tuple[LineChange, ...]


class FieldChange(Generated):
    field: Literal["name", "epithet", "affinity", "power"]
    before: str
    after: str


class WitchChange(Generated):
    id: str
    name: str
    change: Literal["added", "removed", "renamed", "changed"]
    old_id: str | None = None
    attributes: Attributes  # The last, if the card was removed.
    fields: tuple[FieldChange, ...] = ()
    moves: tuple[Move, ...] = ()


class Comparison(Generated):
    format: Literal[1] = Field(default=1, alias="schema")
    rubric_before: RubricStamp | None
    rubric_after: RubricStamp
    witches: tuple[WitchChange, ...]

    @property
    def rubric_changed(self) -> bool:
        return self.rubric_before is not None and self.rubric_before.digest != self.rubric_after.digest
