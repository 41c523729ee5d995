"""Marks that a field's type can carry, as in `Annotated[str, Mark.PROSE]`, for the reader and the desk."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from typing import Any, get_args

from pydantic import BaseModel


class Mark(Enum):
    COMMAS = auto()  # On a list's item: several may be written on one line, with commas between.
    HOLDS_COMMAS = auto()  # With COMMAS: but an item that has its own dash or brackets is never split.
    NAMES = auto()  # On a list's item: whatever could part two names does, so that none goes unmasked.
    VERBATIM = auto()  # A seller's words, of which any curly quotation marks are a part.
    PROSE = auto()  # Often pasted, so the reader looks for what YAML would cut or change.
    QUOTED = auto()  # The desk always writes it in double quotes.
    VERDICT = auto()  # It records a check of the claim, so is cleared when the claim becomes a draft.


@dataclass(frozen=True)
class InForm:
    """The studio offers this field of a claim, as a tick box, a menu or a text box to suit its type."""

    label: str
    blank: str = ""  # What a menu calls having no value.
    when_adding: bool = False  # In the form for a new claim too.


def marks_of(annotation: Any) -> tuple[object, ...]:
    """The marks on a type, or on a member of its union. Marks on a list's items are not included."""
    if hasattr(annotation, "__metadata__"):
        return (*annotation.__metadata__, *marks_of(annotation.__origin__))
    members = get_args(annotation)
    return tuple(mark for member in members for mark in marks_of(member)) if type(None) in members else ()


@cache
def keys_marked(annotation: Any, mark: Mark) -> tuple[str, ...]:
    """The keys with this mark in a model, and in the models inside it."""
    keys, inner = [], get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        keys = [key for key, field in fields.items() if mark in marks_of(field.rebuild_annotation())]
        inner = tuple(field.annotation for field in fields.values())
    return tuple(dict.fromkeys([*keys, *(key for part in inner for key in keys_marked(part, mark))]))
