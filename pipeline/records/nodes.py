"""YAML as a tree of text with positions.

PyYAML's own loaders turn `no` into False and `11:11` into 671, keep the last of two equal keys, and
drop a leading `&word` or `!word`. A tree built from its parser's events converts and loses nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from pipeline.core.problems import DeckError, Place, Problem

PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
MAX_DEPTH = 20
MAX_VALUES = 200_000  # Counted with aliases expanded.
QUOTE_IT = "put the whole text in double quotes"


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    plain: bool  # Written without quotes, so a `#` may have cut it short.
    end: Place


@dataclass(slots=True)
class Sequence:
    place: Place
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Mapping:
    place: Place
    pairs: list[tuple["Node", "Node"]] = field(default_factory=list)


Node = Scalar | Sequence | Mapping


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
        filled = [node for node in documents if not (isinstance(node, Scalar) and not node.text)]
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
            return self._alias(str(event.anchor), place)
        if tag := getattr(event, "tag", None):
            self._report(place, f'YAML takes "{tag}" for a type and drops it; {QUOTE_IT}')
        values_before = self._values
        self._count(1, place)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(place, event.value, not event.style, self._place(event.end_mark))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(place, self._children(depth))
        else:
            children = self._children(depth)
            node = Mapping(place, list(zip(children[::2], children[1::2], strict=True)))
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before
            if isinstance(node, Scalar):
                self._unused_anchors[place] = event.anchor
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while isinstance(event := next(self._events), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _alias(self, anchor: str, place: Place) -> Node:
        if anchor not in self._anchors:
            self._report(place, f'YAML takes "*{anchor}" for a reference to a label; {QUOTE_IT}')
            return Scalar(place, f"*{anchor}", False, place)
        node, size = self._anchors[anchor]
        self._unused_anchors.pop(node.place, None)
        self._count(size, place)
        return node

    def _count(self, values: int, place: Place) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            message = f"the file holds more than {MAX_VALUES:,} values; shorten it, or use fewer aliases"
            raise DeckError([Problem(place, message)])

    def _place(self, mark: object) -> Place:
        return Place(self._file, getattr(mark, "line", 0) + 1, getattr(mark, "column", 0) + 1)

    def _report(self, place: Place, message: str) -> None:
        self._problems.append(Problem(place, message))
