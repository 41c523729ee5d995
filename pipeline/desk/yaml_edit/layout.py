"""Where each value of a YAML text begins and ends, as offsets into the text as it was saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from pipeline.records.nodes import PARSER
from pipeline.records.syntax import parse

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)?")
_NORMALIZED = re.compile("[\t\x85\xa0\u2028\u2029]")  # What the reader turns into spaces.
_REST_OF_LINE = re.compile(r"[^\r\n]*")


@dataclass
class Span:
    kind: Literal["scalar", "sequence", "mapping", "alias"]
    start: int
    end: int
    value: Any  # As plain text, lists and dicts, with aliases expanded.
    style: str = ""  # A scalar's quote or block mark, or "flow" for a collection in brackets.
    items: list["Span"] = field(default_factory=list)
    keys: list["Span"] = field(default_factory=list)  # A mapping's, one for each item.

    @property
    def is_flow(self) -> bool:
        return self.style == "flow"

    @property
    def is_blank(self) -> bool:
        is_null = self.kind == "scalar" and not self.style and self.value in ("null", "~")
        return is_null or not self.value

    def head(self, position: int) -> "Span":
        """What an entry begins with: its key, or in a list the item itself."""
        return (self.keys or self.items)[position]

    def scalars(self) -> Iterator["Span"]:
        if self.kind == "scalar":
            yield self
        for child in (*self.keys, *self.items):
            yield from child.scalars()


class Layout:
    def __init__(self, text: str) -> None:
        self.text = text
        saved = _LINE.findall(text)
        self.newline: str = next(iter(re.findall(r"\r\n|\r|\n", saved[0])), "\n")
        bare = [line.rstrip("\r\n") for line in saved]
        # The reader widens tabs in the indentation, so its columns are only true counted from a line's end.
        self._read = parse("\n".join(bare), "", [])[1] if _NORMALIZED.search(text) else bare
        self._starts = [0, *accumulate(map(len, saved))]
        self._lengths = list(map(len, bare))
        self._anchors: dict[str, Any] = {}
        self._events = yaml.parse("\n".join(self._read), PARSER)
        documents = [self._span(event) for event in self._events if isinstance(event, yaml.NodeEvent)]
        self.root = next(span for span in documents if span.kind == "mapping")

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
        for scalar in self.root.scalars():
            first = self.line_end(scalar.start) if scalar.style in ("|", ">") else scalar.start
            for offset in range(max(first, start), min(scalar.end, end)):
                outside[offset - start] = "\n"
        return re.findall(r"#[^\r\n]*", "".join(outside))

    def _offset(self, mark: Any) -> int:
        if mark.line >= len(self._lengths):
            return len(self.text)
        column: int = mark.column + self._lengths[mark.line] - len(self._read[mark.line])
        return self._starts[int(mark.line)] + max(column, 0)

    def _span(self, event: Any) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, self._anchors.get(event.anchor or ""))
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(self.text[start:end].rstrip())  # A block scalar owns the blank lines after it.
            span = Span("scalar", start, end, event.value, event.style or "")
        else:
            span = self._collection(event, start)
        if event.anchor:
            self._anchors[event.anchor] = span.value
        return span

    def _collection(self, opening: Any, start: int) -> Span:
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._span(event))
        end, style = (self._offset(event.end_mark), "flow") if opening.flow_style else (children[-1].end, "")
        if isinstance(opening, yaml.SequenceStartEvent):
            return Span("sequence", start, end, [child.value for child in children], style, children)
        keys, items = children[::2], children[1::2]
        value = {key.value: item.value for key, item in zip(keys, items, strict=True)}
        return Span("mapping", start, end, value, style, items, keys)
