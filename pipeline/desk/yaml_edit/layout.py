"""Where each value of a YAML text begins and ends, as offsets into the text as it was saved."""

import re
from collections.abc import Iterator
from itertools import accumulate

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.records.nodes import Node
from pipeline.records.syntax import parse

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)?")
_REST_OF_LINE = re.compile(r"[^\r\n]*")


class Layout:
    def __init__(self, text: str) -> None:
        self.text = text
        saved = _LINE.findall(text)
        self.newline: str = next(iter(re.findall(r"\r\n|\r|\n", saved[0])), "\n")
        bare = [line.rstrip("\r\n") for line in saved]
        problems: list[Problem] = []
        root, self._read = parse("\n".join(bare), "", problems)
        if problems or root is None:
            raise DeckError(problems)
        self._starts = [0, *accumulate(map(len, saved))]
        self._lengths = list(map(len, bare))
        self.root = root
        self._measure(root)

    def line_start(self, offset: int) -> int:
        return max(self.text.rfind("\n", 0, offset), self.text.rfind("\r", 0, offset)) + 1

    def line_end(self, offset: int) -> int:
        found = _REST_OF_LINE.match(self.text, offset)
        return found.end() if found else offset

    def before(self, offset: int) -> str:
        """What stands in the line ahead of an offset."""
        return self.text[self.line_start(offset) : offset]

    def comments(self, start: int, end: int) -> list[str]:
        if "#" not in self.text[start:end]:
            return []
        outside = list(self.text[start:end])
        for scalar in _scalars(self.root):
            first = self.line_end(scalar.start) if scalar.style in ("|", ">") else scalar.start
            for offset in range(max(first, start), min(scalar.end, end)):
                outside[offset - start] = "\n"
        return re.findall(r"#[^\r\n]*", "".join(outside))

    def _offset(self, place: Place) -> int:
        line = place.line - 1
        if line >= len(self._lengths):
            return len(self.text)
        # The reader widens tabs in the indentation, so its columns are only true counted from a line's end.
        return self._starts[line] + max(place.column - 1 + self._lengths[line] - len(self._read[line]), 0)

    def _measure(self, node: Node) -> None:
        node.start, node.end = map(self._offset, node.alias or (node.place, node.end_place))
        if node.alias:
            return
        for child in (*node.keys, *node.items):
            self._measure(child)
        # YAML counts the blank lines after a block as part of it.
        if node.is_scalar:
            node.end = node.start + len(self.text[node.start : node.end].rstrip())
        elif not node.is_flow:
            node.end = node.items[-1].end


def _scalars(node: Node) -> Iterator[Node]:
    if not node.alias:
        if node.is_scalar:
            yield node
        for child in (*node.keys, *node.items):
            yield from _scalars(child)
