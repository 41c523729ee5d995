"""All that is public as a fight begins. Players are 0 and 1."""

from typing import Literal, NamedTuple

from pipeline.core.attributes import ATTRIBUTES, Attribute

DEALT = 9
BANISHED = 3
KEPT = DEALT - BANISHED
FIGHTS = 5
VEILED_FIGHT = 3

OmenKind = Literal["silence", "eclipse", "veil"]
OMEN_KINDS: tuple[OmenKind, ...] = ("silence", "eclipse", "veil")


class Omen(NamedTuple):
    kind: OmenKind
    silenced: Attribute | None = None

    @property
    def title(self) -> str:
        return f"The {self.kind.title()}"

    @property
    def text(self) -> str:
        if self.kind == "eclipse":
            return "Level values score nothing, whatever the Witchcraft, unless a Verdict takes them."
        if self.kind == "veil":
            return f"In fight {VEILED_FIGHT} both Witches' powers are off."
        return f"{self.silenced.title() if self.silenced else 'One attribute'} cannot be called all match."


class Carry(NamedTuple):
    """What the last fight left for a player's card in this one, on the contested attribute."""

    player: int
    amount: int
    witch: str = ""
    power: str = ""


class Setting(NamedTuple):
    """By default, a first fight with no Omen, led by player 0."""

    number: int = 1
    leader: int = 0
    scores: tuple[int, int] = (0, 0)
    omen: Omen | None = None
    bound: Attribute | None = None
    carried: tuple[Carry, ...] = ()

    @property
    def hand_size(self) -> int:
        """Of either player, before anything is played in this fight."""
        return KEPT + 1 - self.number

    @property
    def is_last(self) -> bool:
        return self.number == FIGHTS

    @property
    def veiled(self) -> bool:
        return self.number == VEILED_FIGHT and self.omen is not None and self.omen.kind == "veil"

    @property
    def eclipsed(self) -> bool:
        return self.omen is not None and self.omen.kind == "eclipse"

    @property
    def silenced(self) -> Attribute | None:
        return self.omen.silenced if self.omen else None

    @property
    def callable(self) -> list[Attribute]:
        barred = (self.silenced, self.bound)
        return [attribute for attribute in ATTRIBUTES if attribute not in barred]

    def allows(self, attribute: Attribute) -> bool:
        return attribute != self.bound and attribute != self.silenced
