"""The public Python API. Its results are plain data, shaped as the documented files are.

Each function imports what it needs, so that `import pipeline` and `witchpress --help` stay instant.
"""

from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pipeline.core.problems import Problem

_Path = str | PathLike[str]


def check(deck: _Path = ".") -> tuple[Problem, ...]:
    """Validate a deck, and return its warnings. Raises DeckError if it has errors."""
    from pipeline.jobs.build import check_deck

    return check_deck(Path(deck)).problems


def build(deck: _Path = ".") -> dict[str, Any]:
    """Write `cards/` and `out/site/`, and return what `cards/deck.json` holds. Raises DeckError."""
    from pipeline.jobs.build import build_deck

    return build_deck(Path(deck)).published.card_set.model_dump(mode="json", by_alias=True)


def print_cards(
    deck: _Path = ".",
    *,
    output: _Path | None = None,
    paper: Literal["a4", "letter"] | None = None,
    cards_only: bool = False,
) -> Path:
    """Write the print-and-play PDF, and return its path. Raises DeckError."""
    from pipeline.jobs.printing import print_deck
    from pipeline.render.print.options import PrintOptions

    if paper not in (None, "a4", "letter"):
        raise ValueError(f'paper must be "a4" or "letter", not {paper!r}')
    options = PrintOptions(paper=paper, cards_only=cards_only)
    return print_deck(Path(deck), options, output=Path(output) if output else None).paths[0]


def scan(text: str, *, deck: _Path | None = None) -> dict[str, Any]:
    """`{"signals": [...], "price": {...} or None}`, by the built-in rubric or by a deck's."""
    from pipeline.deck.loading import load_rubric
    from pipeline.detect.assess import assess
    from pipeline.detect.detector import Detector
    from pipeline.render.text.scan import scan_json
    from pipeline.rubric.builtin import builtin_rubric

    rubric = builtin_rubric() if deck is None else load_rubric(Path(deck))
    return scan_json(assess(Detector(rubric).read(text), rubric), None)
