"""The detector as a spaCy component. `docs/spacy.md` describes it for users.

spaCy imports this file, through the `spacy_factories` entry point, whenever anyone makes a pipeline.
"""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Self

from spacy.language import Language
from spacy.tokens import Doc

from pipeline.core.problems import DeckError, Place, Problem, raise_on_errors
from pipeline.core.signals import SIGNALS
from pipeline.detect.report import findings_of
from pipeline.detect.spans import set_spans
from pipeline.detect.stages import stages_for
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.model import Rubric
from pipeline.rubric.overrides import Changes, apply_changes, read_changes

FACTORY = "witchpress"
_SAVED_CHANGES = "rubric.json"


@Language.factory(FACTORY, default_config={"deck": None, "spans_key": "signals"}, assigns=["doc.spans"])
class SignalFinder:
    """Reads only `doc.text` and writes only its two span groups, so it can stand anywhere in a pipeline."""

    labels = SIGNALS

    def __init__(self, nlp: Language, name: str, deck: str | None, spans_key: str) -> None:
        self.name = name
        self.deck = deck
        self.spans_key = spans_key

    def __call__(self, doc: Doc) -> Doc:
        findings = findings_of(stages_for(self.rubric).chart(doc.text))
        set_spans(doc, self.spans_key, findings, self.rubric)
        return doc

    @cached_property
    def rubric(self) -> Rubric:
        return apply_changes(builtin_rubric(), self._changes)

    @cached_property
    def _changes(self) -> Changes:
        """Read on first use: a saved pipeline brings its own copy, and may be far from the deck's folder."""
        if self.deck is None:
            return Changes()
        if not Path(self.deck).is_dir():
            message = 'there is no such folder; set "deck" to the folder that holds rubric.yaml'
            raise DeckError([Problem(Place(self.deck), message)])
        changes, problems = read_changes(Path(self.deck))
        raise_on_errors(problems)
        return changes

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return self._changes.model_dump_json(exclude_defaults=True).encode()

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._changes = Changes.model_validate_json(data)
        self.rubric = apply_changes(builtin_rubric(), self._changes)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, _SAVED_CHANGES).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, _SAVED_CHANGES).read_bytes())
