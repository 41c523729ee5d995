"""Ties the released editions to today's deck, whose masks and corrections they take."""

from collections.abc import Iterator
from dataclasses import replace

from pipeline.core.problems import Place, Problem
from pipeline.deck.corrections import with_corrections, with_retractions_marked
from pipeline.deck.editions.folder import file_of
from pipeline.deck.editions.numbering import printings_in, reads_alike
from pipeline.deck.privacy.names.in_editions import names_beyond_review
from pipeline.deck.privacy.redaction import redacted_earlier
from pipeline.deck.scoring import ScoredDeck
from pipeline.games.duel.cards import Card
from pipeline.score.edition import Edition


def with_editions(deck: ScoredDeck, released: list[Edition]) -> ScoredDeck:
    if not released:
        return deck
    editions = tuple(_as_published_today(edition, deck) for edition in released)
    printings = printings_in(editions)
    card_set = deck.published.card_set
    cards = tuple(_numbered(card, printings.get(card.id, [])) for card in card_set.cards)
    card_set = card_set.model_copy(update={"cards": cards})
    held_back = tuple(key for key in printings if key in deck.documents and key not in deck.published.ledgers)
    published = replace(deck.published, card_set=card_set, editions=editions, held_back=held_back)
    return replace(deck, published=published, problems=(*deck.problems, *_orphans(deck, printings)))


def _numbered(card: Card, printings: list[Card]) -> Card:
    """The card with its collector number, and with an edition only if it still reads as it did there."""
    if not printings:
        return card
    edition = next((old.edition for old in reversed(printings) if reads_alike(old, card)), None)
    return card.model_copy(update={"number": printings[0].number, "edition": edition})


def _as_published_today(edition: Edition, deck: ScoredDeck) -> Edition:
    """The edition with its frozen numbers, and today's masks, corrections and replies."""
    cards, ledgers = [], {}
    for released in edition.cards:
        frozen, document = edition.ledgers[released.id], deck.documents.get(released.id)
        witch, mask = document.record if document else None, deck.secrets.mask
        wider = mask.with_names(names_beyond_review(frozen, witch, mask))
        (card,), masked = redacted_earlier([released], {released.id: frozen}, wider, deck.claims_of)
        card = card.model_copy(update={"id": mask.text(released.id)})
        (ledger,) = masked.values()
        if witch:
            # Without quotations a claim is known only by its place in the file, which may have changed.
            marked = ledger if frozen.quotations_withheld else with_retractions_marked(ledger, witch, wider)
            ledger = with_corrections(marked, witch, mask)
        cards.append(card)
        ledgers[card.id] = ledger.model_copy(update={"id": card.id})
    return edition.model_copy(update={"cards": tuple(cards), "ledgers": ledgers})


def _orphans(deck: ScoredDeck, printings: dict[str, list[Card]]) -> Iterator[Problem]:
    fix = 'to take that down, give her file "status: withdrawn"'
    for witch_id, (*_, last) in printings.items():
        stays = f'her arithmetic in the edition "{last.edition}" is still published'
        if (document := deck.documents.get(witch_id)) is None:
            message = f"claims/{witch_id}.yaml has gone, but {stays}; {fix}"
            yield Problem(Place(file_of(last.edition or "")), message, "warning")
        elif document.record and document.record.status == "draft":
            yield Problem(document.place("status"), f"she is a draft, but {stays}; {fix}", "warning")
