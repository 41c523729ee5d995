"""The ids that a paper card may carry, but that today's deck has no card for."""

from typing import Literal, NamedTuple

from pipeline.deck.editions.numbering import printings_in
from pipeline.deck.page_names import page_name
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.score.wording import amendments


class Absence(NamedTuple):
    id: str
    name: str
    why: Literal["withdrawn", "held back", "removed", "renamed"]
    amendments: list[tuple[str, str]]
    successor: Card | None = None  # The same seller's card today, under another id.


def absences_in(deck: PublishedDeck) -> list[Absence]:
    """A draft that was never released is not among them: nothing may show that it exists."""
    found = {
        key: Absence(key, each.name, "withdrawn", amendments(each)) for key, each in deck.withdrawn.items()
    }
    by_page = {page_name(card.id): card for card in deck.card_set.cards}
    for key, (*_, last) in printings_in(deck.editions).items():
        if key in deck.ledgers or key in found:
            continue
        if successor := by_page.get(page_name(key)):  # Only the case of its letters has changed.
            found[key] = Absence(key, last.name, "renamed", [], successor)
        else:
            found[key] = Absence(key, last.name, "held back" if key in deck.held_back else "removed", [])
    return [found[key] for key in sorted(found)]
