"""What the face template is told about a card, and what is said to the editor when it cannot be shown."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.deck.page_names import address_of
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.print.art import UnreadableArtError, prepare_art
from pipeline.render.print.missing_letters import code_points, letters, missing_letters
from pipeline.render.print.qr_code import qr_code
from pipeline.render.print.sigil import sigil
from pipeline.render.print.typesetter import Typesetter

Face = dict[str, Any]
Fault = dict[str, Any]  # id, field, kind and value, as templates/press/parts.typ leaves them.

_FIELD_NAMES = {"power.name": "power's name", "power": "power's text", "reference": "arithmetic's address"}


def describe(deck: PublishedDeck, card: Card) -> Face:
    """All that a face says. Nothing in it depends on another card, so one edit changes one card."""
    full, short, link = f"Form SH-3, file {card.id}", "Form SH-3", None
    if url := deck.settings.arithmetic_url:
        full, link = address_of(card, url)
        short = url.removeprefix("https://").partition("#")[0]
    power = card.power and {"name": card.power.name, "family": card.power.family, "text": card.power.text}
    return {
        **card.model_dump(include={"id", "name", "epithet", "affinity", "attributes", "fictional"}),
        "power": power,
        "edition": card.number and f"{card.edition or 'Revised'} · No. {card.number}",
        "reference": [f"Arithmetic: {full}", f"Arithmetic: {short}"],
        "has_address": bool(url),
        "link": link,
    }


def fingerprint(deck: PublishedDeck, face: Face) -> str:
    """A hash of what a face says, and of its art's bytes."""
    written = deck.art.get(face["id"])
    art = (deck.root / written).read_bytes() if written else b""
    return hashlib.sha256(json.dumps(face, sort_keys=True).encode() + art).hexdigest()


def prepare_faces(
    typesetter: Typesetter, deck: PublishedDeck, cards: Sequence[Card], art_side: int
) -> tuple[list[Face], list[Fault]]:
    """Hands the art to the typesetter, and puts a question mark for each letter that no font has."""
    faces = [describe(deck, card) for card in cards]
    unreadable = []
    for card, face in zip(cards, faces, strict=True):
        face["sigil"], face["art"] = sigil(card), None
        face["qr"] = face["link"] and qr_code(face["link"])
        if written := deck.art.get(card.id):
            try:
                art = prepare_art(typesetter, (deck.root / written).read_bytes(), art_side)
            except UnreadableArtError as error:
                message = (
                    f'the art of {card.name}, "{written}", {error}; save it again as PNG, JPEG or plain SVG'
                )
                unreadable.append(Problem(deck.places[card.id]["art"], message))
                continue
            file = f"/.art/{hashlib.sha256(art.data).hexdigest()}.{art.suffix}"
            typesetter.add(file[1:], art.data)
            face["art"] = {"file": file, "pixels": art.pixels}
    if unreadable:
        raise DeckError(unreadable)
    return faces, _replace_missing(typesetter, faces)


def problems_of(
    deck: PublishedDeck, faults: Iterable[Fault], severity: Literal["error", "warning"]
) -> list[Problem]:
    """`severity` is that of text that cannot be shown as typed. Coarse art is only ever a warning."""
    problems = set()
    names = {card.id: card.name for card in deck.card_set.cards}
    for fault in faults:
        field, value = fault["field"], fault["value"]
        if field == "title":
            message = f"the title does not fit the cover; shorten it to about {value} characters"
            problems.add(Problem(Place("deck.yaml"), message, severity))
        if fault["id"] not in names:  # The fault is in no Witch's card, so there is no file to point to.
            continue
        name = names[fault["id"]]
        what = f"the {_FIELD_NAMES.get(field, field)} of {name if len(name) <= 40 else name[:40] + '…'}"
        places = deck.places[fault["id"]]
        place = places.get(field, places["name"])
        if field == "reference":
            what, place = '"arithmetic_url"', Place("deck.yaml")
        if fault["kind"] == "resolution":
            fix = f"use a picture of at least {value[1]} × {value[2]} pixels"
            problems.add(
                Problem(place, f"{what} prints at {value[0]:.0f} dpi, and will look coarse; {fix}", "warning")
            )
        elif fault["kind"] == "overflow":
            room = value - len("Arithmetic: ") if field == "reference" else value
            fix = f"shorten it to about {room} characters"
            problems.add(Problem(place, f"{what} does not fit the card, even at 6.5 pt; {fix}", severity))
        else:
            shown = ", ".join(f'"{letter}" ({code_points(letter)})' for letter in value[:5])
            fix = "remove it, or put a font that has it in the deck's fonts/ folder"
            problems.add(Problem(place, f"{what} holds {shown}, which no font has; {fix}", severity))
    return sorted(problems)


def _replace_missing(typesetter: Typesetter, faces: list[Face]) -> list[Fault]:
    slots: list[tuple[Face, str, Any, str | int]] = []
    for face in faces:
        slots += [(face, "name", face, "name"), (face, "epithet", face, "epithet")]
        slots += [(face, "reference", face["reference"], index) for index in (0, 1)]
        slots += [(face, "power.name", face["power"], "name")] if face["power"] else []
    missing = missing_letters(typesetter, (holder[key] for _, _, holder, key in slots))
    faults = []
    for face, field, holder, key in slots if missing else ():
        typed = letters(holder[key])
        if not (absent := sorted(missing.intersection(typed))):
            continue
        if key == 0:  # The id cannot be printed, but the short reference does without it.
            holder[0] = holder[1]
            typed = letters(holder[0])
        else:
            faults.append({"id": face["id"], "field": field, "kind": "missing", "value": absent})
        holder[key] = "".join("?" if letter in missing else letter for letter in typed)
    return faults
