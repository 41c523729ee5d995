"""Ties today's cards to the editions: their collector numbers, and which edition each still is."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from pipeline.core.problems import Place, Problem
from pipeline.deck.corrections import with_corrections, with_retractions_marked
from pipeline.deck.editions.edition import Edition, FrozenRubric
from pipeline.deck.editions.folder import file_of
from pipeline.deck.privacy.redaction import redacted_earlier
from pipeline.deck.scoring import ScoredDeck
from pipeline.games.duel.cards import Card

_PRINTED = ("name", "epithet", "affinity", "attributes", "power", "fictional")


def with_editions(deck: ScoredDeck, released: list[Edition]) -> ScoredDeck:
    if not released:
        return deck
    editions = tuple(_as_published_today(edition, deck) for edition in released)
    printings = printings_in(editions)
    cards = tuple(_numbered(card, printings.get(card.id, [])) for card in deck.card_set.cards)
    return replace(
        deck,
        card_set=deck.card_set.model_copy(update={"cards": cards}),
        editions=editions,
        problems=(*deck.problems, *_orphans(deck, printings)),
    )


def printings_in(editions: tuple[Edition, ...]) -> dict[str, list[Card]]:
    """Each Witch's released cards, by id, oldest first."""
    printings: dict[str, list[Card]] = {}
    for card in (card for edition in editions for card in edition.cards):
        printings.setdefault(card.id, []).append(card)
    return printings


def next_edition(deck: ScoredDeck, name: str) -> Edition:
    """A number is never given twice, even if its Witch has gone."""
    taken = (card.number or 0 for edition in deck.editions for card in edition.cards)
    fresh = count(max(taken, default=0) + 1)
    cards = (
        card.model_copy(update={"edition": name, "number": card.number or next(fresh)})
        for card in deck.card_set.cards
    )
    order = max((edition.order for edition in deck.editions), default=0) + 1
    rubric = FrozenRubric.of(deck.rubric)
    return Edition(name=name, order=order, rubric=rubric, cards=tuple(cards), ledgers=deck.ledgers)


def replacements(deck: ScoredDeck, edition: Edition) -> tuple[str, ...]:
    """The ids of the cards that an owner of that edition lacks, or holds an outdated copy of."""
    held = {card.id: card for card in edition.cards}
    return tuple(c.id for c in deck.card_set.cards if not (c.id in held and _reads_alike(c, held[c.id])))


def _reads_alike(one: Card, other: Card) -> bool:
    return all(getattr(one, field) == getattr(other, field) for field in _PRINTED)


def _numbered(card: Card, printings: list[Card]) -> Card:
    """A card that has changed names no edition, whose arithmetic would not add up to it."""
    if not printings:
        return card
    edition = next((old.edition for old in reversed(printings) if _reads_alike(old, card)), None)
    return card.model_copy(update={"number": printings[0].number, "edition": edition})


def _as_published_today(edition: Edition, deck: ScoredDeck) -> Edition:
    """Its numbers are frozen. Its masks, corrections and replies are today's."""
    cards, ledgers = redacted_earlier(edition.cards, edition.ledgers, deck.mask, deck.claims_of)
    for witch_id, ledger in ledgers.items():
        if (document := deck.documents.get(witch_id)) and document.record:
            # Without quotations a claim is known only by its place in her file, which may have changed.
            by_place = witch_id in edition.ledgers and edition.ledgers[witch_id].quotations_withheld
            marked = ledger if by_place else with_retractions_marked(ledger, document.record, deck.mask)
            ledgers[witch_id] = with_corrections(marked, document.record, deck.mask)
    return edition.model_copy(update={"cards": cards, "ledgers": ledgers})


def _orphans(deck: ScoredDeck, printings: dict[str, list[Card]]) -> Iterator[Problem]:
    fix = 'to take that down, give her file "status: withdrawn"'
    for witch_id, (*_, last) in printings.items():
        stays = f'her arithmetic in the edition "{last.edition}" is still published'
        if (document := deck.documents.get(witch_id)) is None:
            message = f"claims/{witch_id}.yaml has gone, but {stays}; {fix}"
            yield Problem(Place(file_of(last.edition or "")), message, "warning")
        elif document.record and document.record.status == "draft":
            yield Problem(document.place("status"), f"she is a draft, but {stays}; {fix}", "warning")
