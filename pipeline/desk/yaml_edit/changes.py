"""Applies changes to a YAML text, and proves that the result says what was meant and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pipeline.core.problems import DeckError
from pipeline.desk.yaml_edit import splices
from pipeline.desk.yaml_edit.layout import Layout
from pipeline.desk.yaml_edit.splices import Splice
from pipeline.desk.yaml_edit.writing import as_text, block, needs_lines
from pipeline.records.conform import Location, spelling
from pipeline.records.nodes import Node
from pipeline.records.typed_text import split_at_commas, without_curly_quotes


class Put(NamedTuple):
    """Set a key. A new one goes last, or ahead of the key `before`. None removes a key or a list's item."""

    at: Location
    value: Any
    before: str | None = None
    merge: bool = False  # The value is a mapping of new keys, to go after those that are there.


class Append(NamedTuple):
    at: Location
    items: list[Any]


class Withdraw(NamedTuple):
    """Take a word out of a list."""

    at: Location
    word: str


Change = Put | Append | Withdraw


class UneditableError(Exception):
    """The message says what about the file's layout is in the way."""


# Each edit parses its result to check it, and the next edit starts from that same text.
_layout_of = lru_cache(maxsize=1)(Layout)


def apply_changes(text: str, changes: Sequence[Change]) -> str:
    if all(line.partition("#")[0].strip() in ("", "---") for line in text.splitlines()):  # No key yet.
        lines = block({str(c.at[0]): c.value for c in changes if isinstance(c, Put) and c.value is not None})
        return "".join(f"{line}\n" for line in (*text.splitlines(), *lines))
    layout = _layout_of(text)
    for batch in _batches(changes):
        expected = layout.root.value
        cuts = [cut for change in batch if (cut := _plan(layout, change, expected))]
        cuts.sort(key=lambda cut: (cut.start, cut.end))  # Additions at one place keep their order.
        for cut in reversed(cuts):
            text = text[: cut.start] + cut.text + text[cut.end :]
        try:
            layout = _layout_of(text)
        except DeckError:
            raise UneditableError("its layout is too unusual") from None
        if _without_blanks(layout.root.value) != _without_blanks(expected):
            raise UneditableError("another part of the file would change too, as it does through an alias")
    return text


def _batches(changes: Sequence[Change]) -> list[list[Change]]:
    """Changes to different claims, or to different keys of one, share one reading of the text."""
    batches: list[list[Change]] = []
    by_turn: dict[int, list[Change]] = defaultdict(list)
    turns: Counter[Location] = Counter()
    keys_set: dict[Location, set[Location]] = defaultdict(set)  # In each claim's latest turn.
    for change in changes:
        item = change.at[:2]
        if isinstance(item[-1], int):
            sets_key = isinstance(change, Put) and change.value is not None and len(change.at) == 3
            if not (sets_key and keys_set[item] and change.at not in keys_set[item]):
                turns[item] += 1
                keys_set[item] = set()
            if sets_key:
                keys_set[item].add(change.at)
            by_turn[turns[item]].append(change)
        else:
            batches.append([change])
    return [*by_turn.values(), *batches]


def _remove_item(layout: Layout, at: Location, expected: Any) -> Splice | None:
    """Removes an item from a top-level list. Removing the only item removes the list too."""
    position = _find(layout.root, str(at[0]))
    assert position is not None and isinstance(at[1], int)
    items = layout.root.items[position]
    if items.kind != "sequence" or len(items.items) == 1:
        return _set(layout, layout.root, position, None, expected)
    del expected[layout.root.keys[position].value][at[1]]
    return splices.remove(layout, items, at[1])


def _plan(layout: Layout, change: Change, expected: Any) -> Splice | None:
    """The splice that makes a change. The same change is made to `expected`, as plain data."""
    if isinstance(change.at[-1], int):
        return _remove_item(layout, change.at, expected)
    return _plan_for_key(layout, change, expected)


def _plan_for_key(layout: Layout, change: Change, expected: Any) -> Splice | None:
    holder, at = layout.root, change.at
    while True:
        if holder.alias:
            raise UneditableError("this part is an alias of another")
        if isinstance(at[0], int):
            if holder.kind == "sequence":  # One item needs no dash.
                holder, expected = holder.items[at[0]], expected[at[0]]
        else:
            position = _find(holder, at[0])
            if position is None or len(at) == 1 or holder.items[position].is_blank:
                break
            holder, expected = holder.items[position], expected[holder.keys[position].value]
        at = at[1:]
    is_addition = not isinstance(change, Put) or change.merge
    if position is not None and is_addition and not holder.items[position].is_blank:
        return _change_entries(layout, holder, position, change, expected)
    value = change.value if isinstance(change, Put) else change.items if isinstance(change, Append) else None
    for key in reversed(at[1:]):
        value = None if value is None else {key: value}
    if position is not None:
        return _set(layout, holder, position, value, expected)
    if value is None:
        return None
    expected[at[0]] = as_text(value)
    following = _find(holder, change.before) if isinstance(change, Put) and change.before else None
    return splices.add(layout, holder, {str(at[0]): value}, following - 1 if following else -1)


def _set(layout: Layout, holder: Node, position: int, value: Any, expected: Any) -> Splice | None:
    key = holder.keys[position].value
    if value is None:
        del expected[key]
        return splices.remove(layout, holder, position)
    if expected[key] == as_text(value):
        return None
    expected[key] = as_text(value)
    return splices.replace(layout, holder, position, value)


def _change_entries(
    layout: Layout, holder: Node, position: int, change: Change, expected: Any
) -> Splice | None:
    old, key = holder.items[position], holder.keys[position].value
    if isinstance(change, Put):
        if old.alias or old.kind != "mapping":
            raise UneditableError(f'"{key}" is not written as names, each with a colon after it')
        expected[key] |= as_text(change.value)
        return splices.add(layout, old, change.value, -1)
    if old.alias or old.kind == "mapping":
        raise UneditableError(f'"{key}" is not written as a list, with "- " before each item')
    items = old.value if old.kind == "sequence" else split_at_commas(without_curly_quotes(old.value))
    if isinstance(change, Append):
        if old.kind == "scalar" and not needs_lines(change.items):
            return _set(layout, holder, position, items + change.items, expected)
        expected[key] = items + as_text(change.items)
        return splices.add(layout, old, change.items, -1)
    kept = [item for item in items if spelling(without_curly_quotes(item)) != change.word]
    if len(kept) == len(items):
        return None
    if old.kind == "scalar" or not kept or len(items) - len(kept) > 1:
        return _set(layout, holder, position, kept or None, expected)
    expected[key] = kept
    return splices.remove(layout, old, next(n for n, item in enumerate(items) if item not in kept))


def _find(mapping: Node, key: str) -> int | None:
    written = [without_curly_quotes(node.text) for node in mapping.keys]
    for keys in (written, list(map(spelling, written))):
        if key in keys:
            return keys.index(key)
    return None


def _without_blanks(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_blanks(item) for key, item in value.items()} or ""
    return (list(map(_without_blanks, value)) or "") if isinstance(value, list) else value
