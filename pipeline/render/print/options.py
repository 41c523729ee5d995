"""What can be asked of a print run."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pipeline.core.problems import DeckError, Place, Problem, did_you_mean
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.print.imposition import Flip, Layout


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    paper: Literal["a4", "letter"] | None = None  # By default, the deck's.
    size: Literal["63x88mm", "2.5x3.5in"] = "63x88mm"
    layout: Layout = "nine"
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)  # Moves duplex backs right and down, in millimetres.
    low_ink: bool = False
    cards_only: bool = False
    with_copies: bool = False  # Repeats a small deck until a match can be dealt from it.
    only: tuple[str, ...] | None = None  # Ids. Choosing Witches leaves out the rest of the kit too.


def chosen_cards(deck: PublishedDeck, only: Sequence[str] | None = None) -> list[Card]:
    """In the deck's order."""
    ids = [card.id for card in deck.card_set.cards]
    problems = [
        Problem(Place("claims"), f'no card has the id "{wanted}"; {did_you_mean(wanted, ids)}')
        for wanted in only or ()
        if wanted not in ids
    ]
    if not ids:
        problems = [Problem(Place("claims"), "there are no cards; give a Witch at least one verified claim")]
    elif only is not None and not only:
        problems = [Problem(Place("claims"), "no Witch was chosen; name at least one")]
    if problems:
        raise DeckError(problems)
    return [card for card in deck.card_set.cards if only is None or card.id in only]
