"""A comparison in words: for a terminal, or as Markdown for a pull request."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from pipeline.core.problems import printable
from pipeline.deck.diff.comparison import Comparison, WitchChange

MOST_MARKDOWN = 60_000  # GitHub refuses a comment of more than 65,536 characters.

_Quote = Callable[[str], str]


def as_text(comparison: Comparison) -> str:
    blocks = ["\n".join(_opening(comparison, printable))]
    for witch in comparison.witches:
        details = _details(witch, lambda text: f"“{printable(text)}”")
        blocks.append(
            "\n".join([_heading(witch, printable), *("  " * (depth + 1) + line for depth, line in details)])
        )
    return "\n\n".join(blocks)


def as_markdown(comparison: Comparison) -> str:
    blocks = ["### Card changes", *_opening(comparison, _code)]
    length = 0
    for shown, witch in enumerate(comparison.witches):
        bullets = "\n".join(f"{'  ' * depth}- {line}" for depth, line in _details(witch, _code))
        block = f"#### {_heading(witch, _code)}\n\n{bullets}".rstrip()
        if (length := length + len(block) + 2) > MOST_MARKDOWN:
            blocks.append(
                f"And {len(comparison.witches) - shown} more: run `witchpress diff` to see them all."
            )
            break
        blocks.append(block)
    return "\n\n".join(blocks)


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
        yield 0, ", ".join(f"{attribute.title()} {value}" for attribute, value in witch.attributes)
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
