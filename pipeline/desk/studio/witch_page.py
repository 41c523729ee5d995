"""One Witch's page: her claims, her forms, and her card as they make it."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from pipeline.core.problems import Problem, raise_on_errors
from pipeline.desk.editing import Editing
from pipeline.desk.name_proposals import proposed_names
from pipeline.desk.studio import card_forms, claim_forms, publishing_forms
from pipeline.desk.studio.deck_pages import download
from pipeline.desk.studio.playtest import pack_of
from pipeline.desk.studio.preview import preview_of
from pipeline.desk.studio.responding import Action, carry_out, typed
from pipeline.desk.studio.simulation import Simulation
from pipeline.desk.studio.state import Studio, current_studio
from pipeline.desk.witch_file import ChangedOnDiskError
from pipeline.games.balance.targets import KEEP, WIN
from pipeline.games.duel.powers import FAMILIES
from pipeline.jobs.printing import pdf_to_download
from pipeline.render.print.options import PrintOptions

pages = Blueprint("witch", __name__)

_Edit = Callable[[Editing], list[str] | None]
_EDITS: dict[str, _Edit] = {
    "import": claim_forms.import_page,
    "add-claim": claim_forms.add_claim,
    "status": claim_forms.set_status,
    "add-signal": claim_forms.add_signal,
    "strike-signal": claim_forms.strike_signal,
    "testimonial": claim_forms.toggle_testimonial,
    "amend": claim_forms.amend_claim,
    "dismiss-drafts": claim_forms.dismiss_drafts,
    "details": card_forms.save_details,
    "power": card_forms.save_power,
    "art": card_forms.save_art,
    "second": claim_forms.second_claim,
    "retraction": claim_forms.explain_retraction,
    "publishing": publishing_forms.save_publishing,
    "mask-name": publishing_forms.mask_name,
    "correction": publishing_forms.add_correction,
    "reply": publishing_forms.save_reply,
    "undo": lambda editing: [
        f"Undone: {undone}." if (undone := editing.undo()) else "There is nothing to undo."
    ],
}


@pages.route("/witches/<witch_id>", methods=["GET", "POST"])
def page(witch_id: str) -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        editing = studio.editing(witch_id, afresh=request.method != "POST")
        actions: dict[str, Action] = {name: partial(_edit, editing, edit) for name, edit in _EDITS.items()}
        notice, status = carry_out(actions | {"balance": partial(_simulate, studio)})
        stamp = studio.stamp()
        if editing.is_stale():
            editing.reread()
        context: dict[str, Any] = {"notice": notice, "stamp": stamp, "file": editing.file}
        if editing.file.document.record is None:
            return render_template("broken.html.j2", **context), status
        is_finished = typed("do") == "amend" and not notice.is_bad
        context["editing"] = None if is_finished else request.args.get("edit", type=int)
        context["shown"] = request.args.get("show", type=int)
        return render_template("witch.html.j2", **context, **_view(studio, editing)), status


@pages.get("/witches/<witch_id>/card/<name>.pdf")
def pdf(witch_id: str, name: str) -> Response:
    """`name` is only for the browser, which saves the file under it."""
    studio = current_studio()
    with studio.lock:
        editing = studio.editing(witch_id)
        deck = preview_of(editing).deck
        raise_on_errors(deck.problems)
        deck = replace(deck, secrets=studio.deck().secrets)  # A preview knows only one Witch's secrets.
        return download(pdf_to_download(deck, PrintOptions(only=(editing.file.id,))))


def _edit(editing: Editing, edit: _Edit) -> list[str]:
    before = editing.file
    if typed("revision") != before.revision:
        raise ChangedOnDiskError(before.document.file)
    return edit(editing) or ["Nothing changed." if editing.file is before else f"Saved: {editing.last_done}."]


def _simulate(studio: Studio) -> list[str]:
    if studio.simulation is None or studio.simulation.report:
        studio.simulation = Simulation(pack_of(studio.deck().published))
    return []


def _view(studio: Studio, editing: Editing) -> dict[str, Any]:
    preview, witch = preview_of(editing), editing.file.witch
    return {
        "witch": witch,
        "sheet": preview.sheet,
        "rubric": editing.reader.rubric,
        "card": next(iter(preview.deck.published.card_set.cards), None),
        "ledger": preview.deck.published.ledgers.get(editing.file.id),
        "face": preview.face and studio.keep_face(preview.face),
        "is_built": preview.is_built,
        "problems": _by_claim(editing, preview.problems),
        "last_done": editing.last_done,
        "suggestions_note": studio.suggestions_note,
        "pictures": card_forms.pictures_in(studio.root),
        "families": FAMILIES,
        "parameters": card_forms.parameters_of(witch.power),
        "proposed_names": proposed_names(witch, preview.sheet.snapshots.values()),
        "can_second": editing.can_second,
        "claim_controls": claim_forms.CONTROLS,
        "simulation": studio.simulation,
        "targets": {"win": WIN, "keep": KEEP},
    }


def _by_claim(editing: Editing, problems: list[Problem]) -> dict[int | None, list[Problem]]:
    """Under None are those that concern no one claim."""
    places = editing.file.document.places
    owners = {place: at[1] for at, place in places.items() if at[1:] and isinstance(at[1], int)}
    grouped: dict[int | None, list[Problem]] = defaultdict(list)
    for problem in problems:
        if "she has no verified claim" not in problem.message:  # The space for her card says so.
            grouped[owners.get(problem.place)].append(problem)
    return grouped
