"""The five numbers on a card."""

from typing import Literal, get_args

Attribute = Literal["witchcraft", "pressure", "greed", "delusion", "danger"]
# The four that are counted from claims. They are also the four Affinities.
Counted = Literal["pressure", "greed", "delusion", "danger"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
COUNTED: tuple[Counted, ...] = get_args(Counted)
