"""Each card's win and keep rates, estimated from the fight table without playing a match.

The weights come from a regression on simulated decks. A forecast is off by about 2.5 points of win rate and
13 of keep rate, which is enough to tell promising powers from hopeless ones, and no more.
"""

import numpy as np

from pipeline.games.balance.fit.fight_table import (
    ITSELF,
    LEVEL_MEETING,
    FightTable,
    Numbers,
    against_best_answer,
)
from pipeline.games.balance.fit.imbalance import MEAN_KEEP, Rates, from_log_odds, log_odds


class Forecast:
    """It reads the table as it stands, so it follows each change to it."""

    def __init__(self, table: FightTable, measured: Rates) -> None:
        """`measured` is from matches with the table's present cards. Only changes from that are estimated."""
        self._table = table
        win, appeal = self._estimate()
        self._win_error, self._appeal_error = measured.win - win, log_odds(measured.keep) - appeal

    def rates(self) -> Rates:
        win, appeal = self._estimate()
        return Rates(win + self._win_error, _keep_rates(appeal + self._appeal_error))

    def _estimate(self) -> tuple[Numbers, Numbers]:
        """Each card's edge in win rate, and its appeal to a bot that is choosing whom to banish."""
        scores, count = self._table.scores, len(self._table.cards)
        by_call = against_best_answer(scores)
        lead = by_call.max(axis=1)
        winning_lead = np.maximum(lead, 0)
        # A bot may make either of two calls that are nearly as good as each other.
        made = np.exp(10 * by_call)
        made /= made.sum(axis=1, keepdims=True)
        defence = (ITSELF - (scores[..., LEVEL_MEETING] * made[..., None]).sum(axis=(0, 1))) / (count - 1)
        # What a card adds as an answer to a hand of three others. Good leads are made more often.
        best = scores[np.arange(count), by_call.argmax(axis=1)]  # By attacker, defender and meeting.
        saved = np.maximum(against_best_answer(best, hand=3)[:, None, None] - best, 0).mean(axis=2)
        rescue = np.average(saved, axis=0, weights=np.exp(2 * lead))

        win = 0.014 * lead + 0.065 * winning_lead + 0.18 * rescue
        appeal = 6 * lead + winning_lead + 12 * defence
        # The bot compares cards, so the more they differ the less any one difference counts.
        return win - win.mean(), (appeal - appeal.mean()) / np.sqrt(1 + 0.14 * appeal.var())


def _keep_rates(appeal: Numbers) -> Numbers:
    """From log odds, all shifted alike until six cards in nine are kept."""
    for _ in range(3):
        kept = from_log_odds(appeal)
        appeal = appeal + (MEAN_KEEP - kept.mean()) / max((kept * (1 - kept)).mean(), 0.1)
    return from_log_odds(appeal)
