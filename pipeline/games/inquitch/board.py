"""The squares, numbered from a1 along each row. Side 0 is the Witches, whose home line is row 1."""

from collections.abc import Iterable

WIDTH, DEPTH = 5, 7
SQUARES = range(WIDTH * DEPTH)
HOME = (SQUARES[:WIDTH], SQUARES[-WIDTH:])
THRONE = len(SQUARES) // 2
SACRED = (THRONE - 1, THRONE + 1)
FILES = "abcde"
NAMES = tuple(f"{FILES[square % WIDTH]}{square // WIDTH + 1}" for square in SQUARES)

Direction = tuple[int, int]  # Across, and forward.
Reach = tuple[tuple[tuple[int, ...], ...], ...]  # By side and then by square.

FORWARD = ((0, 1),)
SIDEWAYS = ((-1, 0), (1, 0))
DIAGONALS = ((-1, 1), (1, 1))
_BACKWARD = ((-1, -1), (0, -1), (1, -1))


def reach(directions: Iterable[Direction]) -> Reach:
    def around(square: int, forward: int) -> tuple[int, ...]:
        row, column = divmod(square, WIDTH)
        places = ((row + ahead * forward, column + across) for across, ahead in directions)
        return tuple(y * WIDTH + x for y, x in places if 0 <= y < DEPTH and 0 <= x < WIDTH)

    return tuple(tuple(around(square, forward) for square in SQUARES) for forward in (1, -1))


STEPS = reach(FORWARD + DIAGONALS + SIDEWAYS)
NEIGHBOURS = reach(FORWARD + DIAGONALS + SIDEWAYS + _BACKWARD)[0]


def advance(side: int, square: int) -> int:
    """Rows from a side's own home line."""
    return DEPTH - 1 - square // WIDTH if side else square // WIDTH
