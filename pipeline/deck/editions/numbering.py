"""Collector numbers, and which of an edition's cards are out of date."""

from itertools import count

from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.score.edition import Edition

_PRINTED = ("name", "epithet", "affinity", "attributes", "power", "fictional")


def printings_in(editions: tuple[Edition, ...]) -> dict[str, list[Card]]:
    """Each Witch's released cards, by id, oldest first."""
    printings: dict[str, list[Card]] = {}
    for card in (card for edition in editions for card in edition.cards):
        printings.setdefault(card.id, []).append(card)
    return printings


def next_edition(deck: PublishedDeck, name: str) -> Edition:
    """The deck as a new edition. A collector number is never reused, even if its Witch has gone."""
    taken = (card.number or 0 for edition in deck.editions for card in edition.cards)
    fresh = count(max(taken, default=0) + 1)
    cards = (
        card.model_copy(update={"edition": name, "number": card.number or next(fresh)})
        for card in deck.card_set.cards
    )
    order = max((edition.order for edition in deck.editions), default=0) + 1
    return Edition(name=name, order=order, rubric=deck.weights, cards=tuple(cards), ledgers=deck.ledgers)


def replacements(deck: PublishedDeck, edition: Edition) -> tuple[str, ...]:
    """The ids of the cards that an owner of that edition lacks, or holds an outdated copy of."""
    held = {card.id: card for card in edition.cards}
    return tuple(c.id for c in deck.card_set.cards if not (c.id in held and reads_alike(c, held[c.id])))


def reads_alike(one: Card, other: Card) -> bool:
    return all(getattr(one, field) == getattr(other, field) for field in _PRINTED)
