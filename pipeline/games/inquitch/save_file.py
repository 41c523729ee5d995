"""An unfinished game, kept after every act so that it can be left and resumed."""

from collections.abc import Mapping
from math import inf
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from pipeline.core.files import numbered
from pipeline.core.problems import ArgumentError
from pipeline.games.inquitch.acts import Act, Rules, Start, Variant, Verb
from pipeline.games.inquitch.cards import Role
from pipeline.games.inquitch.clock import Clock
from pipeline.games.inquitch.match import Match
from pipeline.games.saved_games import SavedGame


class _Line(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Setup(_Line):
    """The header: the command's options, under their own names, and who came to move first."""

    game: Literal["inquitch"] = "inquitch"
    version: Literal[1] = 1
    against: Literal["search", "heuristic", "random", "person"]
    seed: int
    start: Start
    variant: Variant
    side: Literal["witches", "inquisitors"]
    first: Literal["lot", "cards", "witches", "inquisitors"]
    turn_clock: int | None = Field(gt=0)
    game_clock: int | None = Field(gt=0)
    first_side: Literal[0, 1]


class _SavedAct(_Line):
    verb: Verb
    square: int = 0
    target: int = 0
    roles: tuple[Role, ...] = ()
    seconds_left: float | None = Field(default=None, gt=0)  # On the mover's game clock, afterwards.


class GameInProgress:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.match = Match(Rules(setup.start, setup.variant), setup.first_side)
        self.clock = Clock(setup.turn_clock, setup.game_clock)
        self.acts: list[_SavedAct] = []

    def apply(self, act: Act) -> None:
        left = self.clock.left[self.match.turn]
        self.match.apply(act)
        self.acts.append(_SavedAct(**act._asdict(), seconds_left=left if 0 < left < inf else None))

    def replay(self, line: str) -> None:
        saved = _SavedAct.model_validate_json(line)
        if saved.seconds_left:
            self.clock.left[self.match.turn] = saved.seconds_left
        self.apply(Act(saved.verb, saved.square, saved.target, saved.roles))


def find_save(
    folder: Path, named: Path | None, given: Mapping[str, object]
) -> tuple[SavedGame, GameInProgress | None]:
    """The game that was begun with the options `given`, or else a free file for a new one."""
    for stem in numbered("inquitch"):
        file = SavedGame(named or folder / f"{stem}.jsonl", "Inquitch", 1)
        game = file.load(lambda line: GameInProgress(Setup.model_validate_json(line)), GameInProgress.replay)
        differing = [name for name, value in given.items() if game and getattr(game.setup, name) != value]
        if not differing:
            break
        if named:
            option = f"--{differing[0].replace('_', '-')}"
            raise ArgumentError(
                option, f"{named} holds a game begun otherwise; leave it out, or name a new file"
            )
    return file, game
