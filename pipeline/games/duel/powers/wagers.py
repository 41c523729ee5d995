"""The wagers that a Risk can offer: each a reward and a forfeit."""

from typing import NamedTuple

from pydantic import JsonValue

from pipeline.games.duel.powers.clauses import Clause, sentences
from pipeline.games.duel.powers.conditions import Decided, Loses, WagerTaken, Wins
from pipeline.games.duel.powers.effects import Gain, LowerWins
from pipeline.games.duel.powers.payoffs import ExtraPoint, NextLead, NextWitch, NoPoints, Trade
from pipeline.games.duel.powers.steps import Step


class Wager(NamedTuple):
    name: str
    reward: Clause
    forfeit: Clause

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def step(self) -> Step:
        """The first step at which any of it applies."""
        return min(self.reward.step, self.forfeit.step)

    @property
    def summary(self) -> str:
        return sentences(sorted((self.reward, self.forfeit), key=lambda clause: clause.step))

    def clauses(self) -> tuple[Clause, ...]:
        return self.reward.provided(WagerTaken()), self.forfeit.provided(WagerTaken())

    def as_data(self) -> dict[str, JsonValue]:
        return {"title": self.title, "reward": self.reward.as_data(), "forfeit": self.forfeit.as_data()}


_PAYS_DOUBLE = Clause(ExtraPoint(), Wins())
_COSTS_DOUBLE = Clause(ExtraPoint(), Loses())

# Whatever follows the result names a result, so that a fight that nobody wins pays nobody.
WAGERS = {
    wager.name: wager
    for wager in (
        Wager("double_stakes", _PAYS_DOUBLE, _COSTS_DOUBLE),
        Wager("surge", Clause(Gain(10)), _COSTS_DOUBLE),
        Wager("insurance", Clause(NoPoints(), Loses()), Clause(Gain(-20))),
        Wager("exchange", Clause(Gain(5)), Clause(Trade(), Decided())),
        Wager("advance", Clause(Gain(15)), Clause(NextWitch("owner", -20), Decided())),
        Wager("resignation", Clause(Gain(5)), Clause(NextLead("opponent"), Wins())),
        Wager("handicap", _PAYS_DOUBLE, Clause(Gain(-5))),
        Wager("underbid", Clause(LowerWins()), _COSTS_DOUBLE),
        Wager("retainer", Clause(NextLead("owner"), Loses()), Clause(Gain(-5))),
        Wager(
            "ill_wish", Clause(NextWitch("opponent", -5), Wins()), Clause(NextWitch("owner", -15), Loses())
        ),
        Wager("investment", Clause(NextWitch("owner", 25), Decided()), Clause(Gain(-15))),
        Wager("pro_bono", Clause(Gain(40)), Clause(NoPoints(), Wins())),
    )
}
