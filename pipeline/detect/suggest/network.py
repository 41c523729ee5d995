"""The fine-tuned encoder: six BERT layers, and a head that scores each token for each signal.

It runs in NumPy, so that users need no machine-learning runtime. scripts/reader/model.py is the same
arithmetic in PyTorch, for training.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from threadpoolctl import ThreadpoolController

from pipeline.detect.suggest.base_weights import Floats, Weights

ADAPTERS_FILE = Path(__file__).resolve().parent / "adapters.npz"
LAYERS, HEADS, WIDTH = 6, 12, 384
_TOKENS_AT_ONCE = 512  # Enough for quick multiplication, and few enough to stay in the processor's cache.
# With matrices this small, threads mostly wait for each other. On a busy machine two took five times as long.
_one_thread = partial(ThreadpoolController().limit, limits=1, user_api="blas")


class Network:
    def __init__(self, base: Weights, adapters: Path = ADAPTERS_FILE) -> None:
        """An adapter is two thin matrices, "down" and "up", whose product is added to one of the base's."""
        with np.load(adapters) as stored:
            self.weights = base | {name: stored[name].astype(np.float32) for name in stored}
        with _one_thread():
            for name in (name for name in base if f"{name}.down" in self.weights):
                self.weights[name] = base[name] + self.weights[f"{name}.down"] @ self.weights[f"{name}.up"]

    @property
    def word_vectors(self) -> Floats:
        """What each token means out of context. Training leaves these alone."""
        return self.weights["embeddings.word_embeddings.weight"]

    def log_odds(self, windows: Sequence[Sequence[int]]) -> list[Floats]:
        """For each window of token ids, a row for each token and a column for each signal."""
        by_length = defaultdict(list)  # Only windows of one length are read together, so none needs padding.
        for index, window in enumerate(windows):
            by_length[len(window)].append(index)
        scores: dict[int, Floats] = {}
        for length, indexes in by_length.items():
            size = _TOKENS_AT_ONCE // length
            for batch in (indexes[start : start + size] for start in range(0, len(indexes), size)):
                with _one_thread():
                    vectors = self._encode([windows[index] for index in batch])
                    scores.update(zip(batch, self._linear(vectors, "head"), strict=True))
        return [scores[index] for index in range(len(windows))]

    def _encode(self, ids: Sequence[Sequence[int]]) -> Floats:
        x = self.word_vectors[np.array(ids)]
        x += self.weights["embeddings.position_embeddings.weight"][: x.shape[1]]
        x += self.weights["embeddings.token_type_embeddings.weight"][0]
        x = self._normalise(x, "embeddings")
        for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
            attended = self._linear(self._attend(x, layer), f"{layer}.attention.output.dense")
            x = self._normalise(x + attended, f"{layer}.attention.output")
            inner = _gelu(self._linear(x, f"{layer}.intermediate.dense"))
            x = self._normalise(x + self._linear(inner, f"{layer}.output.dense"), f"{layer}.output")
        return x

    def _attend(self, x: Floats, layer: str) -> Floats:
        query, key, value = (
            self._linear(x, f"{layer}.attention.self.{part}").reshape(*x.shape[:2], HEADS, -1).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) * (WIDTH // HEADS) ** -0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        mixed: Floats = shares @ value / shares.sum(axis=-1, keepdims=True)
        return mixed.swapaxes(1, 2).reshape(x.shape)

    def _linear(self, x: Floats, name: str) -> Floats:
        flat = x.reshape(-1, x.shape[-1]) @ self.weights[f"{name}.weight"]
        flat += self.weights[f"{name}.bias"]
        return flat.reshape(*x.shape[:-1], -1)

    def _normalise(self, x: Floats, name: str) -> Floats:
        x = x - x.mean(axis=-1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=-1, keepdims=True) + 1e-12)
        scaled: Floats = x * self.weights[f"{name}.LayerNorm.weight"] + self.weights[f"{name}.LayerNorm.bias"]
        return scaled


def _gelu(x: Floats) -> Floats:
    """The usual approximation by tanh, since NumPy has no erf."""
    result: Floats = 0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x)))
    return result
