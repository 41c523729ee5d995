"""How far a deck is from its targets, as one number for the search to lower."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.games.balance.figures import Report, WitchFigures
from pipeline.games.balance.fit.fight_table import Numbers
from pipeline.games.balance.fit.possible_powers import sameness
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.targets import CALLS, FIRST_LEAD, KEEP, USE, WIN, Target
from pipeline.games.duel.fight_setting import DEALT, KEPT

MEAN_KEEP = KEPT / DEALT
# A win rate from few matches is pulled toward 50%, as if the card had also tied this many matches.
_PRIOR_MATCHES = 300


class Rates(NamedTuple):
    """By card."""

    win: Numbers
    keep: Numbers

    @classmethod
    def measured(cls, witches: Sequence[WitchFigures]) -> "Rates":
        wins = [
            0.5 + (win.value - 0.5) * win.trials / (win.trials + _PRIOR_MATCHES) if (win := each.win) else 0.5
            for each in witches
        ]
        return cls(
            np.array(wins), np.array([each.keep.value if each.keep else MEAN_KEEP for each in witches])
        )

    def misses(self) -> Numbers:
        """Near 0 in the middle of both targets, 0.7 at the edge of one, and 1.3 a little beyond.

        A win rate far out costs as much as several near misses. Otherwise the search learns to even out
        the rest by making one card a monster.
        """
        low, high = log_odds(KEEP.low), log_odds(KEEP.high)
        off_keep = (2 * log_odds(self.keep) - low - high) / (high - low)
        off_win = (2 * self.win - WIN.low - WIN.high) / (WIN.high - WIN.low)
        off = off_win**6 + off_keep**6
        far_out = np.maximum(abs(off_win) - 1, 0) ** 2
        misses: Numbers = off / (1 + off) + np.log1p(off_win**4 + off_keep**4) / 4 + far_out / 2
        return misses


def imbalance(report: Report) -> float:
    """Roughly, how many cards are off target. The deck's other targets and its variety count too."""
    cards = float(Rates.measured(report.witches).misses().sum()) + sum(
        map(is_always_or_never, report.witches)
    )
    deck = _beyond(FIRST_LEAD, report.first_lead) + sum(
        _beyond(CALLS, rate) for rate in report.calls.values()
    )
    return cards + deck + sameness([card.power for card in report.cards])


def is_always_or_never(witch: WitchFigures) -> bool:
    """Whether its wager is no real choice, or its snare no real condition."""
    return USE.missed_by(witch.wager or witch.snare)


def _beyond(target: Target, rate: Rate) -> float:
    """1 for each 3 points outside the target, counted from a point inside it."""
    return max(target.low + 0.01 - rate.value, rate.value - target.high + 0.01, 0) / 0.03


def log_odds(rate: Numbers | float) -> Numbers:
    inside = 0.002 + 0.996 * np.asarray(rate)  # So that never and always have finite odds.
    odds: Numbers = np.log(inside / (1 - inside))
    return odds


def from_log_odds(odds: Numbers) -> Numbers:
    rate: Numbers = 1 / (1 + np.exp(-odds))
    return rate
