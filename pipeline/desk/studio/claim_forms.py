"""The forms and buttons that change a Witch's claims."""

import re
from datetime import date
from typing import Any, Literal, NamedTuple, get_args, get_origin

from flask import request

from pipeline.core.signals import SIGNALS
from pipeline.desk.editing import Editing
from pipeline.desk.importing import account_of, file_drafts, sift
from pipeline.desk.intake.reading import read_page
from pipeline.desk.studio.responding import chosen, typed
from pipeline.desk.yaml_edit.changes import Append
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.records.marks import InForm, marks_of
from pipeline.records.witch import Claim, Status, is_address

_STATUSES: tuple[Status, ...] = get_args(Status)


class Control(NamedTuple):
    """How the form shows a field of a claim that is marked `InForm`."""

    key: str
    form: InForm
    help: str | None
    is_tick: bool
    choices: tuple[str, ...]

    def submitted(self) -> Any:
        if self.is_tick:
            return self.key in request.form or None
        return chosen(self.key, self.choices) if self.choices and typed(self.key) else typed(self.key) or None


def _choices(annotation: Any) -> tuple[str, ...]:
    parts = get_args(annotation)
    return parts if get_origin(annotation) is Literal else sum(map(_choices, parts), ())


CONTROLS = [
    Control(key, mark, field.description, field.annotation is bool, _choices(field.annotation))
    for key, field in Claim.model_fields.items()
    for mark in marks_of(field.rebuild_annotation())
    if isinstance(mark, InForm)
]


def import_page(editing: Editing) -> list[str]:
    upload, url = request.files.get("page"), typed("url")
    if url and not is_address(url):
        raise refusal("Its address", "give one such as https://example.org/offer, or leave it empty")
    if upload and upload.filename:
        page = read_page(upload.read(), upload.filename)
    elif re.fullmatch(r"https?://\S+", typed("pasted")):
        raise refusal("What you pasted", "this is only an address; open it, select all, copy, and paste that")
    else:
        # A browser's copy of a page comes with its markup, which tells menus and struck prices apart.
        markup = typed("markup")
        page = read_page(
            (markup or typed("pasted")).encode(), "What you pasted", content_type="html" if markup else ""
        )
    page.url = url or page.url
    sifted = sift([page], editing.file, editing.reader, "all" in request.form)
    imported = file_drafts(editing.file, sifted, date.today())
    editing.record("imported a page", imported.file)
    return [
        *account_of(sifted, imported, editing.reader),
        *(f"Note: {warning.message}." for warning in page.warnings),
    ]


def add_claim(editing: Editing) -> None:
    fields = {"text": typed("text"), "source": typed("source"), "status": "draft"}
    fields |= {control.key: control.submitted() for control in CONTROLS if control.form.when_adding}
    editing.save(
        "added a draft", [Append(("claims",), [{key: value for key, value in fields.items() if value}])]
    )


def set_status(editing: Editing) -> None:
    editing.set_status(_index(), chosen("status", _STATUSES))


def add_signal(editing: Editing) -> None:
    editing.add_signal(_index(), chosen("signal", SIGNALS))


def strike_signal(editing: Editing) -> None:
    editing.strike_signal(_index(), chosen("signal", SIGNALS))


def toggle_testimonial(editing: Editing) -> None:
    editing.mark_testimonial(_index(), not editing.claim(_index()).testimonial)


def second_claim(editing: Editing) -> None:
    editing.second(_index())


def explain_retraction(editing: Editing) -> None:
    editing.amend(_index(), "gave the reason for retracting", retraction=typed("retraction") or None)


def amend_claim(editing: Editing) -> None:
    claim = editing.claim(_index())
    given: dict[str, Any] = {key: typed(key) or None for key in ("text", "source")}
    given |= {control.key: control.submitted() for control in CONTROLS}
    given["hedged"] = {"yes": True, "no": False}.get(typed("hedged"))
    was = claim.model_dump() | {control.key: getattr(claim, control.key) or None for control in CONTROLS}
    changed = {key: value for key, value in given.items() if value != was[key]}
    price = {key: typed(key) for key in ("amount", "currency") if typed(key)}
    if price != {key: str(value) for key, value in dict(claim.price or ()).items() if value}:
        changed["price"] = price or None
    editing.amend(_index(), "changed", **changed)


def dismiss_drafts(editing: Editing) -> None:
    """The very ones that the page showed, even if suggestions have arrived since."""
    indexes = {int(word) for word in re.findall(r"\d{1,5}", typed("claims"))}
    editing.dismiss_all([index for index in sorted(indexes) if editing.claim(index).status == "draft"])


def _index() -> int:
    return request.form.get("claim", -1, type=int)
