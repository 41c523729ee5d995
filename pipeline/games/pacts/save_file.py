"""The save file: JSON Lines, with a header and then one act a line."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from pipeline.core.files import decode, write_atomically
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.games.errors import IllegalMoveError
from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.story import Story

VERSION = 1
_START_AGAIN = "name another file with --save"


class _Header(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    game: Literal["pacts"]
    version: Literal[1]
    seed: int
    wizards: tuple[str, ...]


def save(story: Story, path: Path) -> None:
    header = _Header(game="pacts", version=1, seed=story.seed, wizards=story.names)
    lines = [header.model_dump_json(), *(act.model_dump_json(exclude_defaults=True) for act in story.acts)]
    write_atomically(path, "".join(f"{line}\n" for line in lines).encode())


def load(path: Path) -> Story:
    """Every act is checked against the rules again. Raises DeckError at the first line that is wrong."""
    first, *lines = decode(path.read_bytes(), str(path), []).split("\n")
    story = _begin(first, Place(str(path)))
    for number, line in enumerate(lines, 2):
        try:
            if line.strip():
                story.apply(Act.model_validate_json(line))
        except (ValidationError, IllegalMoveError) as error:
            fix = "correct it, or delete from this line on to resume from just before it"
            message = f"this act is damaged ({_fault(error)}); {fix}"
            raise DeckError([Problem(Place(str(path), number), message)]) from None
    return story


def _begin(line: str, place: Place) -> Story:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict) or fields.get("game") != "pacts":
        message = f"this is not a Pacts save file, or its first line is damaged; {_START_AGAIN}"
    elif isinstance(version := fields.get("version"), int) and version > VERSION:
        message = f"this story was saved in format {version}, and only {VERSION} is known; upgrade witchpress"
    else:
        try:
            header = _Header.model_validate_json(line)
            return Story(header.wizards, header.seed)
        except (ValidationError, IllegalMoveError) as error:
            message = f"the first line is damaged ({_fault(error)}); correct it, or {_START_AGAIN}"
    raise DeckError([Problem(place, message)])


def _fault(error: ValidationError | IllegalMoveError) -> str:
    if isinstance(error, IllegalMoveError):
        return str(error).partition(";")[0]  # What follows is advice for the keyboard.
    first = error.errors()[0]
    return (
        f'"{first["loc"][0]}" is missing, unknown or wrong'
        if first["loc"]
        else "it is not a whole JSON object"
    )
