"""The form that brings in a seller's pages, and those for the pages brought in."""

import re
from datetime import date

from flask import g, request

from pipeline.core.problems import DeckError
from pipeline.core.text.counts import counted
from pipeline.desk.editing import Editing
from pipeline.desk.importing import account_of, file_drafts, sift
from pipeline.desk.intake.page import Page
from pipeline.desk.intake.reading import read_page
from pipeline.desk.studio.forms import Edit, Fields, FormError, Values, typed
from pipeline.desk.studio.messages import in_studio_terms
from pipeline.desk.upkeep.rechecking import claims_that_left
from pipeline.desk.yaml_edit.changes import Put
from pipeline.records.witch import Witch, is_address


def given_pages() -> list[Page]:
    """Every file and the paste are read before any is filed, so that a refusal leaves all as it was."""
    url = _address()
    uploads = [upload for upload in request.files.getlist("page") if upload.filename]
    pages = [_read("page", upload.read(), upload.filename or "", typed("column")) for upload in uploads]
    if typed("pasted") or not pages:
        pages.append(_pasted_page())
    for page in pages:  # Of several, one that knows its own address keeps it.
        page.url = (url or page.url) if len(pages) == 1 else (page.url or url)
    return pages


def _import(editing: Editing) -> list[str]:
    pages = given_pages()
    gone = claims_that_left(editing.file, pages, editing.reader)
    sifted = sift(pages, editing.file, editing.reader, bool(typed("all")))
    imported = file_drafts(editing.file, sifted, date.today())
    editing.record("brought in a page", imported.file)
    g.focus = "queue"
    notes = [warning.message for page in pages for warning in page.warnings]
    if gone:
        notes.append(
            f"This page has lost {counted(gone, 'verified claim')}. To decide, paste it under Recheck"
        )
    return list(map(in_studio_terms, (*account_of(sifted, imported, editing.reader), *notes)))


def _address() -> str | None:
    if typed("url") and not is_address(typed("url")):
        raise FormError("Give an address such as https://example.org/offer, or leave it empty", "url")
    return typed("url") or None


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
        raise FormError(
            f"The file {name} was not read: {why}" if field == "page" else why,
            "column" if "no column" in why else field,
        ) from None


def cited_sources(witch: Witch) -> set[str | None]:
    return {witch.source_key(source) for source in {claim.source for claim in witch.claims} if source}


def _named_source(editing: Editing) -> str:
    if typed("source") not in editing.file.witch.sources:
        raise FormError("That page is no longer in her file")
    return typed("source")


def _save_address(editing: Editing, _: Values) -> None:
    """A claim that names the page by its old address is given the page's key, so as to stay tied to it."""
    key, witch = _named_source(editing), editing.file.witch
    changes = [
        Put(("claims", index, "source"), key)
        for index, claim in enumerate(witch.claims)
        if claim.source and is_address(claim.source) and witch.source_key(claim.source) == key
    ]
    editing.save(f"set the address of “{key}”", [*changes, Put(("sources", key, "url"), _address())])


def _remove_source(editing: Editing) -> None:
    key, witch = _named_source(editing), editing.file.witch
    if key in cited_sources(witch):
        raise FormError("A claim quotes that page. Remove the claim first, or give it another Source")
    editing.save(
        f"removed “{key}”", [Put(("sources", key) if len(witch.sources) > 1 else ("sources",), None)]
    )


EDITS: dict[str, Edit] = {
    "import": _import,
    "source": Fields[Editing](
        lambda editing: {"url": editing.file.witch.sources[_named_source(editing)].url or ""}, _save_address
    ),
    "remove-source": _remove_source,
}
