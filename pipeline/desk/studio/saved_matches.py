"""The latest matches at the table, kept on disk so that one can be left and resumed."""

import os
from contextlib import suppress
from pathlib import Path

from pipeline.core.files import write_atomically
from pipeline.desk.studio.playtest import MatchRecord, Playtest
from pipeline.games.errors import IllegalMoveError

_MOST = 10


class SavedMatches:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.by_name: dict[str, Playtest] = {}  # The one played last comes last.
        with suppress(OSError):
            for path in sorted(folder.glob("*.json"), key=lambda path: path.stat().st_mtime_ns):
                with suppress(ValueError, IllegalMoveError):  # Damaged, or from a version with other rules.
                    self.by_name[path.stem] = Playtest(MatchRecord.model_validate_json(path.read_bytes()))

    @property
    def unfinished(self) -> dict[str, Playtest]:
        """The one played last comes first."""
        return {name: each for name, each in reversed([*self.by_name.items()]) if not each.is_over}

    def keep(self, playtest: Playtest, name: str | None = None) -> str:
        """Returns its name. A disk that cannot be written costs only the resuming."""
        name = name or os.urandom(4).hex()
        self.by_name.pop(name, None)
        self.by_name[name] = playtest
        if len(self.by_name) > _MOST:
            self.forget(min([*self.by_name][:-1], key=lambda old: not self.by_name[old].is_over))
        with suppress(OSError):
            write_atomically(self._folder / f"{name}.json", playtest.record.model_dump_json().encode())
        return name

    def forget(self, name: str) -> None:
        if self.by_name.pop(name, None):
            with suppress(OSError):
                (self._folder / f"{name}.json").unlink()
