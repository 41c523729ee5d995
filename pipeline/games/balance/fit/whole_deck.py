"""Fits a whole deck. Each round makes a few challengers by forecast, and keeps one only if it plays better.

Nothing here depends on the cores or the clock, so a seed always gives the same powers.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from pipeline.core.progress import Progress, quietly
from pipeline.games.balance.figures import Report, report_on
from pipeline.games.balance.fit.changing_powers import with_changed_powers
from pipeline.games.balance.fit.imbalance import imbalance
from pipeline.games.balance.simulate import play_matches, simulate
from pipeline.games.balance.tally import Tally
from pipeline.games.balance.targets import findings_in, is_on_target
from pipeline.games.balance.workers import Workers, available_cores
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.pack import Pack

ROUNDS = 11
_OPENING_ROUNDS = 3  # Nearly any challenger wins these early rounds, so they need only two challengers.
_CHALLENGERS = 4
_MOST_IDLE_ROUNDS = 3
# A challenger is compared with the champion after each of these shares of its matches, and may be dropped.
_STAGES = (1 / 8, 1 / 4, 1 / 2, 1)


class DeckFit(NamedTuple):
    """Both reports are from matches that the search never saw: those that `balance` plays with this seed."""

    before: Report
    after: Report
    free: frozenset[str]  # The ids of the cards whose powers it was allowed to choose.

    @property
    def changed(self) -> list[Card]:
        return [new for old, new in zip(self.before.cards, self.after.cards, strict=True) if new != old]


class _Contender(NamedTuple):
    report: Report
    by_stage: tuple[float, ...]  # Its imbalance after each stage that it played before it was dropped.


class _Challenge(NamedTuple):
    champion: _Contender
    free: tuple[int, ...]
    changes: int
    luck: str
    matches: int
    seed: int


def fit_deck(
    pack: Pack,
    free: Collection[str],
    matches: int,
    seed: int = 0,
    *,
    rounds: int = ROUNDS,
    processes: int | None = None,
    progress: Progress = quietly,
) -> DeckFit:
    """`matches` confirm the result. A challenger plays as many, up to what the deck needs."""

    def confirmed(cards: Sequence[Card], task: str) -> Report:
        tally = simulate(
            Pack(cards), matches, seed, processes=processes, on_progress=lambda n: progress(task, n, matches)
        )
        return report_on(cards, tally, seed)

    before = confirmed(pack.cards, "Playing the deck as it is")
    places = tuple(index for index, card in enumerate(pack.cards) if card.id in free)
    each = min(matches, 2400 + 100 * len(pack.cards))
    with Workers(processes or min(available_cores(), _CHALLENGERS)) as workers:
        cards = _search(pack.cards, places, each, seed, rounds, workers, progress) if places else pack.cards
    after = before if cards == pack.cards else confirmed(cards, "Confirming on fresh matches")
    return DeckFit(before, after, frozenset(free))


def _search(
    cards: tuple[Card, ...],
    free: tuple[int, ...],
    matches: int,
    seed: int,
    rounds: int,
    workers: Workers,
    progress: Progress,
) -> tuple[Card, ...]:
    task = f"Trying powers on {len(free)} {'card' if len(free) == 1 else 'cards'}"
    progress(task, 0, rounds)
    champion, idle = _play(cards, matches, seed), 0
    for number in range(rounds):
        changes = max(1, len(free) // 16, round(len(free) * 0.55**number))
        sizes = [changes] * 2 if number < _OPENING_ROUNDS else [changes, 2 * changes] * (_CHALLENGERS // 2)
        challenges = [
            _Challenge(champion, free, size, f"{seed}:{number}:{place}", matches, seed)
            for place, size in enumerate(sizes)
        ]
        finishers = [champion]
        for place, challenger in enumerate(workers.map(_challenge, challenges), 1):
            progress(task, number * len(sizes) + place, rounds * len(sizes))
            if len(challenger.by_stage) == len(_STAGES):
                finishers.append(challenger)
        best = min(finishers, key=lambda contender: contender.by_stage[-1])
        champion, idle = best, idle + 1 if best is champion and number >= _OPENING_ROUNDS else 0
        if idle == _MOST_IDLE_ROUNDS or _leaves_nothing_to_do(champion.report, free):
            break
    return champion.report.cards


def _leaves_nothing_to_do(report: Report, free: Sequence[int]) -> bool:
    witches = [report.witches[index] for index in free]
    clear = all(witch.card.power and is_on_target(witch, surely=True) for witch in witches)
    return clear and not any(finding.sure for finding in findings_in(report))


def _challenge(challenge: _Challenge) -> _Contender:
    champion = challenge.champion
    cards = with_changed_powers(champion.report, challenge.free, challenge.changes, Random(challenge.luck))
    if tuple(cards) == champion.report.cards:
        return champion
    return _play(cards, challenge.matches, challenge.seed, champion)


def _play(cards: Sequence[Card], matches: int, seed: int, champion: _Contender | None = None) -> _Contender:
    """Every contender plays the same deals, so that less of the difference between two is luck."""
    tally: Tally = Counter()
    by_stage: list[float] = []
    played = 0
    for stage, share in enumerate(_STAGES):
        numbers = range(played, played := max(1, round(matches * share)))
        tally.update(play_matches(tuple(cards), f"search:{seed}", numbers))
        report = report_on(cards, tally, seed)
        by_stage.append(imbalance(report))
        allowance_for_luck = sqrt(len(cards) * (1 / share - 1)) / 10
        if champion and by_stage[-1] > champion.by_stage[stage] + allowance_for_luck:
            break
    return _Contender(report, tuple(by_stage))
