"""Writes values as YAML that every reader takes the same way."""

import json
import re
from datetime import date
from decimal import Decimal
from typing import Any

from pipeline.records.marks import Mark, keys_marked
from pipeline.records.witch import Witch

_WORDS = re.compile(r"[A-Za-z][\w./-]*( [\w./-]+)*", re.ASCII)
_NOT_TEXT = ("y", "n", "yes", "no", "on", "off", "true", "false", "null")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_ALWAYS_QUOTED = keys_marked(Witch, Mark.QUOTED)


def as_text(value: Any) -> Any:
    """A value as the reader gives it back: every scalar is text."""
    if isinstance(value, dict):
        return {key: as_text(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def inline(value: Any, quote: str = "") -> str:
    """On one line. With `quote`, all text is put in that mark, so that a JSON file stays JSON."""
    if isinstance(value, dict):
        return "{" + ", ".join(pair(key, item, quote) for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, quote) for item in value) + "]"
    text: str = as_text(value)
    if isinstance(value, bool | int | Decimal) or (isinstance(value, date) and not quote):
        return text
    if not quote and _WORDS.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    if quote == "'" and text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def pair(key: str, value: Any, quote: str = "") -> str:
    quoted = quote or ('"' if key in _ALWAYS_QUOTED else "")
    return f"{inline(key, quote)}: {inline(value, quoted)}"


def needs_lines(value: Any) -> bool:
    """Keys, and lists of keys, get a line each. A list of words does not."""
    return bool(value) and isinstance(value[0] if isinstance(value, list) else value, dict)


def block(value: dict[str, Any] | list[Any]) -> list[str]:
    """Lines, with no indentation of their own."""
    lines = []
    if isinstance(value, list):
        for item in value:
            first, *rest = block(item) if needs_lines(item) else [inline(item)]
            lines += [f"- {first}", *(f"  {line}" for line in rest)]
        return lines
    for key, item in value.items():
        if needs_lines(item):
            lines += [f"{inline(key)}:", *(f"  {line}" for line in block(item))]
        else:
            lines.append(pair(key, item))
    return lines
