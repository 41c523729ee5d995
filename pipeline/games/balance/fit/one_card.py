"""Offers one card three powers of different families, and leaves the rest of the deck as it is."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from pipeline.core.progress import Progress, quietly
from pipeline.games.balance.figures import Report, WitchFigures, report_on
from pipeline.games.balance.fit.fight_table import FightTable, Numbers
from pipeline.games.balance.fit.forecast import Forecast
from pipeline.games.balance.fit.imbalance import Rates, from_log_odds, is_always_or_never, log_odds
from pipeline.games.balance.fit.possible_powers import drawn_candidates, sameness
from pipeline.games.balance.fit.trying_powers import Tried, try_powers
from pipeline.games.balance.simulate import play_matches
from pipeline.games.balance.targets import is_on_target
from pipeline.games.balance.workers import Workers, available_cores
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.pack import Pack

OFFERS = 3
# The card is dealt in every one of these, which gives its win rate to within 2.5 points.
MATCHES = 1_500
_AT_ONCE = 4
_POWERS_DRAWN = 300
_LARGE_DECK = 36  # From this many cards each trial takes longer, so fewer are made.

T = TypeVar("T")


class CardFit(NamedTuple):
    """The figures are from matches that had no part in the choice."""

    cards: tuple[Card, ...]
    before: WitchFigures
    offers: tuple[WitchFigures, ...]  # Best first. Each has the card as it would be.


class _Played(NamedTuple):
    tried: Tried
    for_choosing: WitchFigures
    for_showing: WitchFigures


def fit_card(
    pack: Pack,
    card_id: str,
    matches: int = MATCHES,
    seed: int = 0,
    *,
    processes: int | None = None,
    progress: Progress = quietly,
) -> CardFit:
    cards, index = pack.cards, [card.id for card in pack.cards].index(card_id)
    batches = [_AT_ONCE, *[2] * (1 if len(cards) > _LARGE_DECK else 5)]
    task, steps = f"Trying powers on {cards[index].name}", 2 + sum(batches)
    progress(task, 0, steps)
    before = _report(cards, index, matches, seed)
    progress(task, 1, steps)
    table = FightTable(cards)
    forecast = Forecast(table, Rates.measured(before.witches))
    powers = dict.fromkeys(drawn_candidates(Random(f"{seed}:{card_id}"), _POWERS_DRAWN))
    untried = list(try_powers(table, forecast, index, powers))
    others = [card.power for card in cards if card.id != card_id]

    def cost(tried: Tried, rates: Rates) -> float:
        """`rates` are the card's own. What it does to the others, and to the deck's variety, counts less."""
        rest = np.delete(tried.rates.misses(), index).sum() / 10 + sameness([*others, tried.power]) / 2
        return float(rates.misses()[0] + rest)

    def cost_as_played(each: _Played) -> float:
        return cost(each.tried, Rates.measured([each.for_choosing])) + is_always_or_never(each.for_choosing)

    played: list[_Played] = []
    with Workers(processes or min(available_cores(), _AT_ONCE)) as workers:
        for size in batches:
            settled = {_family(each.tried) for each in played if is_on_target(each.for_choosing)}
            if len(settled) >= OFFERS:
                break
            untried = [tried for tried in untried if _family(tried) not in settled]
            untried.sort(key=lambda tried: cost(tried, _corrected(tried, played, index)))
            chosen = _first_of_each_family(untried, _family)[:size]
            untried = [tried for tried in untried if all(tried is not each for each in chosen)]
            decks = [(*cards[:index], each.entry.card, *cards[index + 1 :]) for each in chosen]
            results = workers.map(partial(_play, index=index, matches=matches, seed=seed), decks)
            for tried, figures in zip(chosen, results, strict=True):
                played.append(_Played(tried, *figures))
                progress(task, 2 + len(played), steps)
    best = _first_of_each_family(sorted(played, key=cost_as_played), lambda each: _family(each.tried))
    return CardFit(cards, before.witches[index], tuple(each.for_showing for each in best[:OFFERS]))


def _corrected(tried: Tried, played: Sequence[_Played], index: int) -> Rates:
    """The card's forecast, corrected by the error measured so far.

    That is the error in powers of the same kind or, if none was played, half the error in all powers.
    """
    assert tried.power
    kind = tried.power.full_title
    alike = [each for each in played if each.tried.power and each.tried.power.full_title == kind]
    errors = [
        _as_pair(Rates.measured([each.for_choosing]), 0) - _as_pair(each.tried.rates, index)
        for each in alike or played
    ]
    error = np.mean(errors, axis=0) / (1 if alike else 2) if errors else 0
    win, keep = _as_pair(tried.rates, index) + error
    return Rates(np.array([win]), from_log_odds(np.array([keep])))


def _as_pair(rates: Rates, index: int) -> Numbers:
    return np.array([rates.win[index], log_odds(rates.keep[index])])


def _family(tried: Tried) -> str:
    return tried.power.family if tried.power else ""


def _first_of_each_family(items: Iterable[T], family: Callable[[T], str]) -> list[T]:
    firsts: dict[str, T] = {}
    for item in items:
        firsts.setdefault(family(item), item)
    return list(firsts.values())


def _play(cards: tuple[Card, ...], index: int, matches: int, seed: int) -> tuple[WitchFigures, WitchFigures]:
    for_choosing = _report(cards, index, matches, seed, "search:")
    return for_choosing.witches[index], _report(cards, index, matches, seed).witches[index]


def _report(cards: tuple[Card, ...], index: int, matches: int, seed: int, prefix: str = "") -> Report:
    return report_on(cards, play_matches(cards, f"{prefix}{seed}", range(matches), cards[index].id), seed)
