"""The pack of 54, and the scale of deeds and changes that its values stand for."""

from typing import NamedTuple

FACE_POWER, FAVOUR_COST = 10, 5
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
# How each suit's power is come by.
SUITS = {
    "diamonds": "a bargain",
    "clubs": "bloodshed or sacrifice",
    "spades": "a pact with something dark",
    "hearts": "redemption",
}
_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


class Degree(NamedTuple):
    deed: str
    kindness: str  # What a heart asks instead.
    change: str


SCALE = {
    1: Degree("something petty and selfish", "a small, selfless courtesy", "a passing change to yourself"),
    2: Degree("a rash act, or a fit of temper", "patience under provocation", "a passing change to another"),
    3: Degree(
        "frightening someone into line", "giving someone the courage to choose", "a passing change to a group"
    ),
    4: Degree(
        "an antisocial act, as someone’s companion",
        "a public good, as someone’s companion",
        "a change to how events are told or seen, law and money included",
    ),
    5: Degree(
        "an antisocial act, to win companions",
        "a public good, to win companions",
        "a lasting change to yourself",
    ),
    6: Degree(
        "a trauma, planned beforehand",
        "a comfort, planned beforehand",
        "a passing change to the surroundings",
    ),
    7: Degree(
        "lasting harm, planned beforehand", "lasting help, planned beforehand", "a lasting change to another"
    ),
    8: Degree(
        "subduing one person’s will and identity",
        "giving one person back their will and identity",
        "a lasting change to the surroundings",
    ),
    9: Degree(
        "enslaving the wills of many", "freeing the wills of many", "a lasting change to the laws of spirit"
    ),
    10: Degree("torture of mind and body", "healing of mind and body", "a change to time or space"),
}
CHANGES_TO_YOURSELF = (1, 5)


class Card(NamedTuple):
    rank: str
    suit: str  # "joker" for the two jokers.

    @property
    def name(self) -> str:
        return "joker" if self.suit == "joker" else f"{_RANK_NAMES.get(self.rank, self.rank)} of {self.suit}"

    @property
    def value(self) -> int:
        return 0 if self.suit == "joker" else min(RANKS.index(self.rank) + 1, FACE_POWER)

    @property
    def casts(self) -> bool:
        return self.suit not in ("hearts", "joker")

    @property
    def is_favour(self) -> bool:
        return self.casts and self.rank in RANKS[-3:]

    @property
    def cost(self) -> int:
        """Humanity lost on drawing it. A favour costs as much again next round."""
        return FAVOUR_COST if self.is_favour else self.value if self.casts else 0

    def demand(self, power: int) -> str:
        """What must be told, to use this much of it."""
        deed = "a favour from someone in the city" if self.is_favour else SCALE[power].deed
        return f"{deed}, through {SUITS[self.suit]}"


# By the code that is typed and saved, such as 8D.
CARDS = {f"{rank}{suit[0].upper()}": Card(rank, suit) for suit in SUITS for rank in RANKS}
CARDS["JOKER"] = Card("", "joker")
PACK = (*CARDS, "JOKER")
