"""The families of Special Powers, in the order they resolve. A new family is one more class here."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self, Union

from pydantic import Field, JsonValue, computed_field, model_validator

from pipeline.core.attributes import Attribute
from pipeline.games.duel.powers import conditions, effects, payoffs, triggers
from pipeline.games.duel.powers.base import Power
from pipeline.games.duel.powers.clauses import Clause, Condition
from pipeline.games.duel.powers.snares import SNARES
from pipeline.games.duel.powers.steps import Step
from pipeline.games.duel.powers.wagers import WAGERS

Amount = Annotated[int, Field(ge=1, le=100, description="By how much, from 1 to 100.")]
Concerned = Annotated[Attribute, Field(description="The attribute that it concerns.")]
if TYPE_CHECKING:
    WagerName = str
    SnareName = str
else:
    WagerName, SnareName = Literal[tuple(WAGERS)], Literal[tuple(SNARES)]


def _require_two(first: Attribute, second: Attribute, key: str) -> None:
    if first == second:
        raise ValueError(f'"attribute" and "{key}" are both {first}, so nothing would happen; change one')


class Hush(Power):
    step = Step.SWITCH_OFF
    summary = "The opposing power is off, with any wager's reward and forfeit. Two Hushes are both off."
    family: Literal["hush"]

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.SwitchOff()),)


class Twist(Power):
    step = Step.REDIRECT
    summary = "When she defends against one attribute, the fight is about another, if that can be called."
    example: ClassVar = {"attribute": "greed", "into": "danger"}
    family: Literal["twist"]
    attribute: Concerned
    into: Attribute = Field(description="The attribute that the fight is about instead.")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        _require_two(self.attribute, self.into, "into")
        return self

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.Redirect(self.into), conditions.Defending(), triggers.Called(self.attribute)),)


class Glamour(Power):
    step = Step.BORROW
    summary = "In a fight about one attribute she starts from another of hers, if that is higher."
    example: ClassVar = {"attribute": "greed", "using": "delusion"}
    family: Literal["glamour"]
    attribute: Concerned
    using: Attribute = Field(description="The attribute that the card starts from instead.")

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        _require_two(self.attribute, self.using, "using")
        return self

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.Borrow(self.using), conditions.About(self.attribute)),)


class Boost(Power):
    step = Step.OWN_NUMBERS
    summary = "One of her attributes is higher: when she attacks, when she defends, or always."
    example: ClassVar = {"attribute": "pressure", "amount": 20, "when": "attacking"}
    family: Literal["boost"]
    attribute: Concerned
    amount: Amount
    when: Literal["attacking", "defending", "always"] = Field(
        default="always", description="In which role it applies."
    )

    def clauses(self) -> tuple[Clause, ...]:
        gain = Clause(effects.Gain(self.amount, self.attribute))
        if self.when == "always":
            return (gain,)
        return (
            gain.provided(conditions.Attacking() if self.when == "attacking" else conditions.Defending()),
        )


class Grudge(Power):
    step = Step.OWN_NUMBERS
    summary = "She fights higher for each point by which her owner trails."
    example: ClassVar = {"amount": 10}
    family: Literal["grudge"]
    amount: Amount = 10

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.GainPerPointBehind(self.amount)),)


class Risk(Power):
    step = Step.OWN_NUMBERS
    summary = "When she leads, her owner may take her wager, reward and forfeit both, before the answer."
    example: ClassVar = {"wager": "surge"}
    family: Literal["risk"]
    wager: WagerName = Field(description="The reward and forfeit that the card offers.")

    def clauses(self) -> tuple[Clause, ...]:
        return WAGERS[self.wager].clauses()

    def wording(self) -> str:
        return f"Wager, when she leads: {WAGERS[self.wager].summary}"

    def offers_wager(self) -> bool:
        return True

    @computed_field  # type: ignore[prop-decorator]
    @property
    def terms(self) -> dict[str, JsonValue]:
        return WAGERS[self.wager].as_data()


class Trap(Power):
    step = Step.OWN_NUMBERS
    summary = "When she defends, her snare springs by itself if its condition holds."
    example: ClassVar = {"snare": "hubris"}
    family: Literal["trap"]
    snare: SnareName = Field(description="The condition and effect that the card lays.")

    def clauses(self) -> tuple[Clause, ...]:
        return SNARES[self.snare].clauses()

    def wording(self) -> str:
        return f"Snare, when she defends: {SNARES[self.snare].summary}"

    def trigger(self) -> Condition:
        return SNARES[self.snare].trigger

    @computed_field  # type: ignore[prop-decorator]
    @property
    def terms(self) -> dict[str, JsonValue]:
        return SNARES[self.snare].as_data()


class Drain(Power):
    step = Step.OPPOSING_NUMBERS
    summary = "The opposing Witch loses some of one attribute for this fight."
    example: ClassVar = {"attribute": "witchcraft", "amount": 25}
    family: Literal["drain"]
    attribute: Concerned
    amount: Amount

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.Weaken(self.amount, self.attribute)),)


class Ward(Power):
    step = Step.THROUGHOUT
    summary = "Nothing lowers her numbers: no Drain, Haunt, snare or forfeit."
    family: Literal["ward"]

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.Shield()),)


class Inversion(Power):
    step = Step.INVERT
    summary = "In a fight about one attribute the lower value wins. Two do not cancel; ties break as usual."
    example: ClassVar = {"attribute": "danger"}
    family: Literal["inversion"]
    attribute: Concerned

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.LowerWins(), conditions.About(self.attribute)),)


class Verdict(Power):
    step = Step.TIES
    summary = "She wins on level values, even under the Eclipse. Two Verdicts cancel."
    family: Literal["verdict"]

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(effects.WinTies()),)


class Tithe(Power):
    step = Step.EXTRA_POINTS
    summary = "If she wins by a wide enough gap, she scores 1 extra point."
    example: ClassVar = {"gap": 30}
    family: Literal["tithe"]
    gap: Amount = Field(default=30, description="The least margin of victory that earns the extra point.")

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(payoffs.ExtraPoint(), conditions.WinsBy(self.gap)),)


class Void(Power):
    step = Step.NO_POINTS
    summary = "Beating her earns the lead but no points, extra points included."
    family: Literal["void"]

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(payoffs.NoPoints(), conditions.Loses()),)


class Anchor(Power):
    step = Step.LEAD
    summary = "Her owner leads the next fight, whatever the result. Two Anchors cancel."
    family: Literal["anchor"]

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(payoffs.NextLead("owner")),)


class Haunt(Power):
    step = Step.NEXT_FIGHT
    summary = "In the next fight, the opponent's Witch is lower on the contested attribute."
    example: ClassVar = {"amount": 15}
    family: Literal["haunt"]
    amount: Amount = 15

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(payoffs.NextWitch("opponent", -self.amount)),)


class Blessing(Power):
    step = Step.NEXT_FIGHT
    summary = "In the next fight, her owner's Witch is higher on the contested attribute."
    example: ClassVar = {"amount": 15}
    family: Literal["blessing"]
    amount: Amount = 15

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(payoffs.NextWitch("owner", self.amount)),)


class Bind(Power):
    step = Step.NEXT_FIGHT
    summary = "The attribute just contested cannot be called in the next fight."
    family: Literal["bind"]

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause(payoffs.BarAttribute()),)


FAMILIES: dict[str, type[Power]] = {model.title.lower(): model for model in Power.__subclasses__()}

if TYPE_CHECKING:
    AnyPower = Power
else:
    AnyPower = Annotated[Union[tuple(FAMILIES.values())], Field(discriminator="family")]  # noqa: UP007
