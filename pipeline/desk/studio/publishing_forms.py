"""The forms for publishing a card: its standing, sets, masked names, corrections and the seller's reply."""

import re
from datetime import date, timedelta
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pipeline.desk.editing import Editing
from pipeline.desk.schema import STANDINGS
from pipeline.desk.studio.forms import Edit, Fields, FormError, Values, checked, chosen, position_of, typed
from pipeline.desk.studio.identity import correction_keys
from pipeline.desk.yaml_edit.changes import Append, Put
from pipeline.records.conform import Location
from pipeline.records.document import first_reason
from pipeline.records.fields import Day
from pipeline.records.typed_text import split_at_commas
from pipeline.records.witch import Statement

_DAY = TypeAdapter(Day)
_EARLIEST_YEAR = 1990


def publishing_of(editing: Editing) -> Values:
    witch = editing.file.witch
    names = {"redact": "\n".join(witch.redact), "passed_names": "\n".join(witch.passed_names)}
    return {"status": witch.status, "sets": ", ".join(witch.sets), **names}


def _save_publishing(editing: Editing, changed: Values) -> None:
    given: dict[str, Any] = {}
    if "status" in changed:
        given["status"] = None if (status := chosen("status", STANDINGS)) == "published" else status
    for key, split in (
        ("sets", split_at_commas),
        ("redact", str.splitlines),
        ("passed_names", str.splitlines),
    ):
        if key in changed:
            given[key] = list(dict.fromkeys(filter(None, map(str.strip, split(changed[key]))))) or None
    titles = {"status": "standing", "redact": "names to mask", "passed_names": "passed names"}
    names = (titles.get(key, key) for key in given)
    editing.save(f"set her {' and '.join(names)}", [Put((k,), v, before="claims") for k, v in given.items()])


def _add_correction(editing: Editing) -> None:
    new, corrections = _typed_statement(), editing.file.witch.corrections
    if not any(dict(correction) == new for correction in corrections):
        at = ("corrections",)
        editing.save("added a correction", [Append(at, [new]) if corrections else Put(at, [new], "claims")])


def _set_reply(editing: Editing) -> None:
    if typed("text"):
        editing.save("set her reply", [Put(("reply",), _typed_statement(), before="claims")])
    else:
        editing.save("removed her reply", [Put(("reply",), None)])


def _named_statement(editing: Editing) -> tuple[Location, Statement]:
    """The correction that the form names, or else the reply."""
    witch = editing.file.witch
    if (index := position_of(typed("correction"), correction_keys(witch))) is not None:
        return ("corrections", index), witch.corrections[index]
    if witch.reply and not typed("correction"):
        return ("reply",), witch.reply
    raise FormError("This is no longer in her file as you saw it: it was changed or removed")


def _statement_values(editing: Editing) -> Values:
    return {key: str(value) for key, value in _named_statement(editing)[1]}


def _mend_statement(editing: Editing, changed: Values) -> None:
    at = _named_statement(editing)[0]
    given = {key: checked(key, _day if key == "date" else _words) for key in changed}
    what = "her reply" if at == ("reply",) else f"correction {int(at[1]) + 1}"
    editing.save(f"changed the {' and '.join(given)} of {what}", [Put((*at, k), v) for k, v in given.items()])


def _typed_statement() -> dict[str, object]:
    return {"date": checked("date", _day), "text": checked("text", _words)}


def _words(text: str) -> str:
    if not text:
        raise ValueError("Write the words to publish")
    return text


def _day(text: str) -> date:
    """A published date must be the one meant, so whatever is in doubt is asked."""
    if re.fullmatch(r"\d\d?[/. -]\d\d?[/. -]\d\d", text):
        raise ValueError(f"Which day is {text}? Spell out the month and the year, as in 5 February 2026")
    try:
        day = _DAY.validate_python(text) if text else date.today()
    except ValidationError as error:
        raise ValueError(first_reason(error)) from None
    if day.year < _EARLIEST_YEAR or day > date.today() + timedelta(days=366):
        raise ValueError(f"Is the year really {day.year}? Write it in full, as in 5 February 2026")
    return day


EDITS: dict[str, Edit] = {
    "publishing": Fields(publishing_of, _save_publishing),
    "correction": _add_correction,
    "reply": _set_reply,
    "mend-statement": Fields(_statement_values, _mend_statement),
    "remove-statement": lambda editing: editing.save(
        "removed a correction" if typed("correction") else "removed her reply",
        [Put(_named_statement(editing)[0], None)],
    ),
}
