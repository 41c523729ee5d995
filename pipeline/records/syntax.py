"""Parses YAML, and explains its syntax errors to a writer.

Nearly all of them come from pasted prose. Each such line is reported and set aside, so that the
rest of the file is still checked in the same run.
"""

import re

import yaml

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.records.nodes import PARSER, QUOTE_IT, Node, compose

_KEY_LINE = re.compile(r" *(?:- +)?[a-z_]+:( |$)")
_KEY_WITHOUT_SPACE = re.compile(r" *(?:- +)?[a-z_]+:(?=[^\s/])")
_INDENT = re.compile(r"^[ \t]*(?:-[ \t]+)?", re.MULTILINE)
_BEFORE_VALUE = re.compile(r"^[ \t\xa0-]*(?:\w+\xa0*:\xa0*)?", re.MULTILINE)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# YAML counts these as line ends and text editors do not, which would put every later place off.
_HIDDEN_LINE_ENDS = re.compile("[\x85\u2028\u2029]")
_FIXES = (
    ("mapping values are not allowed", "check this line's indentation, or quote a text that has a colon"),
    ("cannot start any token", "remove any ``` lines, and quote a text that starts with a symbol"),
    ("expected key", "line this up with the keys above it, and close any open quote"),
    ("expected '-'", 'start each item of the list with "- ", all at the same indentation'),
    ("expected ':'", 'write the line as "key: value", with a space after the colon'),
    ("expected ',' or", "close the bracket, and quote any text inside it"),
    ("end of stream", "close the quote that opens here"),
)


def parse(
    text: str, file: str, problems: list[Problem], prose_keys: tuple[str, ...] = ()
) -> tuple[Node | None, list[str]]:
    """The tree, and the lines that it was read from."""
    text = _HIDDEN_LINE_ENDS.sub(" ", text)
    for found in list(_FORBIDDEN.finditer(text))[:20]:
        line_start = text.rfind("\n", 0, found.start())
        place = Place(file, text.count("\n", 0, found.start()) + 1, found.start() - line_start)
        problems.append(Problem(place, f"an invisible control character (U+{ord(found[0]):04X}); delete it"))
    lines = _with_plain_indents(_FORBIDDEN.sub(" ", text)).split("\n")
    try:
        return _compose_lines(lines, file, problems), lines
    except yaml.YAMLError:
        _refuse_merge_conflict(lines, file)
        _mend_missing_spaces(lines, file, problems)
        _set_aside_broken_prose(lines, file, problems, prose_keys)
    try:
        return _compose_lines(lines, file, problems), lines
    except yaml.YAMLError as error:
        raise DeckError([_explain(error, file)]) from None


def _with_plain_indents(text: str) -> str:
    """YAML takes only spaces there, but copied text has no-break ones and some editors write tabs."""
    if "\xa0" in text:
        text = _BEFORE_VALUE.sub(lambda found: found[0].replace("\xa0", " "), text)
    if "\t" not in text:
        return text
    readings = [_with_tabs_expanded(text, width) for width in (2, 4, 8)]
    return next(filter(_parses, readings), readings[0])


def _with_tabs_expanded(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def _compose_lines(lines: list[str], file: str, problems: list[Problem]) -> Node | None:
    found: list[Problem] = []
    node = compose("\n".join(lines), file, found)
    problems.extend(found)
    return node


def _refuse_merge_conflict(lines: list[str], file: str) -> None:
    for number, line in enumerate(lines, start=1):
        if line.startswith("<<<<<<< "):
            message = "git left a merge conflict here; keep one side, and delete the <<<, === and >>> lines"
            raise DeckError([Problem(Place(file, number), message)])


def _mend_missing_spaces(lines: list[str], file: str, problems: list[Problem]) -> None:
    for index, line in enumerate(lines):
        if found := _KEY_WITHOUT_SPACE.match(line):
            problems.append(
                Problem(Place(file, index + 1, found.end()), "a key needs a space after its colon; add one")
            )
            lines[index] = f"{found[0]} {line[found.end() :]}"


def _set_aside_broken_prose(
    lines: list[str], file: str, problems: list[Problem], keys: tuple[str, ...]
) -> None:
    prose_line = re.compile(rf"( *(?:- +)?)((?:{'|'.join(keys)}) *: +)(\S.*)", re.IGNORECASE)
    for first, line in enumerate(lines):
        if not (prose := prose_line.match(line)):
            continue
        lead, key, value = prose.groups()
        stop = first + 1
        while stop < len(lines) and _continues(lines[stop], len(lead)):
            stop += 1
        if _parses("\n".join([" " * len(lead) + key + value, *lines[first + 1 : stop]])):
            continue
        problems.append(Problem(Place(file, first + 1, prose.start(3) + 1), _why_broken(value)))
        lines[first:stop] = [f'{lead}{key}"unreadable"', *[""] * (stop - first - 1)]


def _continues(line: str, key_indent: int) -> bool:
    return not line[: key_indent + 1].strip() and not _KEY_LINE.match(line)


def _parses(text: str) -> bool:
    try:
        for _ in yaml.parse(text, PARSER):
            pass
    except yaml.YAMLError:
        return False
    return True


def _why_broken(value: str) -> str:
    as_block = 'or write ">-" here and the text, as it is, indented on the next line'
    if value[0] == '"' and re.search(r'\\[^"\\]', value):
        return f"a backslash inside double quotes starts an escape; double it, {as_block}"
    if value[0] == '"':
        return f'the double quotes do not pair up; close them and write \\" for any inside, {as_block}'
    if value[0] == "'":
        return f"the single quotes do not pair up; close them and write '' for any inside, {as_block}"
    if value[0] in "*&!%@`[]{}|>-?,":
        return f'YAML gives a leading "{value[0]}" a meaning of its own; {QUOTE_IT}'
    return f"YAML takes the colon in this text for the start of another key; {QUOTE_IT}"


def _explain(error: yaml.YAMLError, file: str) -> Problem:
    what = getattr(error, "problem", None) or "unreadable"
    # These two are noticed long after the line that caused them.
    noticed_late = "end of stream" in what or "expected ':'" in what
    mark = getattr(error, "context_mark" if noticed_late else "problem_mark", None)
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    fix = next((fix for sign, fix in _FIXES if sign in what), "check this line's indentation and quotes")
    return Problem(place, f"this is not valid YAML ({what}); {fix}")
