"""What a power can do once the winner is known."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from pipeline.games.duel.powers.clauses import Effect, Step
from pipeline.games.duel.powers.effects import higher_or_lower

if TYPE_CHECKING:
    from pipeline.games.duel.bout import Bout, Side

Whose = Literal["owner", "opponent"]


class ExtraPoint(Effect):
    step = Step.EXTRA_POINTS
    text = "the winner scores 1 extra point"

    def apply(self, bout: Bout, me: Side, foe: Side) -> bool:
        if bout.winner is None:
            return False
        bout.points += 1
        return True


class NoPoints(Effect):
    step = Step.NO_POINTS
    text = "the winner earns the lead but no points"

    def apply(self, bout: Bout, me: Side, foe: Side) -> bool:
        bout.points = 0
        return bout.winner is not None


class NextLead(Effect):
    step = Step.LEAD
    whose: Whose

    @property
    def text(self) -> str:
        return f"{'her owner' if self.whose == 'owner' else 'the opponent'} leads the next fight"

    def apply(self, bout: Bout, me: Side, foe: Side) -> bool:
        (me if self.whose == "owner" else foe).claims_lead = True
        return not bout.setting.is_last


class NextWitch(Effect):
    step = Step.NEXT_FIGHT
    whose: Whose
    amount: int

    @property
    def text(self) -> str:
        owner = "her owner's" if self.whose == "owner" else "the opponent's"
        return f"{owner} Witch in the next fight is {higher_or_lower(self.amount)}"

    def apply(self, bout: Bout, me: Side, foe: Side) -> bool:
        if bout.setting.is_last:
            return False
        bout.leave(me if self.whose == "owner" else foe, self.amount, me)
        return True


class BarAttribute(Effect):
    step = Step.NEXT_FIGHT
    text = "the attribute just contested cannot be called in the next fight"

    def apply(self, bout: Bout, me: Side, foe: Side) -> bool:
        bout.binds = not bout.setting.is_last
        return bout.binds


class Trade(Effect):
    step = Step.TRADE
    text = "the players then swap one unplayed Witch, at random"

    def apply(self, bout: Bout, me: Side, foe: Side) -> bool:
        bout.trades = True
        return True
