"""The three things that a player can do. Cards are named by id."""

from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.fight_setting import Setting
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.errors import IllegalMoveError


class Banish(NamedTuple):
    cards: tuple[str, ...]


class Lead(NamedTuple):
    card: str
    attribute: Attribute
    wager: bool = False


class Answer(NamedTuple):
    card: str


Move = Banish | Lead | Answer


def check_lead(attacker: Fighter, attribute: Attribute, wager: bool, setting: Setting) -> None:
    if attribute not in ATTRIBUTES:
        raise IllegalMoveError(f"{attribute} is not an attribute; call one of {', '.join(setting.callable)}")
    if attribute == setting.silenced:
        raise IllegalMoveError(f"{attribute.title()} cannot be called under the Silence")
    if attribute == setting.bound:
        raise IllegalMoveError(
            f"{attribute.title()} was bound in the last fight, and cannot be called in this one"
        )
    if wager and not attacker.has_wager:
        raise IllegalMoveError(f"{attacker.card.name} has no wager to take")
    if wager and setting.veiled:
        raise IllegalMoveError("there is no wager under the Veil")
