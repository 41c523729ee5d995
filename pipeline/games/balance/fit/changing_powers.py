"""Changes a few of a deck's powers for what the forecast says are better ones."""

from collections.abc import Sequence
from random import Random

from pipeline.games.balance.figures import Report
from pipeline.games.balance.fit.fight_table import FightTable
from pipeline.games.balance.fit.forecast import Forecast
from pipeline.games.balance.fit.imbalance import Rates, is_always_or_never
from pipeline.games.balance.fit.possible_powers import drawn_candidates, sameness, variations_of
from pipeline.games.balance.fit.trying_powers import Tried, try_powers
from pipeline.games.duel.cards import Card

_POWERS_TRIED = 40


def with_changed_powers(report: Report, free: Sequence[int], changes: int, luck: Random) -> list[Card]:
    """The cards with a few powers changed, among the indexes in `free`. Off-target ones tend to go first."""
    table = FightTable(report.cards)
    forecast = Forecast(table, Rates.measured(report.witches))
    faults = [is_always_or_never(witch) for witch in report.witches]
    misses = (forecast.rates().misses() + faults).clip(max=2)
    order = sorted(free, key=lambda index: luck.expovariate(0.1 + misses[index]))
    for index in order[: 2 * changes + 4]:
        changes -= _improve(table, forecast, index, luck, is_faulty=faults[index])
        if not changes:
            break
    return table.cards


def _improve(table: FightTable, forecast: Forecast, index: int, luck: Random, *, is_faulty: bool) -> bool:
    """Looks for a better power, and says whether it put one in the table. A faulty one is replaced sooner."""
    others = [card.power for other, card in enumerate(table.cards) if other != index]
    held = Tried(table.current(index), forecast.rates())

    def cost(tried: Tried) -> float:
        # The further a change is forecast to move the deck, the further the forecast will be wrong.
        win, keep = (abs(new - old).sum() for new, old in zip(tried.rates, held.rates, strict=True))
        fault = is_faulty and tried.power == held.power
        return (
            float(tried.rates.misses().sum() + 2 * win + keep / 3) + fault + sameness([*others, tried.power])
        )

    near = [power for power in variations_of(held.power) if luck.random() < 0.5] if held.power else []
    powers = dict.fromkeys([*near, *drawn_candidates(luck, _POWERS_TRIED)])
    best = min([held, *try_powers(table, forecast, index, powers)], key=cost)
    if best is not held and best.power and best.power not in near:
        best = min([best, *try_powers(table, forecast, index, variations_of(best.power))], key=cost)
    table.put(index, best.entry)
    return best is not held
