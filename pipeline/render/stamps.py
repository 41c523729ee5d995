"""Short hashes of all that an output is made from. An output is current while its stamp is the deck's."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from pipeline.core.files import is_inside
from pipeline.core.version import __version__
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import CardSet


def current_stamps(deck: PublishedDeck) -> frozenset[str]:
    return frozenset({deck_stamp(deck), cards_stamp(deck.root, deck.card_set)})


def deck_stamp(deck: PublishedDeck) -> str:
    """For a printout or an export."""
    models = (deck.settings, deck.card_set, *deck.ledgers.values(), *deck.withdrawn.values(), *deck.editions)
    texts = [*(model.model_dump_json() for model in models), repr(deck.art)]
    looks = [*(deck.root / name for name in deck.art.values()), *(deck.root / "fonts").rglob("*")]
    return _stamp(deck.root, texts, looks)


def cards_stamp(root: Path, card_set: CardSet) -> str:
    """For the balance page, which knows the cards alone. A release changes nothing that it shows."""
    cards = card_set.model_dump_json(exclude={"rubric": True, "cards": {"__all__": {"number", "edition"}}})
    return _stamp(root, [cards], [])


def _stamp(root: Path, texts: Iterable[str], files: list[Path]) -> str:
    digest = hashlib.sha256("\0".join([__version__, *texts]).encode())
    for path in sorted({*files, *(root / "templates").rglob("*")}):
        if path.is_file() and is_inside(path, root):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
