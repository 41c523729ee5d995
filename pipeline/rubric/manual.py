"""Writes the manual's page on signals from their definitions."""

import sys
from collections.abc import Iterator

from pipeline.core.attributes import COUNTED
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.model import OPEN_CLASSES, SignalDefinition

_EXAMPLES_SHOWN = 5
_OPENING = """\
<!-- Generated from pipeline/rubric/data by: make docs -->
# The sixteen signals

A signal is a kind of assertion. It holds when the seller asserts it or passes it on as praise, so a
testimonial on her page counts, and so does a selling question ("Ready to double your income?"). It does not
hold when it is denied, disclaimed, warned against, put in someone else's mouth or used in an everyday sense.
A disclaimer cancels nothing that is claimed beside it. [The rubric](rubric.md) turns signals into points.

The examples below are invented, and the tests run every one of them.
"""
_HEDGED = {
    "pays_less": "Hedged, it pays less.",
    "does_not_hold": "Hedged, it does not hold.",
    "unchanged": "",
}


def page() -> str:
    rubric = builtin_rubric()
    lines = [_OPENING]
    for attribute in COUNTED:
        lines.append(f"## {attribute.title()}\n")
        for signal, definition in rubric.signals_of(attribute).items():
            lines += _section(signal, definition)
    lines += [
        "## Word classes\n",
        "A deck can use these in its patterns as `@name`, and add words to them.\n",
    ]
    lines += [
        "| Class | Holds |",
        "|---|---|",
        *(f"| `{name}` | {what} |" for name, what in OPEN_CLASSES.items()),
    ]
    return "\n".join(lines) + "\n"


def _section(signal: str, definition: SignalDefinition) -> Iterator[str]:
    yield f"### `{signal}`: weight {definition.weight}\n"
    notes = [
        f"The claim {definition.holds_when} Not counted: {definition.not_for}",
        _HEDGED[definition.when_hedged],
    ]
    notes += [f"It is always a `{implied}` too." for implied in definition.implies]
    if definition.needs_one_of:
        notes.append(f"It counts only beside `{'` or `'.join(definition.needs_one_of)}`.")
    yield " ".join(filter(None, notes)) + "\n"
    yield "| Holds | Does not hold |\n|---|---|"
    examples = definition.examples
    for pair in list(zip(examples.holds, examples.does_not_hold, strict=False))[:_EXAMPLES_SHOWN]:
        yield "| " + " | ".join(text.replace("|", r"\|").replace("$", r"\$") for text in pair) + " |"
    yield "\n| Rule | Finds |\n|---|---|"
    yield from (f"| `{name}` | {purpose} |" for name, purpose in definition.rules.items())
    yield ""


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
