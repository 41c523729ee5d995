"""One Witch's card and arithmetic, by the same code as a build, without scoring the rest of the deck."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pipeline.core.problems import DeckError, Problem
from pipeline.deck.editions.folder import read_editions
from pipeline.deck.editions.linking import with_editions
from pipeline.deck.scoring import ScoredDeck, score_deck
from pipeline.desk.editing import Editing
from pipeline.desk.worksheet import Worksheet
from pipeline.games.duel.deckfile import read_card_set
from pipeline.records.deck import Records
from pipeline.render.site.faces import face_svgs


class Preview(NamedTuple):
    sheet: Worksheet
    deck: ScoredDeck  # Of this card alone.
    face: bytes | None
    problems: list[Problem]

    @property
    def is_built(self) -> bool:
        """Whether cards/deck.json has this card as it now is."""
        with suppress(DeckError):
            return set(self.deck.published.card_set.cards) <= set(
                read_card_set(self.deck.published.root).cards
            )
        return False


def preview_of(editing: Editing, records: Records) -> Preview:
    """`records` are the whole deck's, since any Witch's list of names masks every card."""
    file, reader = editing.file, editing.reader
    problems = [*file.document.problems]
    sheet = editing.sheet(problems)
    # A card that is held back or withdrawn is shown as it would be, since its editor is still at work on it.
    update: dict[str, str | None] = {"status": "published"}
    if any(problem.severity == "error" for problem in file.document.problems):
        update["art"] = None  # It is missing, so the sigil stands in.
    witches = records.witches | {file.id: replace(file.document, record=file.witch.model_copy(update=update))}
    problems += (problem for problem in records.problems if not problem.place.file.startswith("claims"))
    records = Records(records.settings, witches, problems)
    deck = score_deck(file.root, records, reader.rubric, reader.findings, sheet.snapshots, only=file.id)
    deck = with_editions(deck, [edition.of_one(file.id) for edition in read_editions(file.root, [], witches)])
    try:
        faces, faults = face_svgs(deck.published)
    except DeckError as error:
        faces, faults = {}, list(error.problems)
    others = {document.file for document in witches.values()} - {file.document.file}
    own = tuple(problem for problem in deck.problems if problem.place.file not in others)
    return Preview(sheet, replace(deck, problems=own), faces.get(file.id), [*own, *faults])
