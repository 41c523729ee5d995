import re
from pathlib import Path

import pipeline.detect
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.model import OPEN_CLASSES


def test_every_class_that_is_named_exists_and_every_class_is_used():
    """A mistyped class would never match, and nothing else would say so."""
    rubric = builtin_rubric()
    computed = {"number", "money", "loose_money", "old_price", "start", "end", "question", "unquote"}
    computed |= {"opening", "heading", "listing", "promise"}
    folder = Path(pipeline.detect.__file__).parent
    code = "".join((folder / name).read_text("utf-8") for name in ("context.py", "lists.py", "money.py"))
    rules = rubric.model_dump_json(exclude={"signals": {"__all__": {"examples"}}})
    named = set(re.findall(r"@(\w+)", rules + code))
    assert named - computed == set(rubric.classes) >= set(OPEN_CLASSES)
