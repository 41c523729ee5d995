"""A story's two files: the save, and the chronicle beside it. Neither is written over unseen."""

from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from pipeline.core.files import write_atomically
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.chronicle import chronicle
from pipeline.games.pacts.story import Story
from pipeline.games.saved_games import SavedGame

VERSION = 2


class _Header(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    game: Literal["pacts"]
    version: Literal[1, 2]
    seed: int
    wizards: tuple[str, ...]


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path, self.chronicle_path = path, path.with_name(f"{path.stem}-chronicle.md")
        self._saved = SavedGame(path, "Pacts", VERSION)
        self._chronicle = b""  # What the chronicle holds, unless somebody has edited it.

    def load(self) -> Story | None:
        """None if a new story may begin here. Every act is checked against the rules again."""
        if loaded := self._saved.load(_begin, _apply):
            self._chronicle = chronicle(loaded[0].state).encode()
            return loaded[0]
        if self.chronicle_path.exists():
            message = "a new story would replace this chronicle; move it, or name another file with --save"
            raise DeckError([Problem(Place(str(self.chronicle_path)), message)])
        return None

    def save(self, story: Story) -> Path | None:
        """Returns where an edited chronicle was moved to, if one was. Raises ChangedElsewhereError."""
        self._saved.save(_Header(game="pacts", version=2, seed=story.seed, wizards=story.names), story.acts)
        return self.write_chronicle(story)

    def write_chronicle(self, story: Story) -> Path | None:
        path, kept = self.chronicle_path, None
        if path.exists() and path.read_bytes() != self._chronicle:
            names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
            kept = path.rename(next(name for name in names if not name.exists()))
        self._chronicle = chronicle(story.state).encode()
        write_atomically(path, self._chronicle)
        return kept


def _begin(line: str) -> tuple[Story, int]:
    header = _Header.model_validate_json(line)
    return Story(header.wizards, header.seed), header.version


def _apply(loaded: tuple[Story, int], line: str) -> None:
    (story, version), act = loaded, Act.model_validate_json(line)
    story.apply(act)
    if version == 1 and act.verb == "truth" and not story.state.truths_owed:
        story.apply(Act(verb="next", by=act.by))  # In format 1, the last truth ended the turn by itself.
