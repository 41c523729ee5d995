"""When a clause applies: the card's role in the fight, and its result."""

from pipeline.core.attributes import Attribute
from pipeline.games.duel.powers.clauses import Condition
from pipeline.games.duel.powers.fight_state import FightState, Side


class Attacking(Condition):
    text = "when she attacks"
    roles = ("leading", "wagering")

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return me is fight.attacker


class Defending(Condition):
    text = "when she defends"
    roles = ("defending",)

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return me is fight.defender


class WagerTaken(Condition):
    text = "if her wager is taken"
    roles = ("wagering",)

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.wager and me is fight.attacker


class About(Condition):
    """The attribute contested, which a Twist can make another than the one called."""

    attribute: Attribute

    @property
    def text(self) -> str:
        return f"when the fight is about {self.attribute.title()}"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.contested == self.attribute


class Wins(Condition):
    text = "if she wins"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.winner is me


class WinsBy(Condition):
    gap: int

    @property
    def text(self) -> str:
        return f"if she wins by {self.gap} or more"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.winner is me and abs(me.value - foe.value) >= self.gap


class Loses(Condition):
    text = "if she loses"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.winner is foe


class Decided(Condition):
    """Somebody won. A fight that nobody wins pays no wager."""

    text = "win or lose"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.winner is not None
