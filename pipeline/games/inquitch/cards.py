"""The three roles, and what happens when two of them fight."""

from typing import Literal, NamedTuple

from pipeline.games.inquitch.board import DIAGONALS, FORWARD, SIDEWAYS, Direction, reach

Role = Literal["leader", "trap", "commoner"]
Fate = Literal["stands", "captured", "reserve", "leaves"]

ROLES: tuple[Role, ...] = ("leader", "trap", "commoner")
EACH = 5
SIDES = ("Witches", "Inquisitors")
TITLES: tuple[dict[Role, str], ...] = (
    {"leader": "Witch", "trap": "Cauldron", "commoner": "Girl"},
    {"leader": "Inquisitor", "trap": "Auto-da-fe", "commoner": "Townsman"},
)
THRONE_RITES = ("Hold a Coven", "Summon the High Inquisitors")
SACRED_RITES = ("Witches’ Circle", "Holy Spring")

BEATS: dict[Role, Role] = {"trap": "leader", "leader": "commoner", "commoner": "trap"}
DIRECTIONS: dict[Role, tuple[Direction, ...]] = {
    "leader": FORWARD + DIAGONALS + SIDEWAYS,
    "trap": DIAGONALS,
    "commoner": FORWARD + SIDEWAYS,
}
ATTACKS = {role: reach(directions) for role, directions in DIRECTIONS.items()}
ATTACKS_IN_WORDS: dict[Role, str] = {
    "leader": "forward, diagonally forward or sideways",
    "trap": "diagonally forward only",
    "commoner": "forward or sideways",
}

_BEATEN: dict[Role, Fate] = {"leader": "captured", "trap": "captured", "commoner": "reserve"}
_LEVEL: dict[Role, tuple[Fate, Fate]] = {
    "leader": ("stands", "captured"),
    "trap": ("reserve", "reserve"),
    "commoner": ("leaves", "leaves"),
}


class Card(NamedTuple):
    """A card on the board. Reserves are only counted, so a card that returns there forgets its state."""

    side: int
    role: Role | None  # None in a view, for an opposing card that is face down.
    shown: bool = False
    immune: bool = False
    raised: tuple[int, ...] = ()  # The sacred squares that it may raise again.


def fight(attacker: Role, defender: Role) -> tuple[Fate, Fate]:
    """An attacker that stands takes the square."""
    if attacker == defender:
        return _LEVEL[attacker]
    return ("stands", _BEATEN[defender]) if BEATS[attacker] == defender else (_BEATEN[attacker], "stands")
