"""The trained classifier: one logistic regression a signal, over a sentence vector and word features."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pipeline.detect.suggest.encoder import Vectors

WEIGHTS_FILE = Path(__file__).resolve().parent / "classifier.npz"
# Its vector is stored with the weights, which shows whether a user's encoder is the one they were trained on.
PROBE = "The moon will pay your rent by Friday."


@dataclass
class Classifier:
    """Each array of weights has a column for each signal."""

    features: list[str]
    rarity: NDArray[np.float32]  # Each feature's inverse document frequency.
    feature_weights: NDArray[np.float32]
    vector_weights: NDArray[np.float32]
    bias: NDArray[np.float32]
    mean_vector: Vectors
    probe_vector: Vectors

    def log_odds(self, vectors: Vectors, features: Sequence[Sequence[str]]) -> NDArray[np.float32]:
        scores: NDArray[np.float32] = vectors @ self.vector_weights + self.bias
        for row, names in enumerate(features):
            if known := [self._index[name] for name in names if name in self._index]:
                values = self.rarity[known]
                scores[row] += values @ self.feature_weights[known] / np.linalg.norm(values)
        return scores

    def save(self, path: Path = WEIGHTS_FILE) -> None:
        """Half precision halves the file, and is far finer than the threshold needs."""
        names = np.frombuffer("\n".join(self.features).encode(), np.uint8)
        np.savez_compressed(
            path, features=names, **{key: getattr(self, key).astype(np.float16) for key in _ARRAYS}
        )

    @classmethod
    def load(cls, path: Path = WEIGHTS_FILE) -> "Classifier":
        with np.load(path) as stored:
            names = stored["features"].tobytes().decode().split("\n")
            return cls(names, *(stored[key].astype(np.float32) for key in _ARRAYS))

    @cached_property
    def _index(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.features)}


_ARRAYS = ("rarity", "feature_weights", "vector_weights", "bias", "mean_vector", "probe_vector")
