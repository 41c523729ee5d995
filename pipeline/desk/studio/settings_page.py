"""The deck's own settings."""

from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue
from pydantic import ValidationError

from pipeline.core.problems import DeckError
from pipeline.desk.studio.forms import Fields, FormError, Values
from pipeline.desk.studio.responding import carry_out
from pipeline.desk.studio.state import current_studio
from pipeline.desk.witch_file import bytes_of
from pipeline.desk.yaml_edit.changes import Put
from pipeline.desk.yaml_edit.saving import spliced, write_over
from pipeline.records.deck import read_optional
from pipeline.records.document import first_reason
from pipeline.records.settings import Settings

pages = Blueprint("settings", __name__)

_LISTS = ("discourages_care_needs",)


@pages.route("/settings", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        notice, status = carry_out({"settings": partial(_edit, studio.root)})
        stamp, values = studio.stamp(), _values(studio.root)
        file = read_optional(studio.root, "deck", Settings).file
        # A fault such as a masked name in the title is filed under the Witch who lists the name.
        problems = [p for p in studio.deck().problems if p.place.file == file or "the deck's \"" in p.message]
    context = {"notice": notice, "stamp": stamp, "values": values, "problems": problems}
    return render_template("settings.html.j2", **context), status


def _edit(root: Path) -> list[str]:
    Fields(_values, _save)(root)
    return ["Saved. It reaches the cards and the site when you press Build cards."]


def _values(root: Path) -> Values:
    document = read_optional(root, "deck", Settings)
    if document.record is None:
        raise DeckError(document.problems)
    return {key: _shown(value) for key, value in document.record}


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(sorted(value))
    return "on" if value is True else str(value or "")


def _save(root: Path, changed: Values) -> None:
    given = {key: _read(key, text) for key, text in changed.items()}
    document = read_optional(root, "deck", Settings)
    if not document.data.keys() - {key for key, value in given.items() if value is None}:
        given = {"title": Settings().title} | given  # So that the file is never left with no key.
    name, changes = document.file, [Put((key,), value) for key, value in given.items()]
    seen = bytes_of(root, root / name)
    write_over(root, name, seen, spliced(name, seen, changes))


def _read(key: str, text: str) -> Any:
    """None removes the key, which leaves its default."""
    if Settings.model_fields[key].annotation is bool:
        return bool(text)
    value = text.split() if key in _LISTS else " ".join(text.split())
    if not value and key != "title":
        return None
    try:
        Settings.model_validate({key: value})
    except ValidationError as error:
        raise FormError(first_reason(error), key) from None
    return value
