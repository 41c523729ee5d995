"""All that a renderer is given. It has been through the masks, and holds no record."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from pipeline.core.problems import Place
from pipeline.games.duel.cards import CardSet
from pipeline.records.settings import Settings
from pipeline.rubric.model import Rubric
from pipeline.score.edition import Edition, FrozenRubric
from pipeline.score.ledger import Ledger, Withdrawal

# The keys of a Witch's file that a renderer may find fault with, such as an epithet too long for the card.
PLACED_KEYS = ("name", "epithet", "art", "power", "power.name")


@dataclass(frozen=True)
class PublishedDeck:
    root: Path  # For the deck's own templates, fonts and art.
    settings: Settings
    weights: FrozenRubric
    card_set: CardSet
    ledgers: dict[str, Ledger]  # By id, in the cards' order.
    withdrawn: dict[str, Withdrawal]
    art: dict[str, str]  # By id, its path from `root`.
    places: dict[str, dict[str, Place]]  # By id, where each of PLACED_KEYS is written.
    editions: tuple[Edition, ...] = ()  # Oldest first. A renamed Witch has today's id in them.
    # By id, the ids that the Witch had before. Printed cards still have those in their addresses.
    former_ids: dict[str, tuple[str, ...]] = field(default_factory=dict)
    held_back: tuple[str, ...] = ()  # The ids of drafts that an edition has already made public.

    @cached_property
    def rubric(self) -> Rubric:
        return self.weights.for_reading()

    def edition(self, name: str) -> Edition | None:
        return next((each for each in self.editions if each.name.casefold() == name.casefold()), None)

    def narrowed_to(self, ids: Collection[str]) -> Self:
        ledgers = {key: ledger for key, ledger in self.ledgers.items() if key in ids}
        return replace(self, card_set=self.card_set.narrowed_to(ids), ledgers=ledgers)
