"""Which faces differ from those of an edition or a git revision, so that only they need printing again."""

from contextlib import suppress

from pipeline.core.git import RevisionError, deck_at
from pipeline.core.problems import ArgumentError, DeckError
from pipeline.deck.diff.earlier import deck_as_it_was, is_by_another_version
from pipeline.deck.editions.numbering import replacements
from pipeline.deck.privacy.mask import Mask
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.deckfile import read_card_set
from pipeline.render.print.design import read_sources
from pipeline.render.print.face_data import Face, describe, fingerprint


def changed_since(deck: PublishedDeck, revision: str, mask: Mask) -> tuple[str, ...]:
    """The ids of new cards, and of those whose words, numbers, art, template or fonts have changed."""
    if edition := deck.edition(revision):
        return replacements(deck, edition)
    before = {}
    try:
        with deck_at(deck.root, revision) as root:
            if (root / "claims").is_dir():
                earlier = deck_as_it_was(root, revision, mask)
                before = _fingerprints(earlier, _numbers_as_printed(earlier))
    except (RevisionError, DeckError) as error:
        raise ArgumentError("--since", mask.text(str(error))) from None
    return tuple(key for key, now in _fingerprints(deck, {}).items() if before.get(key) != now)


def _fingerprints(deck: PublishedDeck, overrides: dict[str, Face]) -> dict[str, str]:
    design = read_sources(deck.root).digest("faces.typ")
    faces = (describe(deck, card) | overrides.get(card.id, {}) for card in deck.card_set.cards)
    return {face["id"]: design + fingerprint(deck, face) for face in faces}


def _numbers_as_printed(deck: PublishedDeck) -> dict[str, Face]:
    """The numbers in the committed `cards/`, if another version's rubric made them: those were printed."""
    with suppress(DeckError, OSError):
        built = read_card_set(deck.root)
        if is_by_another_version(built.rubric, deck.card_set.rubric):
            return {card.id: card.model_dump(include={"attributes", "affinity"}) for card in built.cards}
    return {}
