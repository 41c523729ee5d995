"""When a clause applies: her role in the fight, and its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipeline.core.attributes import Attribute
from pipeline.games.duel.powers.clauses import Condition

if TYPE_CHECKING:
    from pipeline.games.duel.bout import Bout, Side


class Attacking(Condition):
    text = "when she attacks"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return me is bout.attacker


class Defending(Condition):
    text = "when she defends"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return me is bout.defender


class WagerTaken(Condition):
    text = "if her wager is taken"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return bout.wager and me is bout.attacker


class About(Condition):
    """The attribute contested, which a Twist can make another than the one called."""

    attribute: Attribute

    @property
    def text(self) -> str:
        return f"when the fight is about {self.attribute.title()}"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return bout.contested == self.attribute


class Wins(Condition):
    text = "if she wins"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return bout.winner is me


class WinsBy(Condition):
    gap: int

    @property
    def text(self) -> str:
        return f"if she wins by {self.gap} or more"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return bout.winner is me and abs(me.value - foe.value) >= self.gap


class Loses(Condition):
    text = "if she loses"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return bout.winner is foe


class Decided(Condition):
    """Somebody won. A fight that nobody wins pays no wager."""

    text = "win or lose"

    def holds(self, bout: Bout, me: Side, foe: Side) -> bool:
        return bout.winner is not None
