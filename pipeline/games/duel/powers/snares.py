"""The snares that a Trap can lay: each a public condition and an effect."""

from typing import NamedTuple

from pydantic import JsonValue

from pipeline.games.duel.powers import triggers as on
from pipeline.games.duel.powers.clauses import Clause, Condition, sentence
from pipeline.games.duel.powers.conditions import Defending, Loses, Wins
from pipeline.games.duel.powers.effects import Borrow, Gain, LowerWins, Weaken
from pipeline.games.duel.powers.payoffs import BarAttribute, ExtraPoint, NextLead, NextWitch, NoPoints
from pipeline.games.duel.powers.steps import Step


class Snare(NamedTuple):
    name: str
    trigger: Condition
    outcome: Clause

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def step(self) -> Step:
        return self.outcome.step

    @property
    def summary(self) -> str:
        # "If Greed is called and she wins", rather than two ifs in a row.
        results = [condition.text.removeprefix("if ") for condition in self.outcome.conditions]
        return sentence(" and ".join([self.trigger.text, *results]), self.outcome.effect_text)

    def clauses(self) -> tuple[Clause, ...]:
        return (self.outcome.provided(Defending(), self.trigger),)

    def as_data(self) -> dict[str, JsonValue]:
        return {"title": self.title, "trigger": self.trigger.as_data(), "outcome": self.outcome.as_data()}


_PAYS_DOUBLE = Clause(ExtraPoint(), Wins())
_COSTS_NOTHING = Clause(NoPoints(), Loses())

SNARES = {
    snare.name: snare
    for snare in (
        Snare("hubris", on.CalledAttackersBest(True), Clause(Gain(20))),
        Snare("false_modesty", on.CalledAttackersBest(False), Clause(Gain(25))),
        Snare("soft_spot", on.CalledHerWorst(), Clause(Borrow("witchcraft"))),
        Snare("credentials", on.Called("witchcraft"), Clause(Weaken(20))),
        Snare("cooling_off", on.Called("pressure"), _COSTS_NOTHING),
        Snare("refund", on.Called("greed"), _PAYS_DOUBLE),
        Snare("reality_check", on.Called("delusion"), Clause(LowerWins())),
        Snare("second_opinion", on.Called("danger"), Clause(Weaken(30))),
        Snare("injunction", on.CalledAffinity("attacker"), Clause(BarAttribute())),
        Snare("home_ground", on.CalledAffinity("defender"), _PAYS_DOUBLE),
        Snare("family_feud", on.SharedAffinity(), Clause(Gain(20))),
        Snare("tall_poppy", on.AttackerPrints(85, "more"), Clause(Weaken(25))),
        Snare("small_claims", on.AttackerPrints(75, "less"), Clause(Gain(20))),
        Snare("recall", on.AttackerPrints(50, "more", "danger"), Clause(NextWitch("opponent", -20))),
        Snare("blank_form", on.AttackerPrintsZero(), Clause(Gain(30))),
        Snare("appeal", on.Outranked(), Clause(Gain(15))),
        Snare("rounding_error", on.PrintedGap(10, "less"), Clause(Gain(15))),
        Snare("mercy_rule", on.PrintedGap(50, "more"), _COSTS_NOTHING),
        Snare("hardship", on.Standing("behind"), Clause(Weaken(15))),
        Snare("incumbency", on.Standing("ahead"), _COSTS_NOTHING),
        Snare("casting_vote", on.Standing("level"), Clause(NextLead("owner"))),
        Snare("early_filing", on.HandSize(5, "more"), Clause(NextWitch("owner", 20))),
        Snare("last_orders", on.HandSize(3, "less"), Clause(Gain(20))),
    )
}
