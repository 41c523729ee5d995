"""Reads JSON Lines of claims, labelled or not, for `scan` and `eval`."""

import json
from decimal import Decimal
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, StrictStr, ValidationError

from pipeline.core.files import decode
from pipeline.core.problems import Place, Problem, did_you_mean, raise_on_errors
from pipeline.core.signals import SIGNALS, Signal
from pipeline.records.conform import spelling


class TextRow(BaseModel):
    """Other keys are allowed, and ignored."""

    text: StrictStr


class LabelledRow(TextRow):
    signals: frozenset[Annotated[Signal, BeforeValidator(lambda name: spelling(str(name)))]]
    amount: Decimal | None = None
    currency: str | None = None
    pair: str | int | None = None  # Shared by the two halves of a minimal pair.


Row = TypeVar("Row", bound=TextRow)


def read_rows(data: bytes, file: str, model: type[Row]) -> tuple[dict[int, Row], tuple[Problem, ...]]:
    """Rows by line number, and warnings. Blank lines are skipped."""
    problems: list[Problem] = []
    rows = {}
    for number, line in enumerate(decode(data, file, problems).split("\n"), start=1):
        if not line.strip():
            continue
        try:
            rows[number] = model.model_validate(json.loads(line, parse_float=Decimal, strict=False))
        except ValidationError as error:
            problems += (Problem(Place(file, number), _explain(details)) for details in error.errors())
        except (ValueError, RecursionError) as error:
            message = (
                f'this is not JSON ({getattr(error, "msg", "too large")}); write one {{"text": "…"}} a line'
            )
            problems.append(Problem(Place(file, number, getattr(error, "colno", 1)), message))
    return rows, raise_on_errors(problems)


def _explain(details: Any) -> str:
    if not details["loc"]:
        return 'this is not an object; write one {"text": "…"} a line'
    key = details["loc"][0]
    if details["type"] == "literal_error":
        return f'"{details["input"]}" is not a signal; {did_you_mean(str(details["input"]), SIGNALS)}'
    example = {"text": '"…"', "signals": '["price"]', "amount": "39", "currency": '"USD"'}.get(key, '"1"')
    what = "missing" if details["type"] == "missing" else "of the wrong kind"
    return f'"{key}" is {what}; write it like "{key}": {example}'
