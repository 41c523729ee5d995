"""Freezes a deck as an edition."""

import re
from pathlib import Path

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.deck.editions.folder import edition_bytes, file_of
from pipeline.deck.editions.numbering import next_edition
from pipeline.deck.scoring import Deck
from pipeline.jobs.build import build_deck, check_deck
from pipeline.render.output import Output
from pipeline.render.print.options import chosen_cards
from pipeline.render.writer import deliver, locked
from pipeline.score.edition import EDITION_NAME


def fault_in_name(name: str) -> str | None:
    if not re.fullmatch(EDITION_NAME, name):
        return "use up to 12 of A to Z, digits, dots and hyphens, such as First or 2026.1"
    if name.upper() in ("HEAD", "REVISED"):
        return "HEAD is git's, and Revised marks a card that is in no edition; choose another"
    return None


def release_deck(root: Path, name: str) -> Deck:
    """Writes the edition, then builds so that the cards name it. If the build fails, nothing is released."""
    with locked(root):  # Otherwise two releases at once could give out the same collector number.
        deck = check_deck(root)
        if taken := deck.published.edition(name):
            message = "this edition is already released, and never changes; give the new one another name"
            raise DeckError([Problem(Place(file_of(taken.name)), message)])
        chosen_cards(deck.published)  # Refuses a deck with no cards.
        edition = Output.of_file(file_of(name), edition_bytes(next_edition(deck.published, name)))
        (path,) = deliver(root, deck.secrets, [edition]).paths
        try:
            return build_deck(root)
        except BaseException:
            path.unlink()
            raise
