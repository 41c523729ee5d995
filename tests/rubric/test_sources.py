"""`scan` points at the line that holds each pattern."""

import re

from pipeline.rubric.builtin import DATA
from tests.support import run, write


def places(root, text):
    return re.findall(r"pattern at (\S+):(\d+)", run(root, "scan", text).output)


def test_a_built_in_pattern(tmp_path):
    [(file, line)] = places(tmp_path, "$39")
    assert file == "pipeline/rubric/data/signals/price.yaml"
    assert (DATA.parents[2] / file).read_text("utf-8").splitlines()[int(line) - 1].strip() == "@money"


def test_a_decks_pattern_even_after_it_has_moved(tmp_path):
    rubric = "signals:\n  urgency:\n    patterns:\n      - the tide turns\n      - the  moon wanes\n"
    write(tmp_path, "rubric.yaml", rubric)
    assert places(tmp_path, "The moon wanes.") == [("rubric.yaml", "5")]
    write(tmp_path, "rubric.yaml", "# Ours.\n" + rubric)
    assert places(tmp_path, "The moon wanes.") == [("rubric.yaml", "6")]
