"""A kept card, and the Affinity bonus that it holds for the whole match."""

from collections import Counter
from collections.abc import Sequence

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.cards import Card
from pipeline.games.duel.powers.clauses import ROLES, Clause

# By the number of kept cards that share the Affinity.
BONUS_FOR_SISTERS = {1: 0, 2: 5, 3: 10, 4: 15, 5: 20, 6: 20}


class Fighter:
    """Never changed once made. It copies out of the card what a fight reads, because fights are many."""

    def __init__(self, card: Card, bonus: int = 0) -> None:
        self.card = card
        self.bonus = bonus
        self.id = card.id
        self.name = card.name
        self.power_name = card.power.name if card.power else ""
        self.affinity = card.affinity
        self.printed: dict[Attribute, int] = {name: getattr(card.attributes, name) for name in ATTRIBUTES}
        self.values = {
            name: value if name in ("witchcraft", card.affinity) else value + bonus
            for name, value in self.printed.items()
        }
        self.clauses: tuple[Clause, ...] = card.power.clauses() if card.power else ()
        self.clauses_when = {role: [each for each in self.clauses if each.can_apply(role)] for role in ROLES}
        self.has_wager = card.power is not None and card.power.offers_wager()
        self.trigger = card.power.trigger() if card.power else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fighter) and (self.card, self.bonus) == (other.card, other.bonus)

    def __hash__(self) -> int:
        return hash((self.id, self.bonus))

    def __repr__(self) -> str:
        return f"Fighter({self.id!r}, bonus={self.bonus})"


def affinity_bonuses(kept: Sequence[Card]) -> tuple[int, ...]:
    """The bonus of each of up to six kept cards, in the same order."""
    sisters = Counter(card.affinity for card in kept)
    return tuple(BONUS_FOR_SISTERS[sisters[card.affinity]] for card in kept)
