"""Reads what a form sent. docs/development.md says how to add a form."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from flask import abort, request

from pipeline.desk.editing import Editing

Word = TypeVar("Word", bound=str)
Subject = TypeVar("Subject")
Value = TypeVar("Value")

Edit = Callable[[Editing], list[str] | None]  # Returns what to tell the editor, if not just "Saved".
Values = dict[str, str]  # By the field's name, as the page shows them. A tick is "on" or "".


class FormError(Exception):
    """Nothing was saved. The message is for the editor, and is shown beside the field if one is named."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class ChangedElsewhereError(FormError):
    def __init__(self, message: str, theirs: str | None = None) -> None:
        super().__init__(message)
        self.theirs = theirs  # What the field now holds in the file.


@dataclass(frozen=True)
class Fields(Generic[Subject]):
    """A form whose fields show what a file holds, and save themselves.

    A page sends one field at a time: its name under "only", and under "was" what it held when the typing
    began. So a save never touches another field, nor replaces a value that the editor has not seen.
    """

    shown: Callable[[Subject], Values]
    save: Callable[[Subject, Values], None]  # Is given only the fields that changed.

    def __call__(self, subject: Subject) -> None:
        shown = self.shown(subject)
        names = [_only_field(shown)] if "only" in request.form else list(shown)
        if changed := {name: typed(name) for name in names if typed(name) != shown[name].strip()}:
            self.save(subject, changed)


def _only_field(shown: Values) -> str:
    """The name of the one field to save.

    Any other field sent with it is context, such as a power's family for its amount, and must be unchanged.
    """
    name = typed("only")
    others = (shown.keys() & request.form.keys()) - {name}
    if name not in shown or any(typed(other) != shown[other] for other in others):
        raise ChangedElsewhereError("What this belongs to was changed elsewhere")
    if shown[name].split() not in (typed("was").split(), typed(name).split()):
        now = f"now reads “{shown[name]}”" if shown[name] else "is now empty"
        raise ChangedElsewhereError(f"This was changed elsewhere, and {now}", shown[name])
    return name


def typed(field: str) -> str:
    return request.form.get(field, "").replace("\r\n", "\n").strip()


def chosen(field: str, choices: Collection[Word]) -> Word:
    found = next((choice for choice in choices if choice == request.form.get(field)), None)
    return found or abort(400, f'"{field}" is not one of the choices.')


def checked(field: str, check: Callable[[str], Value]) -> Value:
    """`check` raises ValueError with the fix."""
    try:
        return check(typed(field))
    except ValueError as error:
        raise FormError(str(error), field) from None


def position_of(name: str, keys: Sequence[str]) -> int | None:
    """The index of the item with this key. A bare index works too, but is safe only from a current page."""
    if name.isdecimal():
        return int(name) if len(name) < 10 and int(name) < len(keys) else None
    return keys.index(name) if name in keys else None
