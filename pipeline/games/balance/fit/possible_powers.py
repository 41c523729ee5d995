"""The powers that a fit may propose. They come from each family's fields, so a new family joins by itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import comb
from random import Random
from typing import get_args

from pydantic import ValidationError

from pipeline.games.duel.powers import FAMILIES, STAND_IN_NAME, Power

ROUND = 5
# An amount goes up to so many times the one in the manual's example. Past that the power is the whole card.
_MOST_TIMES_EXAMPLE = 2.5


@cache
def candidates_by_kind() -> dict[str, list[Power]]:
    """A kind is a family, or one wager or snare: those differ from each other as much as families do."""
    kinds = defaultdict(list)
    for name, family in FAMILIES.items():
        for power in _every_setting(name, family):
            kinds[power.full_title].append(power)
    return dict(kinds)


def _every_setting(name: str, family: type[Power]) -> Iterator[Power]:
    choices: dict[str, Sequence[object]] = {}
    for key, example in family.example.items():
        if isinstance(example, int):
            choices[key] = range(ROUND, int(_MOST_TIMES_EXAMPLE * example) + 1, ROUND)
        else:
            choices[key] = get_args(family.model_fields[key].annotation) or [example]
    for values in product(*choices.values()):
        settings = dict(zip(choices, values, strict=True))
        try:
            yield family.model_validate({"name": STAND_IN_NAME, "family": name, **settings})
        except ValidationError:
            continue  # Such as a Twist from Greed into Greed.


def drawn_candidates(luck: Random, count: int) -> list[Power]:
    """A kind with many settings is drawn more often than one with few, but far less than in proportion."""
    kinds = list(candidates_by_kind().values())
    return [luck.choice(kind) for kind in luck.choices(kinds, [len(kind) ** 0.6 for kind in kinds], k=count)]


def variations_of(power: Power) -> list[Power]:
    """The candidates of its kind that differ from it in one setting at most."""
    ours = power.settings
    return [
        other
        for other in candidates_by_kind().get(power.full_title, ())
        if sum(value != ours[key] for key, value in other.settings.items()) <= 1
    ]


def sameness(powers: Sequence[Power | None]) -> float:
    """What repeated and missing powers cost a deck, where a card off target costs about 1."""
    present = [power for power in powers if power]
    kinds, families = (
        Counter(power.full_title for power in present),
        Counter(power.family for power in present),
    )
    # Wagers and snares are many, so their two families may be commoner than the rest, but not without end.
    pairs = sum(comb(count, 2) for count in kinds.values()) + sum(comb(n, 2) for n in families.values()) / 4
    return 1.5 * pairs / len(powers) + (len(powers) - len(present)) / 2
