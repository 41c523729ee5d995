"""A comparison in words: for a terminal, or as Markdown for a pull request."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pipeline.core.problems import printable
from pipeline.deck.diff.comparison import Comparison, WitchChange
from pipeline.deck.published import PublishedDeck
from pipeline.render.text.evidence import counted_items, editors_items, heaviest_weight
from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import Ledger

MOST_MARKDOWN = 60_000  # GitHub refuses a comment of more than 65,536 characters.

_MORE = "- And {} more: `witchpress explain` and `witchpress diff` give them all."

_Quote = Callable[[str], str]


class _Section(NamedTuple):
    title: str
    items: list[str]


def as_text(comparison: Comparison) -> str:
    blocks = ["\n".join(_opening(comparison, printable))]
    for witch in comparison.witches:
        details = _details(witch, lambda text: f"“{printable(text)}”")
        blocks.append(
            "\n".join([_heading(witch, printable), *("  " * (depth + 1) + line for depth, line in details)])
        )
    return "\n\n".join(blocks)


def as_markdown(comparison: Comparison, deck: PublishedDeck) -> str:
    """With the evidence for each new Witch. To fit, every list loses its lightest items first."""
    added = {w.id: deck.ledgers[w.id] for w in comparison.witches if w.change == "added"}
    witches = sorted(comparison.witches, key=lambda w: -heaviest_weight(added[w.id]) if w.id in added else 0)
    blocks = ["### Card changes", *_opening(comparison, _code)]
    room = MOST_MARKDOWN - _size(*blocks)
    sections: list[_Section] = []
    for shown, witch in enumerate(witches):
        own = _sections(witch, added.get(witch.id), deck.rubric)
        if (room := room - sum(_size(section.title, _MORE) for section in own)) < MOST_MARKDOWN // 3:
            room += sum(_size(section.title, _MORE) for section in own)
            sections.append(
                _Section(f"And {len(witches) - shown} more: run `witchpress diff` to see them all.", [])
            )
            break
        sections += own
    for section, kept in zip(sections, _fair_shares(sections, room), strict=True):
        more = [_MORE.format(len(section.items) - kept)] if kept < len(section.items) else []
        blocks += (section.title, "\n".join([*section.items[:kept], *more]))
    return "\n\n".join(filter(None, blocks))


def _sections(witch: WitchChange, ledger: Ledger | None, rubric: Rubric) -> list[_Section]:
    heading = f"#### {_heading(witch, _code)}"
    details = [f"{'  ' * depth}- {line}" for depth, line in _details(witch, _code)]
    if ledger is None:
        return [_Section(heading, details)]
    title = f"{heading}\n\n{_numbers(witch)}. {wording.tally_text(ledger.claims)}"
    by_editor = editors_items(ledger, rubric, _code)
    overruled = [_Section("The editor's own changes:", by_editor)] if by_editor else []
    return [_Section(title, counted_items(ledger, rubric, _code)), *overruled]


def _fair_shares(sections: list[_Section], room: int) -> list[int]:
    """How many items of each section fit in `room`, when the sections take turns to add one."""
    kept = [0] * len(sections)
    for turn in range(max((len(section.items) for section in sections), default=0)):
        for position, (_, items) in enumerate(sections):
            if kept[position] == turn < len(items) and _size(items[turn]) <= room:
                room -= _size(items[turn])
                kept[position] += 1
    return kept


def _size(*blocks: str) -> int:
    """In bytes, which are never fewer than characters however GitHub counts those."""
    return sum(len(block.encode()) + 2 for block in blocks)


def _numbers(witch: WitchChange) -> str:
    return ", ".join(f"{attribute.title()} {value}" for attribute, value in witch.attributes)


def _opening(comparison: Comparison, quote: _Quote) -> Iterator[str]:
    counts = Counter(witch.change for witch in comparison.witches)
    parts = [f"{counts[kind]} {kind}" for kind in ("added", "removed", "renamed", "changed") if counts[kind]]
    yield f"Witches: {', '.join(parts)}." if parts else "No card changed."
    if comparison.rubric_before and comparison.rubric_changed:
        stamps = (comparison.rubric_before, comparison.rubric_after)
        old, new = (quote(f"{stamp.version} ({stamp.digest})") for stamp in stamps)
        yield f"The rubric changed from {old} to {new}."


def _heading(witch: WitchChange, quote: _Quote) -> str:
    what = f"renamed from {quote(witch.old_id)}" if witch.old_id else witch.change
    return f"{quote(witch.name)} ({quote(witch.id)}): {what}"


def _details(witch: WitchChange, quote: _Quote) -> Iterator[tuple[int, str]]:
    if witch.change in ("added", "removed"):
        yield 0, _numbers(witch)
    for change in witch.fields:
        yield 0, f"{change.field.title()}: {quote(change.before)} → {quote(change.after)}"
    for move in witch.moves:
        yield 0, f"{move.attribute.title()} {move.before} → {move.after}"
        for line in move.lines:
            about = f"{line.signal}: " if line.signal else ""
            yield (
                1,
                f"{line.difference:+} {about}{line.reason}"
                + (f": {quote(line.claim)}" if line.claim else ""),
            )


def _code(text: str) -> str:
    """A code span: the one place in GitHub's Markdown where links, @mentions and HTML all stay text."""
    text = printable(text)
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"
