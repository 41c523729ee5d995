"""Rates with 95% confidence intervals."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

_Z = 1.96


class Rate(NamedTuple):
    value: float
    low: float
    high: float
    trials: int

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def estimate(matches: Mapping[tuple[int, int], int], per_success: int = 1) -> Rate | None:
    """From how many matches had each (trials, score); None if there was no trial.

    Trials within a match are not independent: two Greed Witches in one hand win together. So the variance is
    taken between matches, and the interval is Wilson's for as many independent trials as would give it.
    """
    trials = sum(tries * count for (tries, _), count in matches.items())
    if not trials:
        return None
    score = sum(got * count for (_, got), count in matches.items())
    value = score / (per_success * trials)
    # Whole numbers until the last step, so that the order of adding cannot change a digit.
    spread = sum(count * (got * trials - score * tries) ** 2 for (tries, got), count in matches.items())
    variance = spread / (per_success**2 * trials**4)
    size = value * (1 - value) / variance if variance else sum(matches.values())
    centre = value + _Z**2 / (2 * size)
    reach = _Z * sqrt(value * (1 - value) / size + _Z**2 / (4 * size**2))
    scale = 1 + _Z**2 / size
    low, high = max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)
    return Rate(value, min(low, value), max(high, value), trials)
