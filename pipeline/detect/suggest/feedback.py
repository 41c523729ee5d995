"""Learns from a deck's own `signals` and `reject`, on top of the trained model."""

from collections.abc import Iterable, Sequence

import numpy as np

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.suggest.base_weights import Floats
from pipeline.records.witch import Witch

Verdicts = dict[str, set[tuple[Signal, bool]]]  # By a claim's text: a signal, and whether it holds.

# The log-odds that a verdict pulls toward, for and against.
_HOLDS, _DOES_NOT_HOLD = 3.0, -9.0
# The pull grows from nothing to all between these cosines. A wider reach made real pages read worse.
_UNRELATED, _ALIKE = 0.8, 0.95


def verdicts_of(witches: Iterable[Witch]) -> Verdicts:
    verdicts: Verdicts = {}
    for claim in (claim for witch in witches for claim in witch.claims if claim.status != "dismissed"):
        for signals, holds in ((claim.signals, True), (claim.reject, False)):
            for signal in signals:
                verdicts.setdefault(claim.text, set()).add((signal, holds))
    return verdicts


class Feedback:
    """Corrects the model near each claim that an editor has ruled on, the more the nearer."""

    def __init__(self, verdicts: Verdicts, vectors: Sequence[Floats]) -> None:
        self._vectors = np.array(vectors)
        self._for, self._against = (
            np.array([[(signal, holds) in given for signal in SIGNALS] for given in verdicts.values()])
            for holds in (True, False)
        )

    def corrected(self, log_odds: Floats, vector: Floats) -> Floats:
        if not self._vectors.size:
            return log_odds
        nearness = np.clip((self._vectors @ vector - _UNRELATED) / (_ALIKE - _UNRELATED), 0, 1)[:, None]
        # The nearest each way, not the sum: ten copies of a verdict say no more than one.
        pull = (nearness * self._for).max(axis=0) - (nearness * self._against).max(axis=0)
        target = np.where(pull > 0, np.maximum(log_odds, _HOLDS), np.minimum(log_odds, _DOES_NOT_HOLD))
        corrected: Floats = log_odds + abs(pull) * (target - log_odds)
        return corrected
