"""How far a deck is from its targets, as one number for the search to lower."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.games.balance.figures import Report, WitchFigures
from pipeline.games.balance.fit.candidates import sameness
from pipeline.games.balance.fit.fight_table import Numbers
from pipeline.games.balance.targets import CALLS, FIRST_LEAD, KEEP, USE, WIN
from pipeline.games.duel.fight_setting import DEALT, KEPT

MEAN_KEEP = KEPT / DEALT
# A win rate from few matches is drawn toward a half, as if the card had also drawn this many.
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

        From there it grows slowly, so that one hopeless card does not bend the whole deck.
        """
        low, high = log_odds(KEEP.low), log_odds(KEEP.high)
        off_keep = (2 * log_odds(self.keep) - low - high) / (high - low)
        off_win = (2 * self.win - WIN.low - WIN.high) / (WIN.high - WIN.low)
        off = off_win**6 + off_keep**6
        misses: Numbers = off / (1 + off) + np.log1p(off_win**4 + off_keep**4) / 4
        return misses


def imbalance(report: Report) -> float:
    """Roughly, how many cards are off target. The deck's other targets count as half a card each."""
    others = [
        FIRST_LEAD.missed_by(report.first_lead),
        *map(CALLS.missed_by, report.calls.values()),
        *(USE.missed_by(use.rate) for use in (*report.wagers, *report.snares)),
    ]
    powers = [witch.card.power for witch in report.witches]
    return float(Rates.measured(report.witches).misses().sum()) + sum(others) / 2 + sameness(powers)


def log_odds(rate: Numbers | float) -> Numbers:
    inside = 0.002 + 0.996 * np.asarray(rate)  # So that never and always have finite odds.
    odds: Numbers = np.log(inside / (1 - inside))
    return odds


def from_log_odds(odds: Numbers) -> Numbers:
    rate: Numbers = 1 / (1 + np.exp(-odds))
    return rate
