"""The deck as it stands, and each edition: a set of cards and the arithmetic that adds up to them."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.deck.editions.numbering import printings_in, replacements
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.site.absences import Absence, absences_in
from pipeline.render.site.context import Context, context_of
from pipeline.rubric.model import Rubric
from pipeline.score.ledger import Ledger

# One card's arithmetic is some 20 kB. Past this many, arithmetic.html lists them and links to shorter pages.
MOST_ON_ONE_PAGE = 120
_PAGE_LENGTH = 50
_FRONT = "arithmetic.html"


class Volume(NamedTuple):
    edition: str | None
    rubric: Rubric
    cards: tuple[Card, ...]
    absences: list[Absence]
    parts: dict[str, list[Ledger]]  # The whole arithmetic, by page.
    context: Context


def volume_of_today(deck: PublishedDeck) -> Volume:
    cards, absences, printings = deck.card_set.cards, absences_in(deck), printings_in(deck.editions)
    parts = _parts(_FRONT, list(deck.ledgers.values()))
    context = context_of(deck, cards, deck.rubric) | _places(_FRONT, parts)
    context |= {
        "edition": None,
        "editions": {edition.name: _front_of(edition.name) for edition in deck.editions},
        "printings": printings,
        "former_ids": deck.former_ids,
        "absences": absences,
        "absent": {each.id: each for each in absences},
        "withdrawn": list(deck.withdrawn.values()),
        "retired": [printings[a.id][-1] for a in absences if a.why != "withdrawn" and a.id in printings],
    }
    return Volume(None, deck.rubric, cards, absences, parts, context)


def volumes_of_editions(deck: PublishedDeck, today: Volume) -> Iterator[Volume]:
    for edition in deck.editions:
        cards = tuple(card for card in edition.cards if card.id not in deck.withdrawn)
        absences = [each for each in today.absences if each.why == "withdrawn" and each.id in edition.ledgers]
        front, rubric = _front_of(edition.name), edition.rubric.for_reading()
        parts = _parts(front, [edition.ledgers[card.id] for card in cards])
        context = today.context | context_of(deck, cards, rubric) | _places(front, parts)
        context |= {
            "edition": edition.name,
            "absences": absences,
            "withdrawn": [each for each in deck.withdrawn.values() if each.id in edition.ledgers],
            "retired": [],
            "outdated": set(replacements(deck, edition)) | edition.ledgers.keys() - deck.ledgers.keys(),
        }
        yield Volume(edition.name, rubric, cards, absences, parts, context)


def _front_of(edition: str) -> str:
    return f"edition-{edition}.html"


def _places(front: str, parts: dict[str, list[Ledger]]) -> Context:
    page_of = {ledger.id: name for name, ledgers in parts.items() for ledger in ledgers}
    return {"front_page": front, "parts": parts, "page_of": page_of}


def _parts(front: str, ledgers: list[Ledger]) -> dict[str, list[Ledger]]:
    if len(ledgers) <= MOST_ON_ONE_PAGE:
        return {front: ledgers}
    # An edition's name may hold a hyphen, but never an underscore.
    stem = front.removesuffix(".html") + ("-" if front == _FRONT else "_")
    starts = range(0, len(ledgers), _PAGE_LENGTH)
    parts = {f"{stem}{n:03}.html": ledgers[at : at + _PAGE_LENGTH] for n, at in enumerate(starts, start=1)}
    return {front: [], **parts}
