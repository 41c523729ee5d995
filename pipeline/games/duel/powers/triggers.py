"""What can spring a snare: only the call, the printed cards, the size of the hand and the score."""

from typing import Literal

from pipeline.core.attributes import Attribute
from pipeline.games.duel.powers.clauses import Condition
from pipeline.games.duel.powers.fight_state import FightState, Side

Bound = Literal["more", "less"]


def _within(value: int, limit: int, bound: Bound) -> bool:
    return value >= limit if bound == "more" else value <= limit


class Called(Condition):
    attribute: Attribute

    @property
    def text(self) -> str:
        return f"if {self.attribute.title()} is called"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.called == self.attribute


class CalledAttackersBest(Condition):
    """Of the five printed values, ties included."""

    is_best: bool

    @property
    def text(self) -> str:
        return f"if the call is {'' if self.is_best else 'not '}the attacker's best printed attribute"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        printed = foe.fighter.printed
        return (printed[fight.called] == max(printed.values())) == self.is_best


class CalledHerWorst(Condition):
    text = "if the call is her worst printed attribute"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        printed = me.fighter.printed
        return printed[fight.called] == min(printed.values())


class CalledAffinity(Condition):
    whose: Literal["attacker", "defender"]

    @property
    def text(self) -> str:
        owner = "the attacker's" if self.whose == "attacker" else "her own"
        return f"if the call is {owner} Affinity"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.called == (foe if self.whose == "attacker" else me).fighter.affinity


class SharedAffinity(Condition):
    text = "if the attacker shares her Affinity"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return me.fighter.affinity == foe.fighter.affinity


class AttackerPrints(Condition):
    """In the given attribute, or else in the one called."""

    limit: int
    bound: Bound
    attribute: Attribute | None = None

    @property
    def text(self) -> str:
        where = self.attribute.title() if self.attribute else "the called attribute"
        return f"if the attacker prints {self.limit} or {self.bound} in {where}"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return _within(foe.fighter.printed[self.attribute or fight.called], self.limit, self.bound)


class AttackerPrintsZero(Condition):
    text = "if the attacker prints a 0"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return 0 in foe.fighter.printed.values()


class Outranked(Condition):
    text = "if the attacker prints more Witchcraft than she does"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return foe.fighter.printed["witchcraft"] > me.fighter.printed["witchcraft"]


class PrintedGap(Condition):
    limit: int
    bound: Bound

    @property
    def text(self) -> str:
        return f"if the two printed values called differ by {self.limit} or {self.bound}"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        gap = abs(me.fighter.printed[fight.called] - foe.fighter.printed[fight.called])
        return _within(gap, self.limit, self.bound)


class Standing(Condition):
    owner: Literal["behind", "level", "ahead"]

    @property
    def text(self) -> str:
        return f"if her owner is {self.owner} on points"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        if me.score == foe.score:
            return self.owner == "level"
        return self.owner == ("ahead" if me.score > foe.score else "behind")


class HandSize(Condition):
    """Counting the card being played."""

    limit: int
    bound: Bound

    @property
    def text(self) -> str:
        bound = "more" if self.bound == "more" else "fewer"
        return f"if she is played from a hand of {self.limit} or {bound}"

    def holds(self, fight: FightState, me: Side, foe: Side) -> bool:
        return _within(fight.setting.hand_size, self.limit, self.bound)
