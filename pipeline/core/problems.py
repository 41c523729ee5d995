"""What is wrong with a user's files: where, and how to fix it."""

import difflib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

# Bidirectional overrides can make a terminal show text in another order than it is stored.
REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


@dataclass(frozen=True, order=True)
class Place:
    """A position in a file. The path is relative to the deck; lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    """One fault. The message says what is wrong, and then the fix."""

    place: Place
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.severity}: {self.message}")


class DeckError(Exception):
    """The work could not be done. `problems` has every error and warning found, in file order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(set(problems)))
        super().__init__("\n".join(map(str, self.problems)))


class ArgumentError(ValueError):
    """A name that the user gave, such as a set's, is not in the deck. The message gives the fix."""

    def __init__(self, argument: str, message: str) -> None:
        super().__init__(message)
        self.argument = argument


def raise_on_errors(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """Raise if any problem is an error; otherwise return the warnings, in file order."""
    found = tuple(sorted(set(problems)))
    if any(problem.severity == "error" for problem in found):
        raise DeckError(found)
    return found


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The fix for a word that is not among the choices: the nearest one, or else the list."""
    names = list(choices)
    nearest = difflib.get_close_matches(word.lower(), names, n=1, cutoff=0.6)
    if nearest:
        return f'did you mean "{nearest[0]}"?'
    if len(names) > 25:
        return f"use one of: {', '.join(names[:25])}, …"
    return f"use one of: {', '.join(names)}"


def printable(text: str) -> str:
    """Users' text as one line that cannot steer a terminal."""
    return "".join(_inert(character) for character in text)


def _inert(character: str) -> str:
    if character.isspace():
        return " "
    if character in REORDERING or unicodedata.category(character) in ("Cc", "Cs"):
        return "\ufffd"
    return character
