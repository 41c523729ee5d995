"""A fight while it resolves: all that a condition can read and an effect can change."""

from typing import Literal, NamedTuple, Protocol

from pipeline.core.attributes import Attribute, Counted
from pipeline.games.duel.fight_setting import Carry, Setting
from pipeline.games.duel.powers.steps import Step

Grounds = Literal["value", "verdict", "witchcraft", "nobody"]


class CardInPlay(Protocol):
    """As much of a Fighter as a power may know. `values` are the printed numbers with the Affinity bonus."""

    name: str
    power_name: str
    affinity: Counted
    printed: dict[Attribute, int]
    values: dict[Attribute, int]


class Event(NamedTuple):
    """A power took effect. The pairs are the attacker's and the defender's numbers, just afterwards."""

    step: Step
    player: int  # Whose power it is; or, for one left by the last fight, on whose card it lands.
    witch: str
    power: str
    text: str
    values: tuple[int, int]
    witchcraft: tuple[int, int]


class Side:
    """One card in the fight. `value` is its contested attribute, and `witchcraft` breaks ties."""

    off = False
    shield = ""  # The words of whatever keeps its numbers from being lowered.
    wins_ties = False
    claims_lead = False

    def __init__(self, fighter: CardInPlay, player: int, score: int, called: Attribute) -> None:
        self.fighter = fighter
        self.player = player
        self.score = score
        self.value = fighter.values[called]
        self.witchcraft = fighter.values["witchcraft"]


class FightState:
    inverted = False
    winner: Side | None = None
    grounds: Grounds = "nobody"
    points = 0
    left: tuple[Carry, ...] = ()
    binds = False
    trades = False
    log: list[Event] | None = None  # Bots weigh thousands of fights, and want no log.

    def __init__(
        self, attacker: CardInPlay, defender: CardInPlay, called: Attribute, wager: bool, setting: Setting
    ) -> None:
        leader, scores = setting.leader, setting.scores
        self.attacker = Side(attacker, leader, scores[leader], called)
        self.defender = Side(defender, 1 - leader, scores[1 - leader], called)
        self.called = self.contested = called
        self.wager = wager
        self.setting = setting

    @property
    def next_leader(self) -> int:
        if self.attacker.claims_lead != self.defender.claims_lead:
            return (self.attacker if self.attacker.claims_lead else self.defender).player
        return (self.winner or self.defender).player

    def contest(self, attribute: Attribute) -> None:
        self.contested = attribute
        for side in (self.attacker, self.defender):
            side.value = side.fighter.values[attribute]

    def change(self, side: Side, amount: int, attribute: Attribute | None = None) -> bool:
        """Move an attribute, by default the contested one. False if it cannot count, or a Ward stops it."""
        contested = attribute is None or attribute == self.contested
        if not contested and attribute != "witchcraft":
            return False
        if amount < 0 and side.shield and not side.off:
            self.announce(Step.THROUGHOUT, side, side.shield)
            return False
        if contested:
            side.value += amount
        else:
            side.witchcraft += amount
        return True

    def leave(self, target: Side, amount: int, source: Side) -> None:
        self.left += (Carry(target.player, amount, source.fighter.name, source.fighter.power_name),)

    def is_level(self) -> bool:
        return max(self.attacker.value, 0) == max(self.defender.value, 0)

    def announce(self, step: Step, side: Side, text: str, carry: Carry | None = None) -> None:
        if self.log is not None:
            source = (carry.witch, carry.power) if carry else (side.fighter.name, side.fighter.power_name)
            values = self.attacker.value, self.defender.value
            witchcraft = self.attacker.witchcraft, self.defender.witchcraft
            self.log.append(Event(step, side.player, *source, text, values, witchcraft))
