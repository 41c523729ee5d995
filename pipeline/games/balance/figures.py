"""A simulation's tally, worked up into the figures that an editor reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES, COUNTED, Attribute
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.tally import NO_POWER, Readings, Tally, family_of
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import FIGHTS
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS, Snare, Wager

CAP = 100


class WitchFigures(NamedTuple):
    """A rate is None when the occasion never arose."""

    card: Card
    keep: Rate | None
    win: Rate | None
    attack: Rate | None
    defence: Rate | None
    wager: Rate | None
    snare: Rate | None
    calls: dict[Attribute, int]
    outclassed_by: tuple[Card, ...]


class GroupFigures(NamedTuple):
    name: str
    size: int
    keep: Rate | None
    win: Rate | None


class UseFigures(NamedTuple):
    """How often a wager was taken when on offer, or a snare sprung when its card defended."""

    name: str
    title: str
    cards: tuple[Card, ...]
    rate: Rate | None


class Extremes(NamedTuple):
    at_zero: int
    at_cap: int


@dataclass(frozen=True)
class Report:
    matches: int
    seed: int
    first_lead: Rate
    draws: Rate
    trials: Rate
    leader_wins: tuple[Rate, ...]
    calls: dict[Attribute, Rate]
    witches: tuple[WitchFigures, ...]
    affinities: tuple[GroupFigures, ...]
    families: tuple[GroupFigures, ...]
    wagers: tuple[UseFigures, ...]
    snares: tuple[UseFigures, ...]
    extremes: dict[Attribute, Extremes]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(witch.card for witch in self.witches)

    @property
    def by_win_rate(self) -> list[WitchFigures]:
        return sorted(self.witches, key=lambda witch: -witch.win.value if witch.win else 1)


def report_on(cards: Sequence[Card], tally: Tally, seed: int) -> Report:
    readings = Readings(tally)

    def in_every_match(measure: str, subject: str = "") -> Rate:
        rate = readings.rate(measure, subject)
        if rate is None:
            raise ValueError("a report needs at least one match")
        return rate

    numbers = {card.id: [getattr(card.attributes, name) for name in ATTRIBUTES] for card in cards}
    columns = dict(zip(ATTRIBUTES, zip(*numbers.values(), strict=True), strict=True))
    return Report(
        matches=readings.count("draw", ""),
        seed=seed,
        first_lead=in_every_match("first lead"),
        draws=in_every_match("draw"),
        trials=in_every_match("trial"),
        leader_wins=tuple(in_every_match("leader", str(number + 1)) for number in range(FIGHTS)),
        calls={name: in_every_match("call", name) for name in ATTRIBUTES},
        witches=tuple(_witch(card, readings, _betters(card, cards, numbers)) for card in cards),
        affinities=_groups("affinity", COUNTED, [card.affinity for card in cards], readings),
        families=_groups("family", [*FAMILIES, NO_POWER], [family_of(card) for card in cards], readings),
        wagers=_uses("wager", WAGERS, cards, readings),
        snares=_uses("snare", SNARES, cards, readings),
        extremes={name: Extremes(column.count(0), column.count(CAP)) for name, column in columns.items()},
    )


def _witch(card: Card, readings: Readings, betters: tuple[Card, ...]) -> WitchFigures:
    return WitchFigures(
        card=card,
        keep=readings.rate("keep", card.id),
        win=readings.rate("win", card.id),
        attack=readings.rate("attack", card.id),
        defence=readings.rate("defence", card.id),
        wager=readings.rate("wager", card.id),
        snare=readings.rate("snare", card.id),
        calls={name: readings.count(f"call {name}", card.id) for name in ATTRIBUTES},
        outclassed_by=betters,
    )


def _betters(card: Card, cards: Sequence[Card], numbers: Mapping[str, list[int]]) -> tuple[Card, ...]:
    """The cards that equal or beat this one in all five attributes, and beat it in at least one."""
    own_numbers = numbers[card.id]
    return tuple(
        other
        for other in cards
        if numbers[other.id] != own_numbers and all(map(int.__ge__, numbers[other.id], own_numbers))
    )


def _groups(
    kind: str, names: Sequence[str], members: Sequence[str], readings: Readings
) -> tuple[GroupFigures, ...]:
    return tuple(
        GroupFigures(
            name, members.count(name), readings.rate(f"{kind} keep", name), readings.rate(f"{kind} win", name)
        )
        for name in names
        if name in members
    )


def _uses(
    kind: str, registry: Mapping[str, Wager | Snare], cards: Sequence[Card], readings: Readings
) -> tuple[UseFigures, ...]:
    uses = []
    for name, terms in registry.items():
        holders = tuple(card for card in cards if getattr(card.power, kind, None) == name)
        if holders:
            uses.append(
                UseFigures(name, terms.title, holders, readings.rate(kind, *(card.id for card in holders)))
            )
    return tuple(uses)
