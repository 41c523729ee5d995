"""What every rubric must keep true, whatever a deck changes."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.core.signals import Signal
from pipeline.records.conform import Location
from pipeline.rubric.model import Rubric

MAX_LADDER = 8
HEAVIEST: Signal = "discourages_care"

# The places in rubric.yaml that could be at fault, likeliest first, and the message.
Broken = tuple[list[Location], str]


def broken_promises(rubric: Rubric) -> Iterator[Broken]:
    yield from _ladder(rubric.ladder)
    if rubric.hedged_percent >= 100:
        yield [("hedged_percent",)], "a hedged promise must pay less than a flat one; use 99 or less"
    if rubric.currencies["USD"].per_dollar != 1:
        yield [("per_dollar", "USD")], "the bands are in US dollars, so their rate is 1; remove this"
    yield from _bands(rubric)
    yield from _weights(rubric)


def _ladder(ladder: tuple[int, ...]) -> Iterator[Broken]:
    at: list[Location] = [("ladder",)]
    if not 2 <= len(ladder) <= MAX_LADDER:
        yield at, f"the ladder must be short; give 2 to {MAX_LADDER} percentages, such as [100, 50, 0]"
    elif ladder[-1] != 0:
        yield at, "the ladder must end at 0, or padding a file could max a card; add a last 0"
    elif ladder[1] >= ladder[0] or any(later > earlier for earlier, later in pairwise(ladder)):
        yield at, "further claims must pay less; make the second step lower than the first, and none higher"


def _bands(rubric: Rubric) -> Iterator[Broken]:
    at: list[Location] = [("price_bands",)]
    bands = rubric.price_bands
    if not bands or bands[0].from_dollars != 0:
        yield at, 'every price needs a band; start with one that has "from_dollars: 0"'
    if any(b.from_dollars <= a.from_dollars or b.percent < a.percent for a, b in pairwise(bands)):
        yield at, "a dearer price must not pay less; list the bands from cheapest to dearest"


def _weights(rubric: Rubric) -> Iterator[Broken]:
    heaviest = rubric.signals[HEAVIEST].weight
    for signal, definition in rubric.signals.items():
        own: Location = ("signals", signal, "weight")
        if signal != HEAVIEST and definition.weight >= heaviest:
            message = f"{HEAVIEST} ({heaviest}) must outweigh {signal} ({definition.weight})"
            yield [own, ("signals", HEAVIEST, "weight")], f"{message}; lower {signal} or raise {HEAVIEST}"
    most = sum(heaviest * step // 100 for step in rubric.ladder)
    if most >= rubric.cap:
        message = (
            f"repeating {HEAVIEST} alone would pay {most} and max a card; lower its weight or the ladder"
        )
        yield [("signals", HEAVIEST, "weight"), ("ladder",)], message
