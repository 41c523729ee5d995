"""The buttons that accept a claim's reading, and that quote from the page beside the queue."""

from typing import Any

from flask import g, request

from pipeline.desk.editing import Editing
from pipeline.desk.quoting import Quoting
from pipeline.desk.saved_page import saved_page
from pipeline.desk.studio.claim_forms import named_claim, require_source
from pipeline.desk.studio.forms import ChangedElsewhereError, Edit, FormError, chosen, typed
from pipeline.desk.studio.identity import claim_keys
from pipeline.desk.worksheet import Worksheet
from pipeline.score.verification import snapshot_name


def page_view(sheet: Worksheet, opened: int | None) -> dict[str, Any] | None:
    """The snapshot that was asked for, or else that of the claim which the editor is about to read."""
    witch = sheet.witch
    keys = {source.snapshot: key for key, source in reversed(witch.sources.items())}
    tabs = {keys[each.snapshot]: each.snapshot for each in witch.sources.values() if each.snapshot}
    tabs = {key: name for key, name in tabs.items() if name in sheet.snapshots}
    in_view = [*([] if opened is None else [opened]), *(entry.index for entry in sheet.waiting)]
    wanted = [
        tabs.get(request.args.get("page", "")),
        *(snapshot_name(witch, witch.claims[n]) for n in in_view),
    ]
    name = next((each for each in (*wanted, *tabs.values()) if each and each in sheet.snapshots), None)
    if name is None:
        return None
    page = saved_page(sheet.snapshots[name])
    places = page.places(witch, name)
    return {
        "name": name,
        "key": keys[name],
        "tabs": list(tabs),
        "tab_of": [keys.get(snapshot_name(witch, claim) or "") for claim in witch.claims],
        "digest": page.digest,
        "lines": list(page.lines(places)),
        "queued": {entry.index for entry in sheet.queue},
    }


def _accept(editing: Editing) -> None:
    index = named_claim(editing)
    require_source(editing, index)
    # The model may have loaded, or a second opinion arrived, since the page was drawn.
    if typed("reading").split() != list(editing.reader.reading(editing.claim(index)).likely):
        raise ChangedElsewhereError(
            "This claim is read differently by now, so nothing was changed. Look again"
        )
    editing.accept(index)


def _extend(editing: Editing) -> None:
    index = named_claim(editing)
    forwards = chosen("towards", ("before", "after")) == "after"
    _show(editing, Quoting.around(editing, index).extend(index, forwards=forwards))


def _quote(editing: Editing) -> None:
    quoting = Quoting(editing, typed("snapshot"))
    if typed("digest") != quoting.page.digest:
        raise ChangedElsewhereError("The saved page has changed, so nothing was done. Select the words again")
    start, end = (request.form.get(name, -1, type=int) for name in ("start", "end"))
    if not 0 <= start < end <= len(quoting.page.text):
        raise FormError("Select some words of the page first")
    _show(editing, quoting.quote([quoting.page.whole_words(start, end)]))


def _show(editing: Editing, index: int) -> None:
    key = claim_keys(editing.file.witch)[index]
    g.focus = f"claim-{key}"
    if not editing.reader.reading(editing.claim(index)).likely:
        g.opened = key  # So that a signal the rules missed is one click away.


EDITS: dict[str, Edit] = {"accept": _accept, "extend": _extend, "quote": _quote}
