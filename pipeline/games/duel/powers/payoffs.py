"""What a power can do once the winner is known."""

from typing import Literal

from pipeline.games.duel.powers.clauses import Effect
from pipeline.games.duel.powers.effects import higher_or_lower
from pipeline.games.duel.powers.fight_state import FightState, Side
from pipeline.games.duel.powers.steps import Step

Whose = Literal["owner", "opponent"]


class ExtraPoint(Effect):
    step = Step.EXTRA_POINTS
    text = "the winner scores 1 extra point"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        if fight.winner is None:
            return False
        fight.points += 1
        return True


class NoPoints(Effect):
    step = Step.NO_POINTS
    text = "the winner earns the lead but no points"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        fight.points = 0
        return fight.winner is not None


class NextLead(Effect):
    step = Step.LEAD
    whose: Whose

    @property
    def text(self) -> str:
        return f"{'her owner' if self.whose == 'owner' else 'the opponent'} leads the next fight"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        (me if self.whose == "owner" else foe).claims_lead = True
        return not fight.setting.is_last


class NextWitch(Effect):
    step = Step.NEXT_FIGHT
    whose: Whose
    amount: int

    @property
    def text(self) -> str:
        owner = "her owner's" if self.whose == "owner" else "the opponent's"
        return f"{owner} Witch in the next fight is {higher_or_lower(self.amount)}"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        if fight.setting.is_last:
            return False
        fight.leave(me if self.whose == "owner" else foe, self.amount, me)
        return True


class BarAttribute(Effect):
    step = Step.NEXT_FIGHT
    text = "the attribute just contested cannot be called in the next fight"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        fight.binds = not fight.setting.is_last
        return fight.binds


class Trade(Effect):
    step = Step.TRADE
    text = "the players then swap one unplayed Witch, at random"

    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        fight.trades = True
        return True
