"""What more claims would add to a Witch's numbers.

This is the ledger's arithmetic without its lines, so that every draft can be weighed at every key.
"""

from collections.abc import Iterable

from pipeline.core.attributes import COUNTED, Counted
from pipeline.core.signals import Signal
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence
from pipeline.score.lines import ladder_pay, share_of

Gain = dict[Counted, int]  # Only the attributes that move.
_Shares = dict[Signal, dict[str, int]]  # For each signal, the best share of each distinct claim.


class Totals:
    def __init__(self, evidence: Iterable[Evidence], rubric: Rubric) -> None:
        self._rubric = rubric
        self._shares = self._with({}, evidence)
        self._points = {signal: self._pay(signal, shares) for signal, shares in self._shares.items()}
        self.numbers = self._capped(self._points)

    def gain(self, more: Iterable[Evidence]) -> Gain:
        changed = self._with(self._shares, more)
        after = self._capped(self._points | {signal: self._pay(signal, s) for signal, s in changed.items()})
        return {name: after[name] - before for name, before in self.numbers.items() if after[name] != before}

    def _with(self, known: _Shares, more: Iterable[Evidence]) -> _Shares:
        """Of the signals that `more` holds."""
        changed: _Shares = {}
        for item in more:
            for signal in item.assessment.held:
                if signal not in changed:
                    changed[signal] = dict(known.get(signal, {}))
                shares = changed[signal]
                shares[item.key] = max(shares.get(item.key, 0), share_of(signal, item, self._rubric))
        return changed

    def _pay(self, signal: Signal, shares: dict[str, int]) -> int:
        # A ladder ends in 0, so the claims beyond it earn nothing.
        best = sorted(shares.values(), reverse=True)[: len(self._rubric.ladder)]
        return sum(ladder_pay(signal, share, rank, self._rubric)[1] for rank, share in enumerate(best, 1))

    def _capped(self, points: dict[Signal, int]) -> dict[Counted, int]:
        sums = dict.fromkeys(COUNTED, 0)
        for signal, paid in points.items():
            sums[self._rubric.signals[signal].attribute] += paid
        return {name: min(total, self._rubric.cap) for name, total in sums.items()}


def gain_text(gain: Gain) -> str:
    return ", ".join(f"{name.title()} {points:+}".replace("-", "−") for name, points in gain.items())
