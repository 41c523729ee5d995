"""The `--set` option, which print, export and balance share."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from pipeline.core.problems import did_you_mean, printable

if TYPE_CHECKING:
    from pipeline.deck.scoring import ScoredDeck
    from pipeline.games.duel.cards import CardSet

set_option = click.option(
    "--set", "sets", metavar="NAME", multiple=True, help="Only the Witches of this set. Repeat it for more."
)


def cards_in(card_set: CardSet, sets: tuple[str, ...]) -> CardSet:
    if not sets:
        return card_set
    known = sorted({name.casefold() for card in card_set.cards for name in card.sets})
    for name in sets:
        if name.casefold() not in known:
            fix = did_you_mean(name, known) if known else f'add "sets: [{name}]" to its Witches, and build'
            raise click.BadParameter(printable(f'no card is in the set "{name}"; {fix}'), param_hint="--set")
    wanted = set(map(str.casefold, sets))
    cards = tuple(card for card in card_set.cards if wanted.intersection(map(str.casefold, card.sets)))
    return card_set.model_copy(update={"cards": cards})


def deck_in(deck: ScoredDeck, sets: tuple[str, ...]) -> ScoredDeck:
    card_set = cards_in(deck.card_set, sets)
    return replace(deck, card_set=card_set, ledgers={c.id: deck.ledgers[c.id] for c in card_set.cards})
