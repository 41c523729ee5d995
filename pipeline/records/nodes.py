"""YAML as a tree of text with positions.

PyYAML's own loaders turn `no` into False and `11:11` into 671, keep the last of two equal keys, and
drop a leading `&word` or `!word`. A tree built from its parser's events converts and loses nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import yaml

from pipeline.core.problems import DeckError, Place, Problem

PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MAX_DEPTH = 20
MAX_VALUES = 200_000  # Counted with aliases expanded.
QUOTE_IT = "put the whole text in double quotes"


@dataclass(slots=True)
class Node:
    kind: Literal["scalar", "sequence", "mapping"]
    place: Place
    end_place: Place
    text: str = ""
    style: str = ""  # A scalar's quote or block mark, or "flow" for a collection in brackets.
    items: list["Node"] = field(default_factory=list)
    keys: list["Node"] = field(default_factory=list)  # A mapping's, one for each item.
    alias: tuple[Place, Place] | None = None  # Where the `*label` stands. All else is the labelled value's.
    # Offsets into the text as it was saved. Only the desk needs them, and its `Layout` fills them in.
    start: int = 0
    end: int = 0

    @property
    def is_scalar(self) -> bool:
        return self.kind == "scalar"

    @property
    def is_plain(self) -> bool:
        """Text written without quotes, so that a `#` may have cut it short."""
        return self.is_scalar and not self.style

    @property
    def is_flow(self) -> bool:
        return self.style == "flow"

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.items) or (self.is_plain and self.text in ("null", "~"))

    @property
    def value(self) -> Any:
        """A fresh copy as plain text, lists and dicts, with aliases expanded."""
        if self.kind == "mapping":
            return {key.text: item.value for key, item in zip(self.keys, self.items, strict=True)}
        return self.text if self.is_scalar else [item.value for item in self.items]

    def head(self, position: int) -> "Node":
        """What an entry begins with: its key, or in a list the item itself."""
        return (self.keys or self.items)[position]


def compose(text: str, file: str, problems: list[Problem]) -> Node | None:
    """The file's one document, or None if it is empty. Raises `yaml.YAMLError` on bad syntax."""
    return _Composer(yaml.parse(text, PARSER), file, problems).document()


class _Composer:
    def __init__(self, events: Iterator[yaml.Event], file: str, problems: list[Problem]) -> None:
        self._events = events
        self._file = file
        self._problems = problems
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._unused_anchors: dict[Place, str] = {}
        self._values = 0

    def document(self) -> Node | None:
        documents = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        filled = [node for node in documents if node.text or not node.is_scalar]
        for extra in filled[1:]:
            self._report(extra.place, 'a second document starts here; remove the "---" or split the file')
        for place, anchor in self._unused_anchors.items():
            self._report(place, f'YAML takes "&{anchor}" for a label and drops it; {QUOTE_IT}')
        return filled[0] if filled else None

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        place = self._place(event.start_mark)
        if depth > MAX_DEPTH:
            raise DeckError([Problem(place, f"nested more than {MAX_DEPTH} deep; check the brackets")])
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), place, self._place(event.end_mark))
        if tag := getattr(event, "tag", None):
            self._report(place, f'YAML takes "{tag}" for a type and drops it; {QUOTE_IT}')
        values_before = self._values
        self._count(1, place)
        if isinstance(event, yaml.ScalarEvent):
            node = Node("scalar", place, self._place(event.end_mark), event.value, event.style or "")
        else:
            node = self._collection(event, place, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before
            if node.is_scalar:
                self._unused_anchors[place] = event.anchor
        return node

    def _collection(self, opening: Any, place: Place, depth: int) -> Node:
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
        end, style = self._place(event.end_mark), "flow" if opening.flow_style else ""
        if isinstance(opening, yaml.SequenceStartEvent):
            return Node("sequence", place, end, "", style, children)
        return Node("mapping", place, end, "", style, children[1::2], children[::2])

    def _alias(self, anchor: str, place: Place, end: Place) -> Node:
        if anchor not in self._anchors:
            self._report(place, f'YAML takes "*{anchor}" for a reference to a label; {QUOTE_IT}')
            return Node("scalar", place, place, f"*{anchor}", '"')
        node, size = self._anchors[anchor]
        self._unused_anchors.pop(node.place, None)
        self._count(size, place)
        return replace(node, alias=(place, end))

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            message = f"the file holds more than {MAX_VALUES:,} values; shorten it, or use fewer aliases"
            raise DeckError([Problem(place, message)])

    def _place(self, mark: object) -> Place:
        return Place(self._file, getattr(mark, "line", 0) + 1, getattr(mark, "column", 0) + 1)

    def _report(self, place: Place, message: str) -> None:
        self._problems.append(Problem(place, message))
