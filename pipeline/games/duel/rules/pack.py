"""The cards that matches are dealt from."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import DEALT, OMEN_KINDS, Omen
from pipeline.games.duel.rules.fighter import Fighter, affinity_bonuses

SMALLEST_PACK = 2 * DEALT


class Deal(NamedTuple):
    """All the luck in a match."""

    omen: Omen
    first_leader: int
    hands: tuple[tuple[Card, ...], tuple[Card, ...]]
    trade_seed: int = 0


class Pack:
    """Make one and use it for many matches: it remembers its Fighters."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(sorted(cards, key=lambda card: card.id))
        ids = [card.id for card in self.cards]
        for first, second in pairwise(ids):
            if first == second:
                raise ValueError(f'two cards have the id "{first}"')
        if len(ids) < SMALLEST_PACK:
            raise ValueError(
                f"a duel deals {DEALT} Witches to each player, so it needs {SMALLEST_PACK}, "
                f"and this deck has {len(ids)}"
            )
        self._fighters: dict[tuple[str, int], Fighter] = {}

    def deal(self, seed: int | str) -> Deal:
        luck = Random(str(seed))  # As numbers, 7 and -7 would be one seed.
        kind = luck.choice(OMEN_KINDS)
        omen = Omen(kind, luck.choice(ATTRIBUTES) if kind == "silence" else None)
        first_leader = luck.randrange(2)
        cards = tuple(luck.sample(self.cards, 2 * DEALT))
        return Deal(omen, first_leader, (cards[:DEALT], cards[DEALT:]), luck.getrandbits(32))

    def fighter(self, card: Card, bonus: int) -> Fighter:
        key = (card.id, bonus)
        if key not in self._fighters:
            self._fighters[key] = Fighter(card, bonus)
        return self._fighters[key]

    def with_bonuses(self, kept: Sequence[Card]) -> tuple[Fighter, ...]:
        """The kept Witches, each with her bonus."""
        return tuple(map(self.fighter, kept, affinity_bonuses(kept)))
