"""Learns from a deck's own `signals` and `reject`, on top of the trained classifier."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.suggest.encoder import Vectors
from pipeline.records.witch import Witch

MOST_VERDICTS = 2_000  # Each costs one run of the encoder.
# How far past the threshold, in log-odds, an editor's verdict pushes the very claim she gave it on.
_MARGIN = 2.0
# Claims less alike than this learn nothing from each other. Unrelated claims score about 0.
_UNRELATED = 0.2


@dataclass(frozen=True)
class Verdict:
    text: str
    signal: Signal
    holds: bool


def verdicts_of(witches: Iterable[Witch]) -> list[Verdict]:
    verdicts = {
        Verdict(claim.text, signal, holds)
        for witch in witches
        for claim in witch.claims
        if claim.status != "dismissed"
        for signals, holds in ((claim.signals, True), (claim.reject, False))
        for signal in signals
    }
    return sorted(verdicts, key=lambda verdict: (verdict.text, verdict.signal, verdict.holds))[:MOST_VERDICTS]


class Feedback:
    """Corrects the classifier near each claim that it got wrong, the more the nearer."""

    def __init__(
        self, verdicts: list[Verdict], vectors: Vectors, margins: NDArray[np.float32], mean: Vectors
    ) -> None:
        """`margins` is how far above the threshold the classifier puts each verdict's claim, by signal."""
        self._mean = mean
        self._vectors = self._centred(vectors)
        self._pushes = np.zeros_like(margins)
        for row, verdict in enumerate(verdicts):
            column = SIGNALS.index(verdict.signal)
            sign = 1 if verdict.holds else -1
            self._pushes[row, column] = sign * max(0.0, _MARGIN - sign * margins[row, column])

    def correction(self, vectors: Vectors) -> NDArray[np.float32]:
        likeness = self._centred(vectors) @ self._vectors.T
        nearness = np.sqrt(np.clip((likeness - _UNRELATED) / (1 - _UNRELATED), 0, 1))
        corrections = np.zeros((len(vectors), len(SIGNALS)), np.float32)
        for row, weights in enumerate(nearness):
            pushes = weights[:, None] * self._pushes
            # The strongest each way, not the sum: ten copies of a verdict say no more than one.
            corrections[row] = pushes.max(axis=0, initial=0) + pushes.min(axis=0, initial=0)
        return corrections

    def _centred(self, vectors: Vectors) -> Vectors:
        """Without what all sales copy has in common, so that likeness means alike in what is claimed."""
        centred = vectors - self._mean
        unit: Vectors = centred / np.linalg.norm(centred, axis=1, keepdims=True)
        return unit
