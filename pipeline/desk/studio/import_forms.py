"""The form that brings in a seller's pages."""

import re
from datetime import date

from flask import g, request

from pipeline.core.problems import DeckError
from pipeline.desk.editing import Editing
from pipeline.desk.importing import account_of, file_drafts, sift
from pipeline.desk.intake.page import Page
from pipeline.desk.intake.reading import read_page
from pipeline.desk.studio.forms import Edit, FormError, typed
from pipeline.records.witch import is_address


def _import(editing: Editing) -> list[str]:
    """Every file and the paste are read before any is filed, so that a refusal leaves all as it was."""
    url = typed("url")
    if url and not is_address(url):
        raise FormError("Give an address such as https://example.org/offer, or leave it empty", "url")
    uploads = [upload for upload in request.files.getlist("page") if upload.filename]
    pages = [_read("page", upload.read(), upload.filename or "", typed("column")) for upload in uploads]
    if typed("pasted") or not pages:
        pages.append(_pasted_page())
    for page in pages:  # Of several, one that knows its own address keeps it.
        page.url = (url or page.url) if len(pages) == 1 else (page.url or url or None)
    sifted = sift(pages, editing.file, editing.reader, bool(typed("all")))
    imported = file_drafts(editing.file, sifted, date.today())
    editing.record("brought in a page", imported.file)
    g.focus = "queue"
    notes = (f"Note: {warning.message}." for page in pages for warning in page.warnings)
    return [*account_of(sifted, imported, editing.reader), *notes]


def _pasted_page() -> Page:
    if not typed("pasted"):
        raise FormError("Paste her page, or choose a file", "pasted")
    if re.fullmatch(r"https?://\S+", typed("pasted")):
        raise FormError("This is only an address. Open it, select all, copy, and paste that", "pasted")
    # A browser's copy of a page comes with its markup, which tells menus and struck prices apart.
    if markup := typed("markup"):
        return _read("pasted", markup.encode(), "What you pasted", content_type="html")
    return _read("pasted", typed("pasted").encode(), "What you pasted")


def _read(field: str, data: bytes, name: str, column: str = "", content_type: str = "") -> Page:
    try:
        return read_page(data, name, column or None, content_type)
    except DeckError as error:
        why = error.problems[0].message
        raise FormError(f"{name}: {why}", "column" if "no column" in why else field) from None


EDITS: dict[str, Edit] = {"import": _import}
