"""Tries powers on one card, by forecast alone."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from pipeline.games.balance.figures import CAP
from pipeline.games.balance.fit.fight_table import Entry, FightTable, against_best_answer
from pipeline.games.balance.fit.forecast import Forecast
from pipeline.games.balance.fit.imbalance import Rates
from pipeline.games.duel.cards import Card
from pipeline.games.duel.powers import Power
from pipeline.games.duel.powers.families import Boost

# A snare should be armed against at least this share of leads, and fail against as many.
_RAREST_SNARE = 0.06
# A wager that adds more points than this to a lead would always be taken, and be no choice.
_BEST_WAGER = 0.6


class Tried(NamedTuple):
    entry: Entry
    rates: Rates  # Of the whole deck, since one card's power moves the others.

    @property
    def power(self) -> Power | None:
        return self.entry.card.power


def with_power(card: Card, power: Power | None) -> Card:
    return card.model_copy(update={"power": power})


def try_powers(table: FightTable, forecast: Forecast, index: int, powers: Iterable[Power]) -> Iterator[Tried]:
    """Leaves out a power that would be mere decoration on this card. The table is left as it was."""
    before = table.current(index)
    bare = table.entry(index, with_power(before.card, None))
    for power in powers:
        if _overshoots(before.card, power):
            continue
        entry = table.entry(index, with_power(before.card, power))
        if _comes_into_play(table, index, entry, bare):
            table.put(index, entry)
            rates = forecast.rates()
            table.put(index, before)
            yield Tried(entry, rates)


def _overshoots(card: Card, power: Power) -> bool:
    """Whether a Boost takes a number past 100. The rules allow that, but it reads as a mistake."""
    return isinstance(power, Boost) and getattr(card.attributes, power.attribute) + power.amount > CAP


def _comes_into_play(table: FightTable, index: int, entry: Entry, bare: Entry) -> bool:
    fighter = entry.fighters[0]
    if fighter.has_wager:
        gain = against_best_answer(entry.attacking)[0] - against_best_answer(bare.attacking)[0]
        return entry.calls[0][1] and bool(gain <= _BEST_WAGER)
    if fighter.trigger:
        return _RAREST_SNARE <= table.armed_share(index, entry) <= 1 - _RAREST_SNARE
    if entry.card.power and not entry.card.power.settings:
        return True  # A Ward or a Bind has its moments, though single fights may not show them.
    same_attack = np.array_equal(entry.attacking[0], bare.attacking[0])
    return not (same_attack and np.array_equal(entry.defending[:, 0], bare.defending[:, 0]))
