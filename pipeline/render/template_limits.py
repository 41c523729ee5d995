"""Stops a slip in a deck's template from filling the memory, or running for minutes."""

import re
from collections.abc import Callable, Iterable, Sized
from functools import wraps
from typing import Any

MOST_CHARACTERS = 50_000_000  # In one file. The longest built-in page has a tenth of that.
_MOST_MADE = 1_000_000  # By one step, such as "-" * 40.
_MOST_COUNTED = 2_000_000  # By all the ranges of one file.
_WIDE_FIELD = re.compile(r"[%:][^%{}\w]{0,3}\d{7}|%\*")
# These take a width or a count, and make that much.
PADDING = frozenset({"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice"})


class TooMuchError(Exception):
    def __init__(self) -> None:
        super().__init__("it asks for far more text than a page can hold")


def check_operation(operator: str, left: Any, right: Any) -> None:
    if operator == "%":
        check_format(left)
    elif operator == "**" and isinstance(left, int) and isinstance(right, int):
        _require(left.bit_length() * right)
    elif operator == "*":
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int):
                _require(len(repeated) * times)


def check_format(text: object) -> None:
    if isinstance(text, str) and _WIDE_FIELD.search(text):
        raise TooMuchError


def check_widths(arguments: Iterable[object]) -> None:
    _require(max((each for each in arguments if isinstance(each, int)), default=0))


def checking(function: Callable[..., Any], check: Callable[[list[Any]], None]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        check([*arguments, *named.values()])
        return function(*arguments, **named)

    return checked


def counted_range() -> Callable[..., range]:
    left = _MOST_COUNTED

    def counted(*arguments: int) -> range:
        nonlocal left
        if (left := left - len(numbers := range(*arguments))) < 0:
            raise TooMuchError
        return numbers

    return counted


def joined(pieces: Iterable[str]) -> str:
    kept, length = [], 0
    for piece in pieces:
        if (length := length + len(piece)) > MOST_CHARACTERS:
            raise TooMuchError
        kept.append(piece)
    return "".join(kept)


def _require(size: int) -> None:
    if size > _MOST_MADE:
        raise TooMuchError
