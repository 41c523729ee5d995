"""The list of Witches, and what concerns the whole deck."""

from collections import Counter
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from pipeline.core.problems import ArgumentError
from pipeline.core.text.folding import fold
from pipeline.deck.loading import load_deck
from pipeline.deck.scoring import ScoredDeck
from pipeline.desk import new_witch
from pipeline.desk.reader import ClaimReader
from pipeline.desk.studio.forms import FormError, checked, typed
from pipeline.desk.studio.responding import carry_out
from pipeline.desk.studio.state import current_studio
from pipeline.desk.upkeep.removing import removed_ids
from pipeline.desk.worksheet import Worksheet
from pipeline.jobs.comparing import errata_to_download
from pipeline.jobs.printing import pdf_to_download
from pipeline.jobs.release import fault_in_name, release_deck
from pipeline.records.witch import Witch
from pipeline.render.print import typesetter
from pipeline.render.print.options import PrintOptions

pages = Blueprint("deck", __name__)

_CARD_FONT = Path(typesetter.__file__).parent / "fonts" / "LeagueSpartan-Bold.otf"


@pages.route("/", methods=["GET", "POST"])
def witches() -> ResponseReturnValue:
    studio, made = current_studio(), []

    def make() -> list[str]:
        name = checked("name", new_witch.checked_line)
        witch_id = checked("id", lambda given: new_witch.checked_id(given or new_witch.id_for(name)))
        epithet = checked("epithet", new_witch.checked_line)
        rating = checked("rating", new_witch.checked_rating)
        made.append(new_witch.make_witch(studio.root, witch_id, name, epithet, rating).id)
        return []

    with studio.lock:
        notice, status = carry_out({"new": make, "release": _release})
        if made:
            return redirect(url_for("witch.page", witch_id=made[0]), 303)
        stamp, deck = studio.stamp(), studio.deck()
        to_review = _queue_lengths(deck, studio.reader())
    query = request.args.get("q", "")
    files = {document.file for document in deck.documents.values()}
    found = {name: doc for name, doc in deck.documents.items() if _matches(query, name, doc.record, deck)}
    page = render_template(
        "witches.html.j2",
        notice=notice,
        stamp=stamp,
        deck=deck.published,
        on_file=len(deck.documents),
        has_removed=bool(removed_ids(studio.root)),
        query=query,
        found=found,
        to_review=to_review,
        troubles=Counter((problem.place.file, problem.severity) for problem in deck.problems),
        problems=[problem for problem in deck.problems if problem.place.file not in files],
    )
    return page, status


@pages.get("/stamp")
def stamp() -> Response:
    return Response(current_studio().stamp(), mimetype="text/plain")


@pages.get("/faces/<name>.svg")
def face(name: str) -> Response:
    svg = current_studio().faces.get(name) or abort(404)
    return Response(svg, mimetype="image/svg+xml", headers={"Cache-Control": "private, max-age=86400"})


@pages.get("/card-font.otf")
def card_font() -> Response:
    return send_file(_CARD_FONT, mimetype="font/otf")


@pages.get("/print-and-play.pdf")
def whole_pdf() -> Response:
    with current_studio().lock:
        return download(pdf_to_download(load_deck(current_studio().root), PrintOptions()))


@pages.get("/errata-<name>.pdf")
def errata(name: str) -> Response:
    with current_studio().lock:
        try:
            return download(errata_to_download(current_studio().root, name))
        except ArgumentError:
            abort(404)


def download(pdf: bytes) -> Response:
    return Response(pdf, mimetype="application/pdf", headers={"Content-Disposition": "attachment"})


def _release() -> list[str]:
    if fault := fault_in_name(name := typed("name")):
        raise FormError(fault, "name")
    deck = release_deck(current_studio().root, name)
    cards = len(deck.published.card_set.cards)
    return [f"Released {name}, and built. Cards: {cards}. Commit editions/ and cards/."]


def _queue_lengths(deck: ScoredDeck, reader: ClaimReader) -> Counter[str]:
    lengths = Counter[str]()
    for witch_id, document in deck.documents.items():
        if document.record and any(claim.status == "draft" for claim in document.record.claims):
            lengths[witch_id] = Worksheet(document.record, reader, {}).queue_length
    return lengths


def _matches(query: str, witch_id: str, witch: Witch | None, deck: ScoredDeck) -> bool:
    if not query:
        return True
    texts = [
        witch_id,
        deck.published.ledgers[witch_id].affinity if witch_id in deck.published.ledgers else "",
    ]
    if witch:
        texts += [witch.name, witch.epithet, *((witch.power.name, witch.power.family) if witch.power else ())]
        texts += (claim.text for claim in witch.claims if claim.status != "dismissed")
    searched = fold(" ".join(texts))[0].casefold()
    return all(word in searched for word in fold(query)[0].casefold().split())
