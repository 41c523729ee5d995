"""Marks that a field's type can carry, as in `Annotated[str, Mark.PROSE]`, for the reader and the desk."""

from enum import Enum, auto
from typing import Any, get_args


class Mark(Enum):
    COMMAS = auto()  # On a list's item: several may be written on one line, with commas between.
    HOLDS_COMMAS = auto()  # With COMMAS: but an item that has its own dash or brackets is never split.
    NAMES = auto()  # On a list's item: whatever could part two names does, so that none goes unmasked.
    VERBATIM = auto()  # A seller's words, of which any curly quotation marks are a part.


def marks_of(annotation: Any) -> tuple[object, ...]:
    """Those on the type itself or on a member of its union, but not those on a list's items."""
    if hasattr(annotation, "__metadata__"):
        return (*annotation.__metadata__, *marks_of(annotation.__origin__))
    members = get_args(annotation)
    return tuple(mark for member in members for mark in marks_of(member)) if type(None) in members else ()
