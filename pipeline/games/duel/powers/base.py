"""What every family of powers shares."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    StringConstraints,
    computed_field,
    model_validator,
)

from pipeline.games.duel.powers.clauses import Clause, Condition, sentences
from pipeline.games.duel.powers.steps import Step

# Written into cards/deck.json for other programs, and worked out afresh when it is read.
GENERATED_KEYS = ("text", "terms")
# What a fitted power is called until the editor names it.
STAND_IN_NAME = "NAME PENDING"


class Power(BaseModel):
    """A family is a subclass: its fields are what an editor writes, and its clauses are its rules."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    title: ClassVar[str]
    step: ClassVar[Step]
    summary: ClassVar[str]
    # The parameters of the manual's example, which the tests also play with.
    example: ClassVar[Mapping[str, object]] = {}

    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = Field(
        description="The power's name, as the card prints it."
    )
    family: str = Field(description="What kind of power it is.")

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.title = cls.__name__

    @abstractmethod
    def clauses(self) -> tuple[Clause, ...]: ...

    def wording(self) -> str:
        return sentences(self.clauses())

    @property
    def settings(self) -> dict[str, object]:
        """All that an editor writes but its name and family."""
        return {key: value for key, value in self if key not in ("name", "family")}

    @property
    def full_title(self) -> str:
        """Its family, with the name of its wager or snare."""
        terms = getattr(self, "terms", None)
        return f"{self.title} ({terms['title']})" if terms else self.title

    def offers_wager(self) -> bool:
        return False

    def trigger(self) -> Condition | None:
        """What springs its snare, if it has one."""
        return None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def text(self) -> str:
        """The rules text that the card prints."""
        return self.wording()

    @model_validator(mode="wrap")
    @classmethod
    def _accept_own_dump(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        """Accepts the generated keys, such as the rules text, only if they are as we would write them."""
        if not isinstance(data, Mapping):
            return validate(data)
        power = validate({key: value for key, value in data.items() if key not in GENERATED_KEYS})
        for key in GENERATED_KEYS:
            if key in data and data[key] != getattr(power, key, None):
                raise ValueError(f'a power\'s wording is generated from its family; remove "{key}"')
        return power
