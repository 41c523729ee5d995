"""Which faces differ from those of a git revision, so that only they need printing again."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pipeline.core.git import RevisionError, deck_at
from pipeline.core.problems import DeckError
from pipeline.deck.editions.numbering import replacements
from pipeline.deck.scoring import ScoredDeck
from pipeline.render.print.design import read_sources
from pipeline.render.print.face_data import Face, describe, fingerprint


def changed_since(deck: ScoredDeck, revision: str, load: Callable[[Path], ScoredDeck]) -> tuple[str, ...]:
    """The ids of new Witches, and of those whose words, numbers, art, template or fonts have changed."""
    if edition := deck.edition(revision):
        return replacements(deck, edition)
    with deck_at(deck.root, revision) as root:
        try:
            before = _fingerprints(load(root), as_committed=True) if (root / "claims").is_dir() else {}
        except DeckError as error:
            first = deck.mask.problem(next(p for p in error.problems if p.severity == "error"))
            raise RevisionError(
                f"the deck had errors at {revision} ({first}); choose another revision"
            ) from None
    return tuple(witch_id for witch_id, now in _fingerprints(deck).items() if before.get(witch_id) != now)


def _fingerprints(deck: ScoredDeck, *, as_committed: bool = False) -> dict[str, str]:
    design = read_sources(deck.root).digest("faces.typ")
    committed = _counted_otherwise(deck) if as_committed else {}
    faces = (describe(deck, card) | committed.get(card.id, {}) for card in deck.card_set.cards)
    return {face["id"]: design + fingerprint(deck, face) for face in faces}


def _counted_otherwise(deck: ScoredDeck) -> dict[str, Face]:
    """If another version's rubric made the committed cards, theirs are the numbers that were printed."""
    try:
        built: Any = json.loads((deck.root / "cards" / "deck.json").read_bytes())
        if built["rubric"]["digest"] == deck.card_set.rubric.digest:
            return {}
        return {card["id"]: {key: card[key] for key in ("attributes", "affinity")} for card in built["cards"]}
    except (OSError, ValueError, LookupError, TypeError):
        return {}
