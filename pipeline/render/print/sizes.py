"""Sizes of paper and of cards, in millimetres."""

from typing import NamedTuple

INCH = 25.4
PAPERS = {"a4": (210.0, 297.0), "letter": (8.5 * INCH, 11 * INCH)}
# Both are sold as "poker size".
CARD_SIZES = {"63x88mm": (63.0, 88.0), "2.5x3.5in": (2.5 * INCH, 3.5 * INCH)}


class Stock(NamedTuple):
    """What a card is printed on."""

    width: float = 63.0
    height: float = 88.0
    bleed: float = 0.0
    low_ink: bool = False
