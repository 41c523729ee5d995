"""Finds prose that is valid YAML, but that YAML reads otherwise than its writer meant."""

import re
from collections.abc import Collection, Iterator

from pydantic.fields import FieldInfo

from pipeline.core.problems import Place, Problem
from pipeline.records.nodes import QUOTE_IT, Node

# Escapes that are far likelier to be a pasted backslash than a wish for a bell or a tab.
_UNLIKELY_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*(\\[0abefvLNPt])")


def misreadings(
    key: str, key_place: Place, text: Node, siblings: dict[str, FieldInfo], lines: list[str]
) -> Iterator[Problem]:
    """No message quotes a private text, which is one whose field has `repr=False`."""
    written = lines[text.place.line - 1 : text.end_place.line]
    if written and written[0][text.place.column - 1 :].startswith('"'):
        yield from _escapes(text, written)
    else:
        yield from _swallowed_keys(key, key_place, text, siblings, written)
    if text.is_plain:
        yield from _cut_by_comment(key, key_place, text, lines, may_quote=siblings[key].repr)


def _escapes(text: Node, written: list[str]) -> Iterator[Problem]:
    for number, line in enumerate(written, start=text.place.line):
        start = text.place.column if number == text.place.line else 0
        end = text.end_place.column if number == text.end_place.line else len(line)
        if found := _UNLIKELY_ESCAPE.search(line, start, end):
            message = (
                f"YAML turns {found[1]} into an invisible character; write \\{found[1]} to keep it as it is"
            )
            yield Problem(Place(text.place.file, number, found.start(1) + 1), message, "warning")


def _swallowed_keys(
    key: str, key_place: Place, text: Node, siblings: Collection[str], written: list[str]
) -> Iterator[Problem]:
    for number, line in enumerate(written[1:], start=text.place.line + 1):
        found = re.match(r"( +)([a-z_]+):( |$)", line)
        if found and found[2] in siblings and len(found[1]) >= key_place.column:
            fix = f'line it up with "{key}" or, if it is part of the text, {QUOTE_IT}'
            message = f'"{found[2]}" is indented so far that YAML takes it for more of "{key}"; {fix}'
            yield Problem(Place(text.place.file, number, len(found[1]) + 1), message)


def _cut_by_comment(
    key: str, key_place: Place, text: Node, lines: list[str], *, may_quote: bool
) -> Iterator[Problem]:
    line, column = text.end_place.line, text.end_place.column
    rest = lines[line - 1][column - 1 :] if line <= len(lines) else ""
    if not rest.strip() and line < len(lines) and not lines[line][: key_place.column].strip():
        line, column, rest = line + 1, 1, lines[line]
    if not (comment := re.match(r"(\s*)#(.*)", rest)):
        return
    place = Place(text.place.file, line, column + len(comment[1]))
    dropped = comment[2][:30] if may_quote else "…"
    message = f'YAML drops "#{dropped}" as a comment; {QUOTE_IT}, with any real comment after them'
    if re.match(r"\S| \d", comment[2]):
        yield Problem(place, message)
    # "Two spaces, hash, space" is how comments are written. In a quotation even that is worth a look.
    elif len(comment[1]) < 2 or key == "text":
        yield Problem(place, message, "warning")
