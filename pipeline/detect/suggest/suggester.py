"""Decides which signals to suggest for a claim."""

import math
import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pipeline.core.signals import SIGNALS
from pipeline.core.text.folding import fold
from pipeline.detect.detector import Detector
from pipeline.detect.suggest.classifier import PROBE, Classifier
from pipeline.detect.suggest.encoder import REPOSITORY, Encoder, Vectors
from pipeline.detect.suggest.errors import SuggestionsUnavailableError
from pipeline.detect.suggest.features import features_of
from pipeline.detect.suggest.feedback import Feedback, Verdict
from pipeline.detect.suggest.hunch import Hunch, Hunches

# Low on purpose: dismissing a suggestion costs an editor one word, and a miss costs a true number.
# docs/accuracy.md gives the precision and recall at this value.
LEAST_PROBABILITY = 0.1
# A claim longer than the training examples is also read a sentence at a time.
_LONG_CLAIM = 240


class Suggester:
    def __init__(
        self, encoder: Encoder, classifier: Classifier, detector: Detector, verdicts: list[Verdict]
    ) -> None:
        if encoder.encode([PROBE])[0] @ classifier.probe_vector < 0.9:
            raise SuggestionsUnavailableError(f"this is another encoder than {REPOSITORY}; use that one")
        self._encoder, self._classifier, self._detector = encoder, classifier, detector
        self._feedback = Feedback(
            verdicts, *self._read([verdict.text for verdict in verdicts]), classifier.mean_vector
        )

    def hunches(self, texts: Sequence[str]) -> list[Hunches]:
        """The classifier reads a claim whole, so the whole claim is behind each hunch."""
        threshold = math.log(LEAST_PROBABILITY / (1 - LEAST_PROBABILITY))
        return [
            {
                signal: Hunch(float(margin) + threshold, ((0, len(text)),))
                for signal, margin in zip(SIGNALS, self._margins(text), strict=True)
            }
            for text in texts
        ]

    def _margins(self, text: str) -> NDArray[np.float32]:
        if not any(character.isalnum() for character in text):
            return np.full(len(SIGNALS), -np.inf, np.float32)
        sentences = (
            re.split(r"(?<=[a-z]{3}[.!?])\s*(?=[A-Z])|\n\s*\n", text) if len(text) > _LONG_CLAIM else []
        )
        vectors, margins = self._read(list(dict.fromkeys([text, *sentences])))
        best: NDArray[np.float32] = (margins + self._feedback.correction(vectors)).max(axis=0)
        return best

    def _read(self, texts: list[str]) -> tuple[Vectors, NDArray[np.float32]]:
        vectors = self._encoder.encode([fold(text)[0] for text in texts])
        log_odds = self._classifier.log_odds(vectors, [features_of(text, self._detector) for text in texts])
        return vectors, log_odds - np.float32(math.log(LEAST_PROBABILITY / (1 - LEAST_PROBABILITY)))
