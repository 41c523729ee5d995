"""Reads what a player types. Cards go by number or name, and any word may be cut short."""

import re
from collections.abc import Sequence

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.core.problems import did_you_mean
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import BANISHED
from pipeline.games.errors import MistypedError


def read_witch(typed: str, cards: Sequence[Card], taken: Sequence[Card] = ()) -> Card:
    """A name that fits several copies of one card means the first that is not `taken`."""
    numbers = {str(number): card for number, card in enumerate(cards, 1)}
    word = " ".join(typed.casefold().split())
    if word in numbers:
        return numbers[word]
    fits = [card for card in cards if word == card.name.casefold()] or [
        card for card in cards if word and not word.isdigit() and card.name.casefold().startswith(word)
    ]
    names = dict.fromkeys(card.name for card in fits)
    if len(names) == 1:
        return next((card for card in fits if card not in taken), fits[0])
    fault = (
        f'"{typed}" could be {" or ".join(names)}' if fits else f'there is no Witch "{typed}" in your hand'
    )
    raise MistypedError(f"{fault}; type her number, 1 to {len(cards)}")


def read_banishment(typed: str, cards: Sequence[Card]) -> list[Card]:
    # Commas let a name have spaces in it. Hands are under ten, so "147" can only be three numbers.
    words = list(typed) if typed.isdigit() else re.split(r"\s*,\s*", typed.strip(", "))
    if len(words) != BANISHED:
        words = [word for part in words for word in part.split()]
    if len(words) != BANISHED:
        raise MistypedError(f"name exactly {BANISHED} Witches, such as: 1 4 7")
    banished: list[Card] = []
    for word in words:
        banished.append(read_witch(word, cards, banished))
    return banished


def read_lead(typed: str, cards: Sequence[Card]) -> tuple[Card, Attribute]:
    parts = re.fullmatch(r"(.+?)[\s,]+([^\s,]+)", typed) or re.fullmatch(r"(\d)(\D+)", typed)
    if not parts:
        raise MistypedError("name a Witch and then an attribute, such as: 2 greed")
    return read_witch(parts[1], cards), read_attribute(parts[2])


def read_attribute(typed: str) -> Attribute:
    fits = [name for name in ATTRIBUTES if name.startswith(typed.casefold())]
    if len(fits) == 1:
        return fits[0]
    if fits:
        raise MistypedError(f'"{typed}" could be {" or ".join(fits)}; type another letter')
    raise MistypedError(f'"{typed}" is not an attribute; {did_you_mean(typed, ATTRIBUTES)}')


def read_wager(typed: str) -> bool | None:
    """None to go back and choose another lead."""
    for word, meaning in (("yes", True), ("no", False), ("back", None)):
        if typed and word.startswith(typed.casefold()):
            return meaning
    raise MistypedError("type yes, no, or back to choose another lead")
