"""Problems for programs to read."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from pipeline.core.problems import Problem, printable
from pipeline.deck.privacy.names.finder import possible_names

# More people see a pull request than read claims/, so a name that awaits a ruling keeps only its initial.
_UNRULED_NAME = re.compile(r"(?<=^‘.).*(?=’ may be a name)")
_QUOTATION = re.compile(r"(?<=“).*(?=”)", re.DOTALL)


def as_json(problems: Sequence[Problem]) -> str:
    rows = [
        {
            "file": problem.place.file,
            "line": problem.place.line,
            "column": problem.place.column,
            "severity": problem.severity,
            "message": problem.message,
        }
        for problem in problems
    ]
    errors = sum(problem.severity == "error" for problem in problems)
    return json.dumps({"errors": errors, "warnings": len(problems) - errors, "problems": rows}, indent=2)


def as_github_annotation(problem: Problem, root: Path) -> str:
    """A workflow command, which GitHub shows on the line itself. Its path is from the working folder.

    Past ten errors GitHub keeps only the message, in the log, so the message names the place too.
    """
    file = _escaped((root / problem.place.file).as_posix()).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={problem.place.line},col={problem.place.column}"
    message = _QUOTATION.sub(_with_initials_only, _UNRULED_NAME.sub("…", problem.message))
    return f"::{problem.severity} {where}::{_escaped(f'{problem.place}: {message}')}"


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")


def _with_initials_only(quotation: re.Match[str]) -> str:
    """Cuts each possible name to its initial: it may be from a saved page, and have no ruling."""
    text = quotation[0]
    for start, end in sorted(possible_names(text), reverse=True):
        text = f"{text[: start + 1]}…{text[end:]}"
    return text
