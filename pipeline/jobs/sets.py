"""Narrows a deck to some of its sets."""

from collections.abc import Sequence

from pipeline.core.problems import ArgumentError, did_you_mean
from pipeline.games.duel.cards import CardSet


def ids_in_sets(card_set: CardSet, sets: Sequence[str]) -> set[str]:
    """The ids of the cards in these sets, or of every card if no set is named."""
    known = sorted({name.casefold() for card in card_set.cards for name in card.sets})
    for name in sets:
        if name.casefold() not in known:
            fix = did_you_mean(name, known) if known else f'add "sets: [{name}]" to its Witches, and build'
            raise ArgumentError("--set", f'no card is in the set "{name}"; {fix}')
    wanted = set(map(str.casefold, sets))
    return {
        card.id for card in card_set.cards if not sets or wanted.intersection(map(str.casefold, card.sets))
    }
