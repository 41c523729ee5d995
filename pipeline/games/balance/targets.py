"""The targets, and whatever misses them, in plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.games.balance.figures import Report, WitchFigures
from pipeline.games.balance.rates import Rate


class Target(NamedTuple):
    low: float
    high: float

    def missed_by(self, rate: Rate | None) -> bool:
        return rate is not None and not self.low <= rate.value <= self.high

    def surely_missed_by(self, rate: Rate) -> bool:
        return rate.high < self.low or rate.low > self.high

    def surely_met_by(self, rate: Rate) -> bool:
        return self.low <= rate.low and rate.high <= self.high

    def __str__(self) -> str:
        return (
            f"at least {self.low:.0%}"
            if self.high == 1
            else f"{self.low:.0%} to {self.high:.0%}".replace("% to", " to")
        )


WIN = Target(0.45, 0.55)
# A useless card is banished and costs its holder little, so it is the keep rate that gives it away.
KEEP = Target(0.25, 0.95)
FIRST_LEAD = Target(0.45, 0.55)
CALLS = Target(0.10, 1)
# A wager or a snare outside this is no real choice, or no real condition.
USE = Target(0.01, 0.99)

_WEAKEN = "Give her a weaker power, or check her rating."
_STRENGTHEN = "Give her a stronger power, or look for claims of hers that are not yet on file."


class MissedTarget(NamedTuple):
    """It is `sure` when the whole confidence interval is off target. `cards` are the ids that it concerns."""

    text: str
    advice: str
    sure: bool
    cards: tuple[str, ...] = ()


def is_on_target(witch: WitchFigures, *, surely: bool = False) -> bool:
    """Whether the win and keep rates are both on target. With `surely`, their whole intervals must be."""
    return all(
        rate is not None and (target.surely_met_by(rate) if surely else not target.missed_by(rate))
        for rate, target in ((witch.win, WIN), (witch.keep, KEEP))
    )


def findings_in(report: Report, *, of_witches: bool = True) -> list[MissedTarget]:
    """Those that are sure come first. Without `of_witches`, win and keep rates are left out."""
    witches = report.by_win_rate if of_witches else []
    found = [*_of_deck(report), *(each for witch in witches for each in _of_witch(witch))]
    return sorted([*found, *_of_uses(report)], key=lambda finding: not finding.sure)


def _check(
    rate: Rate | None,
    target: Target,
    low: tuple[str, str],
    high: tuple[str, str],
    cards: tuple[str, ...] = (),
) -> Iterator[MissedTarget]:
    """Reports a rate that is off target. `low` and `high` each hold a sentence's opening, and the advice."""
    if rate is not None and target.missed_by(rate):
        opening, advice = low if rate.value < target.low else high
        text = f"{opening} {rate.value:.1%} of the time, and the target is {target}."
        yield MissedTarget(text, advice, target.surely_missed_by(rate), cards)


def _of_deck(report: Report) -> Iterator[MissedTarget]:
    yield from _check(
        report.first_lead,
        FIRST_LEAD,
        ("Leading first is a handicap: that player wins", "Use fewer powers that help the defender."),
        ("Leading first is an advantage: that player wins", "Use more powers that help the defender."),
    )
    for attribute, rate in report.calls.items():
        name = attribute.title()
        neglected = (
            f"{name} is neglected: it is called",
            f"Add Witches who are best at {name}, or a Boost to it.",
        )
        yield from _check(rate, CALLS, neglected, neglected)


def _of_witch(witch: WitchFigures) -> Iterator[MissedTarget]:
    name, ids = witch.card.name, (witch.card.id,)
    yield from _check(
        witch.win,
        WIN,
        (f"{name} is too weak: whoever is dealt her wins", _STRENGTHEN),
        (f"{name} is too strong: whoever is dealt her wins", _WEAKEN),
        ids,
    )
    yield from _check(
        witch.keep,
        KEEP,
        (f"{name} is seldom wanted: she is kept", _STRENGTHEN),
        (f"{name} is hardly ever banished: she is kept", _WEAKEN),
        ids,
    )


def _of_uses(report: Report) -> Iterator[MissedTarget]:
    for kind, verb, uses in (("wager", "taken", report.wagers), ("snare", "sprung", report.snares)):
        for use in uses:
            opening = f"The {use.title} {kind} ({', '.join(card.name for card in use.cards)}) is {verb}"
            advice = f"Try that {kind} on a Witch with other numbers."
            ids = tuple(card.id for card in use.cards)
            yield from _check(use.rate, USE, (opening, advice), (opening, advice), ids)
