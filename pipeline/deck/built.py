"""Reads `cards/` as the last build left it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.files import is_inside
from pipeline.core.problems import DeckError
from pipeline.games.duel.cards import CardSet
from pipeline.games.duel.deckfile import read_card_set
from pipeline.score.ledger import Ledger


@dataclass(frozen=True)
class Cards:
    card_set: CardSet
    ledgers: Mapping[str, Ledger]


def read_built(root: Path) -> Cards | None:
    """What `cards/` holds, or None if any of it is missing or damaged."""

    def read(name: str) -> bytes:
        path = root / "cards" / name
        return path.read_bytes() if is_inside(path, root) and path.is_file() else b""

    try:
        card_set = read_card_set(root)
        ids = [card.id for card in card_set.cards]
        return Cards(
            card_set, {each: Ledger.model_validate_json(read(f"arithmetic/{each}.json")) for each in ids}
        )
    except (OSError, ValueError, DeckError):
        return None
