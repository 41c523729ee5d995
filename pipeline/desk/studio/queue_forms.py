"""The queue and the page beside it: what they show, and the buttons that accept a reading or quote."""

from typing import Any

from flask import g, request

from pipeline.desk.editing import Editing
from pipeline.desk.quoting import Quoting
from pipeline.desk.saved_page import saved_page
from pipeline.desk.studio.claim_forms import named_claim, require_source
from pipeline.desk.studio.forms import ChangedElsewhereError, Edit, FormError, chosen, position_of, typed
from pipeline.desk.studio.identity import claim_keys
from pipeline.desk.worksheet import Worksheet
from pipeline.score.verification import snapshot_name

_FIRST_SHOWN = 12  # The head of a list is all that anyone reads, and a short page answers a key sooner.


def queue_view(sheet: Worksheet, keys: list[str], opened: int | None) -> dict[str, Any]:
    most = request.args.get("show", type=int) or _FIRST_SHOWN
    head = [entry.index for entry in sheet.waiting[:most]]
    # A draft that the editor is at work on stays with the queue, whatever it is now worth.
    pressed = (
        None if typed("do") == "status" else position_of(g.renamed.get(typed("claim"), typed("claim")), keys)
    )
    in_hand = (opened, pressed, position_of(g.get("focus", "").removeprefix("claim-"), keys))
    at_hand = [
        e for e in sheet.entries if e.index in in_hand and e.index not in head and e.claim.status == "draft"
    ]
    if pressed != opened and any(entry.index == pressed for entry in at_hand):
        g.focus = f"claim-{keys[pressed or 0]}"
    in_view = head if opened is None else [opened, *head]
    return {"most": most, "at_hand": at_hand, "saved": _page_view(sheet, in_view)}


def _page_view(sheet: Worksheet, in_view: list[int]) -> dict[str, Any] | None:
    """The snapshot that was asked for, or else that of the claim which the editor is about to read."""
    witch = sheet.witch
    tabs: dict[str | None, str] = {}  # Each snapshot goes by the key of its first source.
    for key, source in witch.sources.items():
        if source.snapshot in sheet.snapshots:
            tabs.setdefault(source.snapshot, key)
    tab_of = [tabs.get(snapshot_name(witch, claim)) for claim in witch.claims]
    names = {key: name for name, key in tabs.items() if name}
    wanted = (request.args.get("page"), *(tab_of[index] for index in in_view), *names)
    if (tab := next((each for each in wanted if each in names), None)) is None:
        return None
    name = names[tab]
    page = saved_page(sheet.snapshots[name])
    places = page.places(witch, name)
    return {
        "name": name,
        "key": tab,
        "tabs": list(names),
        "tab_of": tab_of,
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
