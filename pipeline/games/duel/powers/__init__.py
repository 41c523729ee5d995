"""Special Powers. Each is a list of clauses, from which both its printed text and its behaviour come."""

from pipeline.games.duel.powers.base import GENERATED_KEYS, STAND_IN_NAME, Power
from pipeline.games.duel.powers.families import FAMILIES, AnyPower
from pipeline.games.duel.powers.snares import SNARES, Snare
from pipeline.games.duel.powers.wagers import WAGERS, Wager

__all__ = [
    "FAMILIES",
    "GENERATED_KEYS",
    "SNARES",
    "STAND_IN_NAME",
    "WAGERS",
    "AnyPower",
    "Power",
    "Snare",
    "Wager",
]
