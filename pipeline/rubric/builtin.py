"""Reads the built-in rubric, through the same reader as a deck's files."""

from collections import Counter
from functools import cache
from pathlib import Path

from pipeline.core.problems import DeckError
from pipeline.core.signals import SIGNALS
from pipeline.records.document import Model, read_document
from pipeline.rubric.model import Context, Currencies, Rubric, Scale, SignalDefinition, Words

DATA = Path(__file__).resolve().parent / "data"


@cache
def builtin_rubric() -> Rubric:
    word_files = [_read(path, Words) for path in sorted((DATA / "words").glob("*.yaml"))]
    names = Counter(name for file in word_files for name in file.classes)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"word classes are defined twice: {', '.join(repeated)}")
    return Rubric(
        **dict(_read(DATA / "scale.yaml", Scale)),
        **dict(_read(DATA / "context.yaml", Context)),
        **dict(_read(DATA / "currencies.yaml", Currencies)),
        classes={name: words for file in word_files for name, words in file.classes.items()},
        signals={signal: _read(DATA / "signals" / f"{signal}.yaml", SignalDefinition) for signal in SIGNALS},
    )


def _read(path: Path, model: type[Model]) -> Model:
    document = read_document(DATA.parents[2], path, model)
    if document.record is None:
        raise DeckError(document.problems)
    return document.record
