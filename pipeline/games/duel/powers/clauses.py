"""The grammar of powers: a clause is an effect, and the conditions under which it happens."""

from __future__ import annotations

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, Literal, get_args

from pydantic import JsonValue

from pipeline.games.duel.powers.fight_state import FightState, Side
from pipeline.games.duel.powers.steps import Step


class ClausePart(ABC):
    """A condition or an effect. Its annotated fields are its arguments, in order.

    Forty dataclasses would do the same, but generating their methods would slow every command's start.
    """

    def __init__(self, *values: Any) -> None:
        names = list(inspect.get_annotations(type(self)))
        for name, value in zip(names[: len(values)], values, strict=True):
            setattr(self, name, value)

    @property
    @abstractmethod
    def text(self) -> str:
        """Part of a sentence, with no capital and no full stop."""

    def as_data(self) -> dict[str, JsonValue]:
        kind = re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()
        return {"kind": kind} | {name: getattr(self, name) for name in inspect.get_annotations(type(self))}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


Role = Literal["leading", "wagering", "defending"]  # To lead is to attack with no wager taken.
ROLES: tuple[Role, ...] = get_args(Role)


class Condition(ClausePart):
    roles: ClassVar[tuple[Role, ...]] = ROLES  # Those in which it can hold. A fight skips it in the others.

    @abstractmethod
    def holds(self, fight: FightState, me: Side, foe: Side) -> bool: ...


class Effect(ClausePart):
    step: ClassVar[Step]

    @abstractmethod
    def apply(self, fight: FightState, me: Side, foe: Side) -> bool:
        """Change the fight, and say whether there is anything to announce."""


class Clause:
    __slots__ = ("conditions", "effect", "step")

    def __init__(self, effect: Effect, *conditions: Condition) -> None:
        self.effect = effect
        self.conditions = conditions
        self.step = effect.step

    def can_apply(self, role: Role) -> bool:
        return all(role in condition.roles for condition in self.conditions)

    def provided(self, *conditions: Condition) -> Clause:
        return Clause(self.effect, *conditions, *self.conditions)

    @property
    def effect_text(self) -> str:
        she_won = any(condition.text.startswith("if she wins") for condition in self.conditions)
        return self.effect.text.replace("the winner", "she") if she_won else self.effect.text

    @property
    def text(self) -> str:
        return ", ".join([*(condition.text for condition in self.conditions), self.effect_text])

    def as_data(self) -> dict[str, JsonValue]:
        conditions: list[JsonValue] = [condition.as_data() for condition in self.conditions]
        return {"step": self.step.value, "if": conditions, "then": self.effect.as_data()}


def sentence(*parts: str) -> str:
    text = ", ".join(parts)
    return f"{text[0].upper()}{text[1:]}."


def sentences(clauses: Iterable[Clause]) -> str:
    return " ".join(sentence(clause.text) for clause in clauses)
