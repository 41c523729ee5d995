"""The cards that matches are dealt from."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import DEALT, OMEN_KINDS, Omen
from pipeline.games.duel.rules.fighter import Fighter, affinity_bonuses

FULL_DEAL = 2 * DEALT
SMALLEST_DECK = 6


class Deal(NamedTuple):
    """All the luck in a match."""

    omen: Omen
    first_leader: int
    hands: tuple[tuple[Card, ...], tuple[Card, ...]]
    trade_seed: int = 0


def copies_needed(deck_size: int) -> int:
    """How many times a deck must be printed to deal a match."""
    return ceil(FULL_DEAL / deck_size)


class Pack:
    """Make one and use it for many matches: it remembers its Fighters."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(sorted(cards, key=lambda card: card.id))
        for first, second in pairwise(self.cards):
            if first.id == second.id:
                raise ValueError(f'two cards have the id "{first.id}"')
        if len(self.cards) < SMALLEST_DECK:
            raise ValueError(f"a duel needs {SMALLEST_DECK} Witches, and this deck has {len(self.cards)}")
        self.copies = copies_needed(len(self.cards))
        # Moves name cards by id, so each copy has its own. An id is a file's name, and never has a slash.
        repeats = [
            (card.model_copy(update={"id": f"{card.id}/{number}"}) if number > 1 else card, card.id)
            for number in range(1, self.copies + 1)
            for card in self.cards
        ]
        self.with_copies = tuple(card for card, _ in repeats)
        self.original_id = {card.id: original for card, original in repeats}
        self._fighters: dict[tuple[str, int], Fighter] = {}

    def deal(self, seed: int | str, guest: str | None = None) -> Deal:
        """`guest` is the id of a card that player 0 is sure to be dealt."""
        luck = Random(str(seed))  # As numbers, 7 and -7 would be one seed.
        kind = luck.choice(OMEN_KINDS)
        omen = Omen(kind, luck.choice(ATTRIBUTES) if kind == "silence" else None)
        first_leader = luck.randrange(2)
        cards = luck.sample(self.with_copies, FULL_DEAL)
        if guest is not None and all(card.id != guest for card in cards[:DEALT]):
            wanted, displaced = next(card for card in self.cards if card.id == guest), cards[0]
            cards = [wanted, *(displaced if card is wanted else card for card in cards[1:])]
        return Deal(omen, first_leader, (tuple(cards[:DEALT]), tuple(cards[DEALT:])), luck.getrandbits(32))

    def fighter(self, card: Card, bonus: int) -> Fighter:
        key = (card.id, bonus)
        if key not in self._fighters:
            self._fighters[key] = Fighter(card, bonus)
        return self._fighters[key]

    def with_bonuses(self, kept: Sequence[Card]) -> tuple[Fighter, ...]:
        return tuple(map(self.fighter, kept, affinity_bonuses(kept)))
