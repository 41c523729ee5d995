"""What one player knows. Bots and the terminal are given this, and never the match."""

from itertools import combinations
from typing import Literal, NamedTuple

from pipeline.core.attributes import Attribute
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import BANISHED, Setting
from pipeline.games.duel.rules.fight import Fight, is_armed
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.moves import Answer, Banish, Lead, Move

Task = Literal["banish", "lead", "answer"]


class Call(NamedTuple):
    """A lead that awaits its answer."""

    attacker: Fighter
    attribute: Attribute
    wager: bool


class Swap(NamedTuple):
    """One player's side of a trade, after the fight with that number."""

    number: int
    gave: Fighter
    got: Fighter


class View(NamedTuple):
    """`task` is None unless it is this player's turn. `hand` is empty until the player has banished."""

    player: int
    task: Task | None
    setting: Setting
    dealt: tuple[Card, ...]
    hand: tuple[Fighter, ...]
    call: Call | None
    fights: tuple[Fight, ...]
    swaps: tuple[Swap, ...]

    def legal_moves(self) -> list[Move]:
        if self.task == "banish":
            return [Banish(ids) for ids in combinations([card.id for card in self.dealt], BANISHED)]
        if self.task == "lead":
            return [
                Lead(fighter.id, attribute, wager)
                for fighter in self.hand
                for attribute in self.setting.callable
                for wager in ((False, True) if self.may_wager(fighter) else (False,))
            ]
        return [Answer(fighter.id) for fighter in self.hand] if self.task == "answer" else []

    def may_wager(self, fighter: Fighter) -> bool:
        return self.task == "lead" and fighter.has_wager and not self.setting.veiled

    def is_armed(self, fighter: Fighter) -> bool:
        if self.task != "answer" or self.call is None:
            return False
        return is_armed(self.call.attacker, fighter, self.call.attribute, self.setting)
