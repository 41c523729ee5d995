"""One Witch's page: the claims, the forms, and the card that they make."""

from collections import defaultdict
from functools import partial
from typing import Any

from flask import Blueprint, Response, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pipeline.core.problems import Problem, raise_on_errors
from pipeline.desk.editing import Editing
from pipeline.desk.name_proposals import proposals
from pipeline.desk.new_witch import id_for
from pipeline.desk.studio import (
    balance_forms,
    card_forms,
    claim_forms,
    import_forms,
    name_forms,
    publishing_forms,
    queue_forms,
)
from pipeline.desk.studio.deck_pages import download
from pipeline.desk.studio.forms import Edit, position_of, typed
from pipeline.desk.studio.identity import claim_keys, correction_keys, renamed_keys
from pipeline.desk.studio.messages import control_for
from pipeline.desk.studio.preview import preview_of
from pipeline.desk.studio.responding import Action, carry_out
from pipeline.desk.studio.state import Studio, current_studio
from pipeline.desk.yaml_edit.saving import ChangedOnDiskError
from pipeline.games.duel.powers import FAMILIES
from pipeline.jobs.printing import pdf_to_download
from pipeline.render.print.options import PrintOptions

pages = Blueprint("witch", __name__)

_EDITS: dict[str, Edit] = {
    **card_forms.EDITS,
    **claim_forms.EDITS,
    **import_forms.EDITS,
    **name_forms.EDITS,
    **publishing_forms.EDITS,
    "take-power": balance_forms.take_power,
    **queue_forms.EDITS,
    "undo": lambda editing: [f"Undone: {done}." if (done := editing.undo()) else "There is nothing to undo."],
}
# These replace nothing that the editor has not seen, so they go ahead on a page that is out of date.
_ADDITIONS = ("import", "add-claim", "mask-name", "pass-name", "correction")


@pages.route("/witches/<witch_id>", methods=["GET", "POST"])
def page(witch_id: str) -> ResponseReturnValue:
    """An edit may set `g.opened` to the key of the claim to show with More open, and `g.focus` to an id."""
    studio = current_studio()
    with studio.lock:
        editing = studio.editing(witch_id, afresh=request.method != "POST")
        g.opened, g.renamed = request.args.get("edit"), {}
        actions: dict[str, Action] = {name: partial(_edit, editing, edit) for name, edit in _EDITS.items()}
        actions["find-powers"] = partial(balance_forms.find_powers, studio, editing)
        actions["balance"] = partial(balance_forms.simulate, studio)
        notice, status = carry_out(actions)
        stamp = studio.stamp()
        if editing.is_stale():
            editing.reread()
        context: dict[str, Any] = {"notice": notice, "stamp": stamp, "file": editing.file}
        if editing.file.document.record is None:
            return render_template("broken.html.j2", **context), status
        return render_template("witch.html.j2", **context, **_view(studio, editing)), status


@pages.get("/witches/<witch_id>/card/<name>.pdf")
def pdf(witch_id: str, name: str) -> Response:
    """`name` is only for the browser, which saves the file under it."""
    studio = current_studio()
    with studio.lock:
        editing = studio.editing(witch_id)
        deck = preview_of(editing, studio.records_around(editing.file)).deck
        raise_on_errors(deck.problems)
        return download(pdf_to_download(deck, PrintOptions(only=(editing.file.id,))))


def _edit(editing: Editing, edit: Edit) -> list[str]:
    before = editing.file
    if typed("revision") != before.revision and _needs_revision():
        raise ChangedOnDiskError(before.document.file)
    lines = edit(editing)
    if editing.file is before:
        return lines or ["Nothing changed."]
    g.renamed = renamed_keys(before.witch, editing.file.witch)
    lines = lines or [f"Saved: {editing.last_done}.".replace(".”.", ".”")]
    if "only" in request.form:
        editing.join_last_two()
    return lines


def _needs_revision() -> bool:
    """Whether the request needs a current page. Not if it gives a claim's key or a field's old value."""
    if names := " ".join(map(typed, ("claim", "claims", "correction"))).split():
        return not all(name.startswith("k") for name in names)
    return "only" not in request.form and typed("do") not in _ADDITIONS


def _view(studio: Studio, editing: Editing) -> dict[str, Any]:
    records = studio.records_around(editing.file)
    preview, witch = preview_of(editing, records), editing.file.witch
    keys = claim_keys(witch)
    opened = position_of(g.renamed.get(g.opened, g.opened) or "", keys)
    return {
        "editing": editing,
        "keys": keys,
        "opened": opened,
        **queue_forms.queue_view(preview.sheet, keys, opened),
        "shown": request.args.get("show", type=int),
        "witch": witch,
        "sheet": preview.sheet,
        "rubric": editing.reader.rubric,
        "card": next(iter(preview.deck.published.card_set.cards), None),
        "ledger": preview.deck.published.ledgers.get(editing.file.id),
        "face": preview.face and studio.keep_face(preview.face),
        "is_built": preview.is_built,
        "problems": _by_claim(editing, preview.problems),
        "suggestions_note": studio.suggestions_note,
        "pictures": card_forms.pictures_for(editing),
        "families": [(name, family.title) for name, family in FAMILIES.items()],
        "parameters": card_forms.parameters_of(witch.power),
        "name_proposals": proposals(witch, preview.sheet.snapshots.values(), records.settings),
        "codename_id": id_for(witch.name),
        "details": card_forms.details_of(editing),
        "publishing": publishing_forms.publishing_of(editing),
        "corrections": zip(correction_keys(witch), witch.corrections, strict=True),
        "values_of": claim_forms.values_of,
        "claim_controls": claim_forms.CONTROLS,
        "cited_sources": import_forms.cited_sources(witch),
        "mend_at": partial(_mend_at, editing),
        **balance_forms.balance_view(studio, editing, records),
    }


def _mend_at(editing: Editing, problem: Problem) -> str:
    """A link to the control that mends the problem, or else to the file as text."""
    document = editing.file.document
    places = (at for at, place in document.places.items() if place == problem.place)
    control = control_for(max(places, key=len, default=()))
    return f"#{control}" if control else url_for("file.page", name=document.file)


def _by_claim(editing: Editing, problems: list[Problem]) -> dict[int | None, list[Problem]]:
    """The problems by claim's index. Those about no one claim are under None."""
    places = editing.file.document.places
    owners = {place: int(at[1]) for at, place in places.items() if at[0:1] == ("claims",) and at[1:]}
    grouped: dict[int | None, list[Problem]] = defaultdict(list)
    for problem in problems:
        # The empty space for the card already says so.
        if "she has no verified claim" not in problem.message:
            grouped[owners.get(problem.place)].append(problem)
    return grouped
