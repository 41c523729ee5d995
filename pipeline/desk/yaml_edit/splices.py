"""The smallest change of text that adds, replaces or removes one entry of a collection."""

import re
from typing import Any, NamedTuple

from pipeline.desk.yaml_edit.layout import Layout
from pipeline.desk.yaml_edit.writing import block, inline, needs_lines, pair
from pipeline.records.nodes import Node


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def add(layout: Layout, holder: Node, entries: dict[str, Any] | list[Any], after: int) -> Splice:
    """New keys or items, following the entry at position `after`."""
    if holder.is_flow:
        return _add_in_brackets(layout, holder, entries, after)
    end = layout.line_end(holder.items[after].end)
    lines = block(entries)
    if isinstance(entries, list) and _is_airy(layout, holder):
        lines = [line for item in entries for line in ("", *block([item]))]
    return Splice(end, end, _below(layout, _indent(layout, holder), lines))


def replace(layout: Layout, holder: Node, position: int, value: Any) -> Splice:
    old, key = holder.items[position], holder.keys[position]
    kept_quote = old.style if old.style in ("'", '"') else ""
    written = inline(value, kept_quote or _quote(layout, holder))
    if holder.is_flow:
        gap = " " if layout.text[old.start - 1] == ":" else ""
        return Splice(old.start, old.end, gap + written)
    if old.start < old.end <= layout.line_end(old.start) and not needs_lines(value):
        return Splice(old.start, old.end, written)
    start, end = layout.text.index(":", key.end) + 1, layout.line_end(old.end)
    first, *comments = layout.comments(start, end) or [""]
    lines = [*comments, *(block(value) if needs_lines(value) else ())]
    same_line = ("" if needs_lines(value) else f" {written}") + (f"  {first}" if first else "")
    return Splice(start, end, same_line + _below(layout, _indent(layout, holder) + "  ", lines))


def remove(layout: Layout, holder: Node, position: int) -> Splice:
    """Removes an entry, but keeps any comments on it, which are the editor's own words."""
    start, end = holder.head(position).start, holder.items[position].end
    if holder.is_flow:
        if position + 1 < len(holder.items):
            end = holder.head(position + 1).start
        elif position:
            start = holder.items[position - 1].end
        indent = re.sub(r"\S", " ", layout.before(start))
        kept = (f" {comment}{layout.newline}{indent}" for comment in layout.comments(start, end))
        return Splice(start, end, "".join(kept))
    indent, end = _indent(layout, holder), layout.line_end(end)
    comments = layout.comments(start, end)
    if holder.keys and (layout.before(start).strip() or not layout.line_start(start)):
        return Splice(start, end, f"{layout.newline}{indent}".join(comments))  # It shares the dash's line.
    start = layout.line_start(start)
    start -= 2 if layout.text[:start].endswith("\r\n") else 1
    return Splice(start, end, _below(layout, indent, comments))


def _add_in_brackets(layout: Layout, holder: Node, entries: dict[str, Any] | list[Any], after: int) -> Splice:
    quote = _quote(layout, holder)
    if isinstance(entries, dict):
        written = [pair(key, value, quote) for key, value in entries.items()]
    else:
        written = [inline(item, quote) for item in entries]
    if not holder.items:
        return Splice(holder.end - 1, holder.end - 1, ", ".join(written))
    lead = layout.before(holder.head(after).start)
    gap = " " if lead.strip() else layout.newline + lead
    end = holder.items[after].end
    return Splice(end, end, "".join(f",{gap}{entry}" for entry in written))


def _quote(layout: Layout, holder: Node) -> str:
    is_json = holder.is_flow and layout.root.is_flow and layout.root.keys[0].style == '"'
    return '"' if is_json else ""


def _indent(layout: Layout, holder: Node) -> str:
    """Of a block's keys or dashes, with the tabs that the file itself uses."""
    start = holder.head(0).start
    if holder.keys:
        return re.sub(r"\S", " ", layout.before(start))
    while not layout.before(start).lstrip().startswith("-"):  # The item may begin below its dash.
        start = layout.line_start(start) - 1
    return layout.before(start).partition("-")[0]


def _is_airy(layout: Layout, sequence: Node) -> bool:
    """Whether a blank line parts its last two items."""
    if len(sequence.items) < 2:
        return False
    between = layout.text[sequence.items[-2].end : sequence.items[-1].start]
    return any(not line.strip() for line in between.splitlines()[1:-1])


def _below(layout: Layout, indent: str, lines: list[str]) -> str:
    return "".join(layout.newline + (indent + line if line else "") for line in lines)
