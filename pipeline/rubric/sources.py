"""Where each pattern is written, for `scan` to point at."""

from pathlib import Path

from pipeline.core.problems import Place
from pipeline.core.signals import Signal
from pipeline.records.deck import read_optional
from pipeline.rubric.builtin import DATA
from pipeline.rubric.overrides import DECK_RULE, Changes


def place_of(root: Path, signal: Signal, rule: str, pattern: str) -> Place:
    """Looked up when asked for, so that moving a line changes neither a finding nor the rubric's digest."""
    if rule == DECK_RULE:
        document = read_optional(root, "rubric", Changes)
        changes = document.record and document.record.signals.get(signal)
        if not changes or pattern not in changes.patterns:
            return Place(document.file)
        return document.places["signals", signal, "patterns", changes.patterns.index(pattern)]
    path = DATA / "signals" / f"{signal}.yaml"
    lines = [" ".join(line.split()) for line in path.read_text("utf-8").splitlines()]
    line = lines.index(pattern, lines.index(f"{rule}: |")) + 1
    return Place(path.relative_to(DATA.parents[2]).as_posix(), line)
