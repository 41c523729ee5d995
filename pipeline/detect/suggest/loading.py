"""Makes a deck's suggester, or says what is missing. Safe to import without the `suggest` extra."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.detect.detector import Detector
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.records.deck import read_records
from pipeline.rubric.model import Rubric

if TYPE_CHECKING:
    from pipeline.detect.suggest.suggester import Suggester


def load_suggester(root: Path, rubric: Rubric, model_folder: Path | None = None) -> Suggester:
    """If the folder is a deck, the annotations of its readable Witches are learned from."""
    try:
        from pipeline.detect.suggest.classifier import Classifier
        from pipeline.detect.suggest.encoder import Encoder
        from pipeline.detect.suggest.feedback import verdicts_of
        from pipeline.detect.suggest.suggester import Suggester

        encoder = Encoder(model_folder)
    except ImportError as error:
        raise SuggestionsUnavailableError(
            f'suggestions need the "suggest" extra ({error.name} is missing); '
            'in witchpress\'s folder, run "make suggest", or: pip install ".[suggest]"'
        ) from error
    witches = [document.record for document in read_records(root).witches.values() if document.record]
    return Suggester(encoder, Classifier.load(), Detector(rubric), verdicts_of(witches))
