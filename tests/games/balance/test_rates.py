from collections import Counter
from random import Random

import pytest

from pipeline.games.balance.rates import estimate


def test_independent_trials_get_wilsons_interval():
    rate = estimate({(1, 1): 81, (1, 0): 182})
    assert rate == pytest.approx((0.3080, 0.2553, 0.3662, 263), abs=1e-4)


def test_a_draw_counts_half():
    assert estimate({(1, 2): 2, (1, 1): 1, (1, 0): 1}, per_success=2).value == 0.625


def test_no_trials_give_no_rate_and_no_successes_still_leave_doubt():
    assert estimate({}) is None
    assert estimate({(1, 0): 20})[:3] == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_the_interval_holds_the_truth_95_times_in_100_when_trials_go_together():
    """Sisters in one hand all win or all lose. Counted as independent, they would be covered less."""
    luck, covered = Random(0), 0
    for _ in range(1000):
        sizes = [luck.randint(1, 6) for _ in range(150)]
        rate = estimate(Counter((size, size * (luck.random() < 0.4)) for size in sizes))
        covered += rate.low <= 0.4 <= rate.high
    assert 930 <= covered <= 970
