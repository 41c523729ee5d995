"""The fixed order in which powers resolve."""

from enum import IntEnum


class Step(IntEnum):
    """The fixed order of a fight. The winner is known after TIES."""

    THROUGHOUT = 0
    SWITCH_OFF = 1
    REDIRECT = 2
    BORROW = 3
    LAND = 4
    OWN_NUMBERS = 5
    OPPOSING_NUMBERS = 6
    INVERT = 7
    TIES = 8
    EXTRA_POINTS = 9
    NO_POINTS = 10
    LEAD = 11
    NEXT_FIGHT = 12
    TRADE = 13

    @property
    def label(self) -> str:
        return "all" if self is Step.THROUGHOUT else str(self.value)
