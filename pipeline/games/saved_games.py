"""A game saved as JSON Lines: a header, and then one act a line. Resuming plays the acts again."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from pipeline.core.files import decode, write_atomically
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.games.errors import IllegalMoveError

_START_AGAIN = "name another file with --save"

Game = TypeVar("Game")


class ChangedElsewhereError(Exception):
    """Another terminal, or a text editor, has written the file since it was read. Nothing was written."""


class SavedGame:
    def __init__(self, path: Path, title: str, version: int) -> None:
        """`version` is the newest format that is known."""
        self.path, self._title, self._version = path, title, version
        self._seen: bytes | None = None

    def load(self, begin: Callable[[str], Game], apply: Callable[[Game, str], None]) -> Game | None:
        """From the header and each later line; None if there is no file. Raises DeckError at a wrong line."""
        self._seen = self._on_disk()
        if self._seen is None:
            return None
        first, *lines = decode(self._seen, str(self.path), []).split("\n")
        game = self._begin(first, begin)
        for number, line in enumerate(lines, 2):
            try:
                if line.strip():
                    apply(game, line)
            except (ValidationError, IllegalMoveError) as error:
                fix = "correct it, or delete from this line on to resume from just before it"
                raise self._damage(f"this act is damaged ({_fault(error)}); {fix}", number) from None
        return game

    def save(self, header: BaseModel, acts: Iterable[BaseModel]) -> None:
        lines = [header.model_dump_json(), *(act.model_dump_json(exclude_defaults=True) for act in acts)]
        self._replace("".join(f"{line}\n" for line in lines).encode())

    def remove(self) -> None:
        self._replace(None)

    def _replace(self, data: bytes | None) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(f".{self.path.name}.lock")):
            if self._on_disk() not in (self._seen, None):
                raise ChangedElsewhereError
            if data is None:
                self.path.unlink(missing_ok=True)
            else:
                write_atomically(self.path, data)
        self._seen = data

    def _on_disk(self) -> bytes | None:
        return self.path.read_bytes() if self.path.exists() else None

    def _begin(self, line: str, begin: Callable[[str], Game]) -> Game:
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            fields = None
        if not isinstance(fields, dict) or fields.get("game") != self._title.lower():
            kind = f"{'an' if self._title[0] in 'AEIOU' else 'a'} {self._title} save file"
            raise self._damage(f"this is not {kind}, or its first line is damaged; {_START_AGAIN}")
        if isinstance(version := fields.get("version"), int) and version > self._version:
            known = f"the newest known is {self._version}"
            raise self._damage(f"this game was saved in format {version}, and {known}; upgrade witchpress")
        try:
            return begin(line)
        except (ValidationError, IllegalMoveError) as error:
            fault = f"the first line is damaged ({_fault(error)}); correct it, or {_START_AGAIN}"
            raise self._damage(fault) from None

    def _damage(self, message: str, line: int = 1) -> DeckError:
        return DeckError([Problem(Place(str(self.path), line), message)])


def _fault(error: ValidationError | IllegalMoveError) -> str:
    if isinstance(error, IllegalMoveError):
        return str(error).partition(";")[0]  # The rest of the message tells a player what to type.
    where = error.errors()[0]["loc"]
    return f'"{where[0]}" is missing, unknown or wrong' if where else "it is not a whole JSON object"
