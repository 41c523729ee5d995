"""One entry in the books. This is also a line of the save file, so fields and verbs may only be added."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Verb = Literal[
    "goal", "truth", "buy",
    "draw", "cast", "bind", "use", "redeem", "vote", "next",
    "allow", "reflect", "block", "cancel",
    "trade", "note", "finish",
]  # fmt: skip


class Act(BaseModel):
    """Wizards go by seat, from 0."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    verb: Verb
    by: int
    cards: tuple[str, ...] = ()  # A drawn card is recorded, so a saved story never depends on a shuffle.
    changes: tuple[int, ...] = ()  # A spell's effect, as values on the scale.
    target: int | None = None
    item: int = 0  # Among the wizard's own, from 1.
    votes: int = 0
    text: str = ""
