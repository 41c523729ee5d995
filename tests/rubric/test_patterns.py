"""Every built-in pattern earns its place: the "# e.g." under it would be read wrongly without it."""

from collections import namedtuple

import pytest

from pipeline.detect.assess import assess
from pipeline.detect.matching import CompiledPattern
from pipeline.detect.report import findings_of
from pipeline.detect.stages import Stages, stages_for
from pipeline.rubric.builtin import DATA, builtin_rubric

RUBRIC = builtin_rubric()
FILES = [*sorted(DATA.glob("signals/*.yaml")), DATA / "context.yaml", *sorted(DATA.glob("words/*.yaml"))]
EXAMPLE = "# e.g. "

Written = namedtuple("Written", "line kind owner pattern example")


def written_in(path):
    """`kind` is "patterns" or "unless" in a signal's file, and "cues" or "classes" in the others."""
    lines = path.read_text("utf-8").splitlines()
    block_indent = kind = owner = None
    for number, line in enumerate(lines, start=1):
        text, indent = line.strip(), len(line) - len(line.lstrip())
        if not text or text.startswith("#"):
            continue
        if block_indent is not None and indent > block_indent:
            below = "".join(lines[number : number + 1]).strip()
            example = below.removeprefix(EXAMPLE) if below.startswith(EXAMPLE) else None
            yield Written(number, kind, owner, " ".join(text.split()), example)
            continue
        block_indent = indent if text.endswith(": |") else None
        if indent == 0:
            kind = text.partition(":")[0]
        elif indent == 2:
            owner = path.stem if path.parent.name == "signals" else text.partition(":")[0]


def reading(stages, text):
    found = assess(findings_of(stages.chart(text)), RUBRIC)
    return {signal: held.hedged for signal, held in found.held.items()}, found.price


def reading_without(written):
    find, skipped = CompiledPattern.find, []

    def find_others(pattern, *arguments):
        if pattern.text != written.pattern:
            return find(pattern, *arguments)
        skipped.append(pattern)
        return []

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CompiledPattern, "find", find_others)
        result = reading(stages_for(RUBRIC), written.example)
    if skipped or written.kind != "classes":
        return result
    # A plain phrase is folded into the vocabulary, so it can be left out only by compiling again.
    words = RUBRIC.classes[written.owner]
    others = "\n".join(line for line in words.patterns.splitlines() if line != written.pattern)
    classes = RUBRIC.classes | {written.owner: words.model_copy(update={"patterns": others})}
    return reading(Stages(RUBRIC.model_copy(update={"classes": classes})), written.example)


def is_needed(written):
    with_it, without = reading(stages_for(RUBRIC), written.example), reading_without(written)
    if written.kind == "patterns":
        return written.owner in with_it[0] and written.owner not in without[0]
    if written.kind == "unless":
        return written.owner in without[0] and (written.owner not in with_it[0] or with_it[1] != without[1])
    return with_it != without


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_pattern_has_an_example_that_needs_it(path):
    idle = [each for each in written_in(path) if not (each.example and is_needed(each))]
    assert [f"{path.name}:{each.line}" for each in idle] == []


def test_no_pattern_escapes_that_test_and_no_example_has_lost_its_pattern():
    blocks = [block for d in RUBRIC.signals.values() for block in (*d.patterns.values(), *d.unless.values())]
    blocks += [each.patterns for each in (*RUBRIC.cues.values(), *RUBRIC.classes.values())]
    patterns = sum(len(block.splitlines()) for block in blocks)
    assert patterns == sum(1 for path in FILES for _ in written_in(path))
    assert patterns == sum(path.read_text("utf-8").count(EXAMPLE) for path in FILES)


def test_each_rule_says_what_it_is_for():
    for definition in RUBRIC.signals.values():
        assert list(definition.rules) == list(definition.patterns)
        assert all(definition.rules.values()) and all(definition.patterns.values())
