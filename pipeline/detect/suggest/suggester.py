"""The model's hunches about texts, and the words behind them."""

import re
from collections.abc import Sequence
from itertools import islice

import numpy as np

from pipeline.core.signals import SIGNALS
from pipeline.detect.findings import Span
from pipeline.detect.suggest.base_weights import Floats
from pipeline.detect.suggest.feedback import Feedback, Verdicts
from pipeline.detect.suggest.hunch import Hunch, Hunches
from pipeline.detect.suggest.network import Network
from pipeline.detect.suggest.pointing import phrase_around_peak
from pipeline.detect.suggest.tokens import Cutter, Window

_PICTOGRAPH = re.compile(
    "[\u2190-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f300-\U0001f4b1\U0001f4b3-\U0001faff]"
)
_NO_WORDS = Hunch(-30.0)


class Suggester:
    def __init__(self, cutter: Cutter, network: Network, verdicts: Verdicts) -> None:
        self._cutter, self._network = cutter, network
        self._feedback = Feedback(verdicts, [self._gist(self._windows(text)) for text in verdicts])

    def hunches(self, texts: Sequence[str]) -> list[Hunches]:
        cut = [self._windows(text) for text in texts]
        scores = iter(self._network.log_odds([window.ids for windows in cut for window in windows]))
        return [
            self._hunches(text, windows, list(islice(scores, len(windows))))
            for text, windows in zip(texts, cut, strict=True)
        ]

    def _windows(self, text: str) -> list[Window]:
        # The encoder knows no emoji, and would lose the whole of a word that touches one. The dollar stays.
        return self._cutter.windows(_PICTOGRAPH.sub(" ", text))

    def _hunches(self, text: str, windows: list[Window], scores: list[Floats]) -> Hunches:
        """A text scores what its highest word does, and a word what its highest token does."""
        by_word: dict[Span, Floats] = {}
        for window, rows in zip(windows, scores, strict=True):
            for word, row in zip(window.words, rows, strict=True):
                if word:
                    by_word[word] = np.maximum(by_word.get(word, row), row)
        if not by_word:
            return dict.fromkeys(SIGNALS, _NO_WORDS)
        words, table = list(by_word), np.array(list(by_word.values()))
        log_odds = self._feedback.corrected(table.max(axis=0), self._gist(windows))
        return {
            signal: Hunch(float(odds), (phrase_around_peak(text, words, column),))
            for signal, odds, column in zip(SIGNALS, log_odds, table.T.tolist(), strict=True)
        }

    def _gist(self, windows: list[Window]) -> Floats:
        """A unit vector for the words used. The tuned layers would find any two claims of a signal alike."""
        ids = [token for w in windows for token, word in zip(w.ids, w.words, strict=True) if word]
        total = self._network.word_vectors[ids].sum(axis=0)
        unit: Floats = total / (np.linalg.norm(total) or 1)
        return unit
