"""witchpress's own wording. A seller called Price is not given away by a table of prices."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pipeline.core import bundled
from pipeline.deck.privacy.phrases import Phrases
from pipeline.rubric.builtin import builtin_rubric

_PACKAGE = Path(__file__).resolve().parents[2]
_WORDED_IN = ("deck", "games/duel", "render", "score")


@cache
def is_stock(phrase: str) -> bool:
    """Slow the first time, and asked only about a phrase that was found in an output."""
    return any(Phrases([phrase]).find(_wording()))


@cache
def _wording() -> str:
    templates = [path for path in bundled.TEMPLATES.rglob("*") if path.suffix in (".j2", ".css", ".typ")]
    modules = [path for name in _WORDED_IN for path in (_PACKAGE / name).rglob("*.py")]
    modules += [_PACKAGE / "records" / "witch.py"]
    rubric = builtin_rubric()
    texts = [path.read_text("utf-8") for path in templates]
    texts += (text for path in modules for text in _literals(path))
    texts += (*rubric.currencies, *(cue.reason for cue in rubric.cues.values()))
    for name, signal in rubric.signals.items():
        texts += (name, signal.title, signal.holds_when, *signal.patterns, *signal.unless)
    return "\n----\n".join(["true false null", *texts])


def _literals(path: Path) -> Iterator[str]:
    """Its strings, less the docstrings, and the fields that become keys of JSON."""
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            yield node.value
        elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
            yield node.target.id
