"""The pages for rechecking, renaming and removing a Witch, and for bringing one back."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, current_app, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from pipeline.core.problems import ArgumentError
from pipeline.desk.editing import Editing
from pipeline.desk.importing import file_drafts, sift
from pipeline.desk.new_witch import checked_id, id_for
from pipeline.desk.studio.forms import ChangedElsewhereError, FormError, checked, position_of, typed
from pipeline.desk.studio.identity import claim_keys
from pipeline.desk.studio.import_forms import given_pages
from pipeline.desk.studio.responding import Action, carry_out
from pipeline.desk.studio.state import current_studio
from pipeline.desk.upkeep import rechecking
from pipeline.desk.upkeep.captures import cited_sources
from pipeline.desk.upkeep.removing import remove_witch, removed_ids, restore_witch
from pipeline.desk.upkeep.renaming import rename_witch

pages = Blueprint("upkeep", __name__)


class _Findings(NamedTuple):
    """The result of a Witch's last recheck. Claims are known by key, since the file may change meanwhile."""

    result: rechecking.Recheck
    keys: list[str]  # One for each of the result's claims.
    new: list[str]


@pages.route("/witches/<witch_id>/upkeep", methods=["GET", "POST"])
def page(witch_id: str) -> ResponseReturnValue:
    studio, onward = current_studio(), []

    def rename() -> None:
        new_id = checked("id", lambda given: checked_id(given or id_for(editing.file.witch.name)))
        onward.append(url_for("witch.page", witch_id=rename_witch(editing.file, new_id).file.id))

    def remove() -> list[str]:
        account = remove_witch(editing.file)
        onward.extend([] if editing.file.path.exists() else [url_for("upkeep.removed")])
        return account

    with studio.lock:
        editing = studio.editing(witch_id)
        actions: dict[str, Action] = {
            "recheck": partial(_recheck, editing),
            "keep": partial(_decide, editing, keeps=True),
            "retract": partial(_decide, editing, keeps=False),
            "undo": lambda: [f"Undone: {done}." if (done := editing.undo()) else "There is nothing to undo."],
            "rename": rename,
            "remove": remove,
            "restore": lambda: [restore_witch(studio.root, editing.file.id)],
        }
        notice, status = carry_out(actions)
        if onward:
            return redirect(onward[0], 303)
        editing.reread()
        witch = editing.file.witch
        return render_template(
            "upkeep.html.j2",
            notice=notice,
            stamp=studio.stamp(),
            file=editing.file,
            editing=editing,
            witch=witch,
            is_released=any(editing.file.id in each.ledgers for each in studio.deck().published.editions),
            codename_id=id_for(witch.name),
            sources=[(key, key) for key in cited_sources(witch)],
            findings=_findings().get(editing.file.path),
            claims=dict(zip(claim_keys(witch), witch.claims, strict=True)),
        ), status


@pages.route("/removed", methods=["GET", "POST"])
def removed() -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        notice, status = carry_out({"restore": lambda: [restore_witch(studio.root, typed("id"))]})
        if typed("do") == "restore" and not notice.is_bad:
            return redirect(url_for("witch.page", witch_id=typed("id")), 303)
        ids = removed_ids(studio.root)
        return render_template("removed.html.j2", notice=notice, stamp=studio.stamp(), ids=ids), status


def _findings() -> dict[Path, _Findings]:
    findings: dict[Path, _Findings] = current_app.extensions.setdefault("rechecks", {})
    return findings


def _recheck(editing: Editing) -> list[str]:
    file, given = editing.file, given_pages()
    try:
        result = rechecking.recheck(file, given, editing.reader, [typed("source")] if typed("source") else [])
    except ArgumentError as error:
        raise FormError(str(error), "source") from None
    sifted, keys = sift(given, file, editing.reader, keep_all=False), claim_keys(file.witch)
    editing.record("rechecked a page", file_drafts(file, sifted, date.today()).file)
    rechecking.unmark_returned(editing, result)
    new, g.focus = rechecking.new_words(result, sifted), "findings"
    _findings()[file.path] = _Findings(result, [keys[each.position] for each in result.claims], new)
    return [f"Rechecked: {result.summary}, {len(new)} new."]


def _decide(editing: Editing, *, keeps: bool) -> list[str]:
    position = position_of(typed("claim"), claim_keys(editing.file.witch))
    if position is None or editing.claim(position).status != "verified":
        raise ChangedElsewhereError("This claim was changed elsewhere")
    (rechecking.keep if keeps else rechecking.retract)(editing, position, date.today())
    return [f"Saved: {editing.last_done}."]
