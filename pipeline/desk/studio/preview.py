"""One Witch's card and arithmetic, by the same code as a build, without reading the rest of the deck."""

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
from pipeline.records.deck import Records, read_optional
from pipeline.records.settings import Settings
from pipeline.render.site.faces import face_svgs


class Preview(NamedTuple):
    sheet: Worksheet
    deck: ScoredDeck  # Of her alone.
    face: bytes | None
    problems: list[Problem]

    @property
    def is_built(self) -> bool:
        """Whether cards/deck.json has her card as it now is."""
        with suppress(DeckError):
            return set(self.deck.published.card_set.cards) <= set(
                read_card_set(self.deck.published.root).cards
            )
        return False


def preview_of(editing: Editing) -> Preview:
    file, reader = editing.file, editing.reader
    settings = read_optional(file.root, "deck", Settings)
    problems = [*settings.problems, *file.document.problems]
    sheet = editing.sheet(problems)
    # One who is held back or withdrawn is shown as she would be, since her editor is still at work on her.
    document = replace(file.document, record=file.witch.model_copy(update={"status": "published"}))
    records = Records(settings.record or Settings(), {file.id: document}, problems)
    deck = score_deck(file.root, records, reader.rubric, reader.findings, sheet.snapshots)
    deck = with_editions(
        deck, [edition.of_one(file.id) for edition in read_editions(file.root, [], records.witches)]
    )
    try:
        faces, faults = face_svgs(deck.published)
    except DeckError as error:
        faces, faults = {}, list(error.problems)
    return Preview(sheet, deck, faces.get(file.id), [*deck.problems, *faults])
