"""The page on which an editor asks a language model for a second opinion."""

import os
import threading
from functools import partial

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from pipeline.core.problems import DeckError
from pipeline.desk.editing import Editing
from pipeline.desk.opinion.consulting import Consultation
from pipeline.desk.opinion.endpoint import MODEL_VARIABLE, URL_VARIABLE, Endpoint, EndpointError, endpoint_at
from pipeline.desk.studio.forms import FormError, checked, typed
from pipeline.desk.studio.responding import carry_out, notice_of
from pipeline.desk.studio.state import Studio, current_studio

pages = Blueprint("opinion", __name__)
_BUSY = "Asking"  # How the status begins for as long as a server is being asked.


@pages.route("/witches/<witch_id>/opinion", methods=["GET", "POST"])
def page(witch_id: str) -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        editing = studio.editing(witch_id)
        actions = {"take-answer": partial(_take, editing), "ask": partial(_start_asking, studio, editing)}
        notice, status = carry_out(actions)
        stamp, rubric = studio.stamp(), editing.reader.rubric
        consultation, asking = Consultation(editing.file, rubric), studio.asking.get(editing.file.id, "")
    html = render_template(
        "opinion.html.j2",
        notice=notice,
        stamp=stamp,
        file=editing.file,
        consultation=consultation,
        prompts=[part.prompt(rubric) for part in consultation.parts_to_paste()],
        asking=asking,
        is_busy=asking.startswith(_BUSY),
        address=os.environ.get(URL_VARIABLE, ""),
        model=os.environ.get(MODEL_VARIABLE, ""),
    )
    return html, status


def _take(editing: Editing) -> list[str]:
    consultation = Consultation(editing.file, editing.reader.rubric)
    checked("answer", lambda text: consultation.take_pasted(text, typed("by")))
    return _add_drafts(editing, consultation)


def _start_asking(studio: Studio, editing: Editing) -> list[str]:
    if not typed("model"):
        raise FormError("Say which of the server's models to ask", "model")
    # The key is for the server that was named with it, and goes to no address typed here.
    is_keyed = typed("address") == os.environ.get(URL_VARIABLE, "").strip()
    endpoint = checked("address", lambda address: endpoint_at(address, typed("model"), with_key=is_keyed))
    if not studio.asking.get(editing.file.id, "").startswith(_BUSY):
        studio.asking[editing.file.id] = f"{_BUSY} {endpoint.model} at {endpoint.where}."
        consultation = Consultation(editing.file, editing.reader.rubric)
        threading.Thread(target=_ask, args=(studio, editing, consultation, endpoint), daemon=True).start()
    return []


def _ask(studio: Studio, editing: Editing, consultation: Consultation, endpoint: Endpoint) -> None:
    """It takes minutes, so the editor's work goes on meanwhile."""
    witch_id, said = editing.file.id, []
    try:
        try:
            consultation.ask(endpoint)
        except EndpointError as error:
            said.append(f"Stopped, because {error}. Every answer so far is saved; press Send to go on.")
        with studio.lock:
            editing.reread()
            said += _add_drafts(editing, consultation)
    except (DeckError, OSError) as error:
        said += notice_of(error).lines
    finally:
        studio.asking[witch_id] = " ".join(said)


def _add_drafts(editing: Editing, consultation: Consultation) -> list[str]:
    before = len(editing.file.witch.claims)
    editing.save("added the second opinion's drafts", consultation.new_drafts(editing.file))
    return consultation.account(len(editing.file.witch.claims) - before)
