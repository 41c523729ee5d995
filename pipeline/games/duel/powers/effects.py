"""What a power can do before the winner is known."""

from pipeline.core.attributes import Attribute
from pipeline.games.duel.powers.clauses import Effect
from pipeline.games.duel.powers.fight_state import FightState, Side
from pipeline.games.duel.powers.steps import Step


def higher_or_lower(amount: int) -> str:
    return f"{abs(amount)} {'higher' if amount > 0 else 'lower'}"


class Shield(Effect):
    step = Step.THROUGHOUT
    text = "nothing lowers her numbers"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        me.shield = self.text
        return False  # It is announced when it stops something.


class SwitchOff(Effect):
    step = Step.SWITCH_OFF
    text = "the opposing Witch's power is off"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        foe.off = True
        return bool(foe.fighter.power_name)


class Redirect(Effect):
    step = Step.REDIRECT
    attribute: Attribute

    @property
    def text(self) -> str:
        return f"the fight is about {self.attribute.title()} instead, unless that cannot be called"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        if not fight.setting.allows(self.attribute):
            return False
        fight.contest(self.attribute)
        return True


class Borrow(Effect):
    step = Step.BORROW
    attribute: Attribute

    @property
    def text(self) -> str:
        return f"she starts from her {self.attribute.title()}, if that is higher"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        borrowed = me.fighter.values[self.attribute]
        return borrowed > me.value and fight.change(me, borrowed - me.value)


class Gain(Effect):
    """To one attribute, or else to whichever is contested. A wager's forfeit may be a negative gain."""

    step = Step.OWN_NUMBERS
    amount: int
    attribute: Attribute | None = None

    @property
    def text(self) -> str:
        if self.attribute:
            return f"she gains {self.amount} {self.attribute.title()}"
        return f"she fights {higher_or_lower(self.amount)}"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.change(me, self.amount, self.attribute)


class GainPerPointBehind(Effect):
    step = Step.OWN_NUMBERS
    amount: int

    @property
    def text(self) -> str:
        return f"she fights {self.amount} higher for each point by which her owner trails"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        return foe.score > me.score and fight.change(me, self.amount * (foe.score - me.score))


class Weaken(Effect):
    step = Step.OPPOSING_NUMBERS
    amount: int
    attribute: Attribute | None = None

    @property
    def text(self) -> str:
        if self.attribute:
            return f"the opposing Witch loses {self.amount} {self.attribute.title()} for this fight"
        return f"the opposing Witch fights {self.amount} lower"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        return fight.change(foe, -self.amount, self.attribute)


class LowerWins(Effect):
    step = Step.INVERT
    text = "the lower value wins"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        fight.inverted = True
        return True


class WinTies(Effect):
    step = Step.TIES
    text = "she wins on level values"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        me.wins_ties = True
        return fight.is_level()
