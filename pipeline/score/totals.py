"""What more claims would add to a Witch's numbers.

This is the ledger's arithmetic without its lines, so that every draft can be weighed at every key.
"""

from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from pipeline.core.attributes import COUNTED, Counted
from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment
from pipeline.detect.findings import Price
from pipeline.rubric.model import Rubric
from pipeline.score.lines import ladder_pay
from pipeline.score.ranking import Statement, paid_once, share_of, statement_of

Gain = dict[Counted, int]  # Only the attributes that move.


class Holding(NamedTuple):
    """All that the arithmetic needs to know of a claim."""

    key: str  # Shared by copies of the same words.
    shares: Mapping[Signal, int]
    price: Price | None

    @classmethod
    def of(cls, key: str, assessment: Assessment, rubric: Rubric) -> "Holding":
        shares = {signal: share_of(signal, assessment, rubric) for signal in assessment.held}
        return cls(key, shares, assessment.price)


class Totals:
    def __init__(self, rubric: Rubric) -> None:
        """Starts with no claims."""
        self._rubric = rubric
        self._shares: dict[Signal, dict[Statement, int]] = {}  # The best share of each.
        self._sums: Gain = dict.fromkeys(COUNTED, 0)
        self._paid: dict[Signal, int] = {}
        self._gains: dict[tuple[tuple[Signal, int, Hashable], ...], Gain] = {}

    @property
    def numbers(self) -> Gain:
        return {name: min(total, self._rubric.cap) for name, total in self._sums.items()}

    def plus(self, more: Iterable[Holding]) -> "Totals":
        changed: dict[Signal, dict[Statement, int]] = {}
        for key, shares, price in more:
            for signal, share in shares.items():
                if signal not in changed:
                    changed[signal] = dict(self._shares.get(signal, {}))
                statement = statement_of(signal, key, price)
                changed[signal][statement] = max(changed[signal].get(statement, 0), share)
        after = Totals(self._rubric)
        after._shares, after._sums = self._shares | changed, dict(self._sums)
        after._paid = self._paid | {signal: after._pay(signal) for signal in changed}
        for signal in changed:
            after._sums[self._rubric.signals[signal].attribute] += after._paid[signal] - self._paid.get(
                signal, 0
            )
        return after

    def gain(self, more: Iterable[Holding]) -> Gain:
        return difference(self.plus(more).numbers, self.numbers)

    def gain_of(self, one: Holding) -> Gain:
        """The same as `gain([one])`, but remembered, since most drafts hold the same few shares."""
        alike = tuple((s, share, self._overlap(s, one)) for s, share in one.shares.items())
        if alike not in self._gains:
            self._gains[alike] = self.gain([one])
        return self._gains[alike]

    def _overlap(self, signal: Signal, one: Holding) -> Hashable:
        """Whatever besides its share decides what a claim adds: the statements that it repeats."""
        shares = self._shares.get(signal, {})
        words, paid_for = statement = statement_of(signal, one.key, one.price)
        if signal != "price":
            return shares.get(statement)
        repeats = any(words == known_words or paid_for == known for known_words, known in shares)
        return statement if repeats else None

    def _pay(self, signal: Signal) -> int:
        shares = self._shares.get(signal, {})
        statements = sorted(shares, key=shares.__getitem__, reverse=True)
        if signal == "price":  # Of any other signal, no two statements have the same words.
            statements = [statements[index] for index in paid_once(statements)]
        # A ladder ends in 0, so the claims beyond it earn nothing.
        best = [shares[statement] for statement in statements[: len(self._rubric.ladder)]]
        return sum(ladder_pay(signal, share, rank, self._rubric)[1] for rank, share in enumerate(best, 1))


def difference(after: Gain, before: Gain) -> Gain:
    return {name: moved for name, points in after.items() if (moved := points - before.get(name, 0))}


def gain_text(gain: Gain) -> str:
    return ", ".join(f"{name.title()} {points:+}".replace("-", "−") for name, points in gain.items())
