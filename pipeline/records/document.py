"""Reads one YAML file into a pydantic model, collecting every problem on the way."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from pipeline.core.files import decode, is_inside
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.records.conform import Conformer, Location, last_key
from pipeline.records.marks import Mark, keys_marked
from pipeline.records.nodes import Node
from pipeline.records.syntax import parse

MAX_FILE_BYTES = 5_000_000

_FIX_BY_ERROR_TYPE = {
    "bool_parsing": "write true or false",
    "int_parsing": "write a whole number, such as 20",
    "int_from_float": "write a whole number, such as 20",
    "greater_than": "use a number above {gt}",
    "greater_than_equal": "use {ge} or more",
    "less_than": "use a number below {lt}",
    "less_than_equal": "use {le} or less",
    "multiple_of": "use a multiple of {multiple_of}",
    "string_too_short": "write something",
    "string_too_long": "shorten it to {max_length} characters",
    "too_long": "keep at most {max_length} items",
    "too_short": "give at least {min_length}",
}


class Record(BaseModel):
    """The base of everything read from YAML."""

    model_config = ConfigDict(frozen=True, extra="forbid")


Model = TypeVar("Model", bound=BaseModel)


@dataclass
class Document(Generic[Model]):
    file: str
    record: Model | None = None  # None if the file has errors.
    data: dict[str, Any] = field(default_factory=dict)  # As much as could be read, still as text.
    places: dict[Location, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def place(self, *at: str | int) -> Place:
        """Where a value is written or, if it is not, the nearest thing that would hold it."""
        while at and at not in self.places:
            at = at[:-1]
        return self.places.get(at, Place(self.file))

    def error(self, at: Location, message: str) -> None:
        self.problems.append(Problem(self.place(*at), message))
        self.record = None

    def warn(self, at: Location, message: str) -> None:
        self.problems.append(Problem(self.place(*at), message, "warning"))


def read_document(root: Path, path: Path, model: type[Model]) -> Document[Model]:
    document: Document[Model] = Document(path.relative_to(root).as_posix())
    prose_keys = keys_marked(model, Mark.PROSE)
    try:
        text = decode(_read_bytes(root, path, document.file), document.file, document.problems)
        tree, lines = parse(text, document.file, document.problems, prose_keys)
    except DeckError as error:
        document.problems.extend(error.problems)
        return document
    conformer = Conformer(lines, document.problems, prose_keys)
    empty = Node("mapping", Place(document.file), Place(document.file))
    document.data = conformer.value(tree or empty, model, ()) or {}
    document.places = conformer.places
    try:
        record = model.model_validate(document.data)
    except ValidationError as failure:
        for details in failure.errors():
            at = _without_union_tags(details, document.places)
            if at in conformer.blanks:
                document.problems.append(
                    Problem(conformer.blanks[at], f'"{at[-1]}" is empty; write its value')
                )
            elif not any(at[:length] in conformer.reported for length in range(len(at) + 1)):
                document.error(at, _explain(details, at))
    else:
        if all(problem.severity == "warning" for problem in document.problems):
            document.record = record
    return document


def _read_bytes(root: Path, path: Path, file: str) -> bytes:
    try:
        if not is_inside(path, root):
            message = "this links outside the deck; copy the file in"
        elif not path.is_file():
            message = "this is not a file; remove it, or mend the link"
        elif path.stat().st_size > MAX_FILE_BYTES:
            message = f"the file is over {MAX_FILE_BYTES // 1_000_000} MB; shorten it"
        else:
            return path.read_bytes()
    except OSError as error:
        message = f"the file cannot be read ({error.strerror}); check its permissions"
    raise DeckError([Problem(Place(file), message)])


def _without_union_tags(details: ErrorDetails, places: dict[Location, Place]) -> Location:
    """pydantic puts a union's tag into an error's location, where the file has no such key."""
    at: Location = ()
    for position, part in enumerate(details["loc"], start=1):
        if (*at, part) in places or (details["type"] == "missing" and position == len(details["loc"])):
            at = (*at, part)
    return at


def _explain(details: ErrorDetails, at: Location) -> str:
    key, context = last_key(at), details.get("ctx", {})
    if details["type"] == "missing":
        return f'"{key}" is missing; add a line "{key}: …" with its value'
    if details["type"] == "value_error":
        return str(context["error"])
    fix = _FIX_BY_ERROR_TYPE.get(details["type"])
    given = details["input"]
    shown = f'"{given[:40]}"' if isinstance(given, str) else "this"
    return f'{shown} will not do for "{key}"; {fix.format(**context) if fix else details["msg"].lower()}'


def first_reason(error: ValidationError) -> str:
    """What a validator said, without the words that pydantic puts before it."""
    return error.errors()[0]["msg"].removeprefix("Value error, ")
