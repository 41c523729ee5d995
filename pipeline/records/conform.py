"""Walks a YAML tree beside a pydantic model, giving plain data and the place of every value.

Shape, keys and choices are checked here, where the fix can be worded well. pydantic converts the rest.
"""

import re
import types
import typing
import unicodedata
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, lru_cache
from itertools import islice
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel

from pipeline.core.problems import Place, Problem, did_you_mean
from pipeline.records.marks import Mark, marks_of
from pipeline.records.nodes import QUOTE_IT, Node
from pipeline.records.pasted import misreadings
from pipeline.records.typed_text import split_at_commas, split_names, without_curly_quotes

Location = tuple[str | int, ...]
# The key that tells apart the members of a union of models.
UNION_TAG = "family"


@dataclass(frozen=True)
class _Shape:
    """What an annotation asks of YAML. With no field set, that is a single piece of text."""

    optional: bool = False
    marks: tuple[object, ...] = ()
    choices: tuple[str, ...] = ()
    item: Any = None
    entry: tuple[Any, Any] | None = None
    models: tuple[type[BaseModel], ...] = ()

    @property
    def takes_commas(self) -> bool:
        return bool(self.choices) or Mark.COMMAS in self.marks


class Conformer:
    def __init__(self, lines: list[str], problems: list[Problem], prose_keys: tuple[str, ...]) -> None:
        self.places: dict[Location, Place] = {}
        self.blanks: dict[Location, Place] = {}  # Keys that are there with no value.
        self.reported: set[Location] = set()
        self._lines = lines
        self._prose_keys = prose_keys
        self._problems = problems

    def value(self, node: Node, annotation: Any, at: Location) -> Any:
        shape = _shape_of(annotation)
        self.places[at] = node.place
        if shape.models or shape.entry:
            return self._mapping(node, shape, at)
        if shape.item:
            items = self._items(node, _shape_of(shape.item))
            return [self.value(item, shape.item, (*at, n)) for n, item in enumerate(items)]
        if not node.is_scalar:
            self._refuse(node.place, f"YAML reads this as a list or as keys; {QUOTE_IT}", at)
            return None
        text = node.text if Mark.VERBATIM in shape.marks else _meant(node)
        if not shape.choices:
            return text
        spelled = {spelling(choice): choice for choice in shape.choices}
        if spelling(text) in spelled:
            return spelled[spelling(text)]
        fix = did_you_mean(text, shape.choices)
        self._refuse(node.place, f'"{text}" is not known under "{last_key(at)}"; {fix}', at)
        return None

    def _items(self, node: Node, item_shape: _Shape) -> list[Node]:
        """A list's items. One item needs no brackets, and nor do words with commas between them."""
        written = node.items if node.kind == "sequence" else [node]
        is_one_line = len(written) == 1 and (written[0] is node or Mark.HOLDS_COMMAS not in item_shape.marks)
        items: list[Node] = []
        for item in written:
            if item.is_scalar and Mark.NAMES in item_shape.marks:
                words = split_names(self._unfolded(item), is_whole_list=len(written) == 1)
            elif item.is_scalar and is_one_line and item_shape.takes_commas:
                words = split_at_commas(_meant(item)) or [item.text]
            else:
                items.append(item)
                continue
            items += [replace(item, text=word) for word in words]
        return items

    def _unfolded(self, node: Node) -> str:
        """The text with the line breaks that it was written with, which YAML turns into spaces."""
        if node.place.line == node.end_place.line:
            return _meant(node)
        first, *rest = self._lines[node.place.line - 1 : node.end_place.line]
        first = first[node.place.column - 1 :]
        words = iter(node.text.split())
        written = rest if first.startswith(("|", ">")) else [first, *rest]
        lines = [" ".join(islice(words, len(line.strip().strip("\"'").split()))) for line in written]
        return "\n".join([*lines, " ".join(words)])

    def _mapping(self, node: Node, shape: _Shape, at: Location) -> dict[str, Any] | None:
        if node.kind != "mapping":
            example = next(iter(_fields_of(shape.models[0]))) if shape.models else "name"
            self._refuse(node.place, f'keys are expected here; write lines such as "{example}: …"', at)
            return None
        model = self._pick_model(node, shape.models, at) if shape.models else None
        if shape.models and not model:
            return None
        data: dict[str, Any] = {}
        first_seen: dict[str, Place] = {}
        for key_node, value_node in zip(node.keys, node.items, strict=True):
            if (key := self._key(key_node, model, shape, at)) is None:
                continue
            if key in first_seen:
                message = f'"{key}" was already given on line {first_seen[key].line}; keep one of the two'
                if isinstance(at[-1:] and at[-1], int):
                    message += ', or start a new item with "- "'
                self._problems.append(Problem(key_node.place, message))
                continue
            first_seen[key] = key_node.place
            annotation = _fields_of(model)[key] if model else shape.entry and shape.entry[1]
            if (
                model
                and key in self._prose_keys
                and self._is_misread(key_node, value_node, model, (*at, key))
            ):
                continue
            if _is_blank(value_node, _shape_of(annotation)):
                self.blanks[*at, key] = key_node.place
            else:
                data[key] = self.value(value_node, annotation, (*at, key))
        return data

    def _key(self, node: Node, model: type[BaseModel] | None, shape: _Shape, at: Location) -> str | None:
        if not node.is_scalar:
            self._problems.append(Problem(node.place, f"a key must be a word; {QUOTE_IT}"))
            return None
        known = tuple(_fields_of(model)) if model else _shape_of(shape.entry and shape.entry[0]).choices
        if not known:
            return _meant(node)
        if (key := spelling(_meant(node))) in known:
            return key
        fix = did_you_mean(key, known)
        message = f'unknown key "{node.text}"; {fix}'
        if not self._lines[node.end_place.line - 1][node.end_place.column - 1 :].lstrip().startswith(":"):
            # The rest of a value, which may be a private one.
            message = f"inside {{ }} a comma ends the value; {QUOTE_IT}"
        self._problems.append(Problem(node.place, message))
        # The key that was meant is not also worth reporting as missing.
        self.reported.update((*at, name) for name in known if f'"{name}"' in fix)
        return None

    def _pick_model(
        self, node: Node, models: tuple[type[BaseModel], ...], at: Location
    ) -> type[BaseModel] | None:
        if len(models) == 1:
            return models[0]
        by_tag = {_shape_of(_fields_of(model)[UNION_TAG]).choices[0]: model for model in models}
        for key, value in zip(node.keys, node.items, strict=True):
            if key.is_scalar and f'"{UNION_TAG}"' in did_you_mean(key.text, [UNION_TAG]):
                tag = self.value(value, Literal[tuple(by_tag)], (*at, UNION_TAG))
                if tag is None:
                    self.reported.add(at)
                return by_tag.get(tag)
        self._refuse(node.place, f'"{UNION_TAG}" is missing; use one of: {", ".join(by_tag)}', at)
        return None

    def _is_misread(self, key: Node, node: Node, model: type[BaseModel], at: Location) -> bool:
        if not node.is_scalar:
            return False
        found = list(misreadings(last_key(at), key.place, node, model.model_fields, self._lines))
        self._problems += found
        if any(problem.severity == "error" for problem in found):
            self.reported.add(at)
        return at in self.reported

    def _refuse(self, place: Place, message: str, at: Location) -> None:
        self._problems.append(Problem(place, message))
        self.reported.add(at)


def last_key(at: Location) -> str:
    return next((part for part in reversed(at) if isinstance(part, str)), "the file")


@lru_cache(maxsize=1024)
def spelling(word: str) -> str:
    """A key or a choice as the models spell it."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", word).strip().lower())


def _meant(node: Node) -> str:
    return without_curly_quotes(node.text) if node.is_plain else node.text


def _is_blank(node: Node, shape: _Shape) -> bool:
    if not node.is_plain:
        return False
    # A Witch may well be named NULL, so the word means "nothing" only where text is not required.
    takes_null = shape.optional or shape.item or shape.entry
    return not node.text or bool(takes_null and node.text in ("null", "~"))


@cache
def _fields_of(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.rebuild_annotation() for name, field in model.model_fields.items()}


@cache
def _shape_of(annotation: Any) -> _Shape:
    members = _members(annotation)
    optional = types.NoneType in members
    kinds = [member for member in members if member is not types.NoneType]
    first, origin = kinds[0], get_origin(kinds[0])
    if origin is Literal:
        return _Shape(optional, choices=tuple(str(choice) for kind in kinds for choice in get_args(kind)))
    if origin in (list, tuple):
        return _Shape(optional, item=get_args(first)[0])
    if origin is dict:
        return _Shape(optional, entry=(get_args(first)[0], get_args(first)[1]))
    if isinstance(first, type) and issubclass(first, Enum):
        return _Shape(optional, choices=tuple(str(member.value) for member in first))
    if isinstance(first, type) and issubclass(first, BaseModel):
        return _Shape(optional, models=tuple(kinds))
    return _Shape(optional, marks_of(annotation))


def _members(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _members(get_args(annotation)[0])
    if origin in (typing.Union, types.UnionType):
        return [member for argument in get_args(annotation) for member in _members(argument)]
    return [annotation]
