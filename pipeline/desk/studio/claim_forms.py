"""The forms and buttons that change her claims."""

import re
from datetime import date
from typing import Any, get_args

from flask import request

from pipeline.core.signals import SIGNALS
from pipeline.desk.editing import Editing
from pipeline.desk.importing import account_of, file_drafts, sift
from pipeline.desk.intake.reading import read_page
from pipeline.desk.studio.responding import chosen, typed
from pipeline.desk.yaml_edit.changes import Append
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.records.witch import Medium, Status, is_address

MEDIA: tuple[Medium, ...] = get_args(Medium)
_STATUSES: tuple[Status, ...] = get_args(Status)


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
    sifted = sift(page, editing.file.witch, editing.reader, "all" in request.form)
    imported = file_drafts(editing.file, page, sifted, date.today())
    editing.record("imported a page", imported.file)
    return [*account_of(page, sifted, imported), *(f"Note: {warning.message}." for warning in page.warnings)]


def add_claim(editing: Editing) -> None:
    fields = {"text": typed("text"), "source": typed("source"), "status": "draft", **_marks()}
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
    given: dict[str, Any] = {key: typed(key) or None for key in ("text", "source", "note")} | _marks()
    given["hedged"] = {"yes": True, "no": False}.get(typed("hedged"))
    was = claim.model_dump() | {"testimonial": claim.testimonial or None}
    changed = {key: value for key, value in given.items() if value != was[key]}
    price = {key: typed(key) for key in ("amount", "currency") if typed(key)}
    if price != {key: str(value) for key, value in dict(claim.price or ()).items() if value}:
        changed["price"] = price or None
    editing.amend(_index(), "changed", **changed)


def dismiss_drafts(editing: Editing) -> None:
    """The very ones that the page showed, even if suggestions have arrived since."""
    indexes = {int(word) for word in re.findall(r"\d{1,5}", typed("claims"))}
    editing.dismiss_all([index for index in sorted(indexes) if editing.claim(index).status == "draft"])


def _marks() -> dict[str, Any]:
    transcribed = chosen("transcribed", MEDIA) if typed("transcribed") else None
    return {"testimonial": "testimonial" in request.form or None, "transcribed": transcribed}


def _index() -> int:
    return request.form.get("claim", -1, type=int)
