"""The forms for publishing her: her standing, sets, masked names, corrections and reply."""

from datetime import date

from pipeline.desk.editing import Editing
from pipeline.desk.schema import STANDINGS
from pipeline.desk.studio.responding import chosen, typed
from pipeline.desk.yaml_edit.changes import Append, Put
from pipeline.records.typed_text import split_at_commas


def save_publishing(editing: Editing) -> None:
    witch, status = editing.file.witch, chosen("status", STANDINGS)
    changes = []
    if status != witch.status:
        changes.append(Put(("status",), None if status == "published" else status, before="claims"))
    names = [line.strip() for line in typed("redact").splitlines() if line.strip()]
    for key, words in (("sets", split_at_commas(typed("sets"))), ("redact", names)):
        given = list(dict.fromkeys(words))
        if given != list(getattr(witch, key)):
            changes.append(Put((key,), given or None, before="claims"))
    editing.save("set how she is published", changes)


def mask_name(editing: Editing) -> None:
    names = list(dict.fromkeys([*editing.file.witch.redact, typed("name")]))
    editing.save(f"masked “{typed('name')}”", [Put(("redact",), names, before="claims")])


def add_correction(editing: Editing) -> None:
    at, items = ("corrections",), [_statement()]
    change = Append(at, items) if editing.file.witch.corrections else Put(at, items, before="claims")
    editing.save("added a correction", [change])


def save_reply(editing: Editing) -> None:
    if not typed("text"):
        editing.save("removed her reply", [Put(("reply",), None)])
    elif editing.file.witch.reply:
        editing.save("set her reply", [Put(("reply", key), value) for key, value in _statement().items()])
    else:
        editing.save("set her reply", [Put(("reply",), _statement(), before="claims")])


def _statement() -> dict[str, object]:
    return {"date": typed("date") or date.today(), "text": typed("text")}
