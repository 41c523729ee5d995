"""Where cards, cut marks and the ruler go on each sheet. It knows how many cards there are, and nothing else.

Lengths are millimetres from a page's top left corner.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Size = tuple[float, float]
Layout = Literal["nine", "duplex", "gutterfold", "single"]
Flip = Literal["long", "short"]
Side = Literal["front", "back"]

# Ink nearer the edge than this makes PDF readers shrink the page to fit the printer.
_EDGE = 5.0
# The ruler and the caption must also survive the printers that need 6.7 mm.
_TEXT_EDGE = 7.0
_MARK_GAP, _MARK_LENGTH = 0.5, 4.0
_GUTTER = 6.0
_BACK_BLEED = 2.0


class Slot(NamedTuple):
    """A card's centre, and how far it is turned clockwise about it."""

    card: int
    side: Side
    x: float
    y: float
    turn: int = 0


class Segment(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True)
class Sheet:
    slots: tuple[Slot, ...]
    bleed: float = 0.0
    marks: tuple[Segment, ...] = ()  # Outside the cards.
    guides: tuple[Segment, ...] = ()  # Along each cut, for scissors.
    folds: tuple[Segment, ...] = ()
    # How far in from the edge the ruler and the caption sit, and whether at the sides or at the ends.
    margin: float | None = None
    sideways: bool = False


def nine_up(count: int, paper: Size, card: Size) -> list[Sheet]:
    """Three by three with no gaps, so that one cut serves two cards."""
    left, top = (paper[0] - 3 * card[0]) / 2, (paper[1] - 3 * card[1]) / 2
    xs, ys = [left + n * card[0] for n in range(4)], [top + n * card[1] for n in range(4)]
    sheets = []
    for first in range(0, count, 9):
        cells = [divmod(n, 3) for n in range(min(9, count - first))]
        slots = [
            Slot(first + n, "front", xs[c] + card[0] / 2, ys[r] + card[1] / 2)
            for n, (r, c) in enumerate(cells)
        ]
        sheets.append(_sheet(slots, paper, xs[: min(len(cells), 3) + 1], ys[: cells[-1][0] + 2], left > top))
    return sheets


def reverse_of(front: Sheet, paper: Size, card: Size, flip: Flip = "long", offset: Size = (0, 0)) -> Sheet:
    """The backs that land behind a sheet's fronts. They have no marks: cutting follows the front."""
    slots = []
    for slot in front.slots:
        x, y, turn = (paper[0] - slot.x, slot.y, 0) if flip == "long" else (slot.x, paper[1] - slot.y, 180)
        slots.append(Slot(slot.card, "back", x + offset[0], y + offset[1], turn))
    room = min((paper[axis] - 3 * card[axis]) / 2 - abs(offset[axis]) for axis in (0, 1)) - _EDGE
    return replace(front, slots=tuple(slots), bleed=max(0, min(_BACK_BLEED, room)), marks=(), guides=())


def duplex(count: int, paper: Size, card: Size, flip: Flip, offset: Size) -> list[Sheet]:
    fronts = nine_up(count, paper, card)
    return [side for front in fronts for side in (front, reverse_of(front, paper, card, flip, offset))]


def gutterfold(count: int, paper: Size, card: Size) -> list[Sheet]:
    """Four pairs on their sides, foot to foot across a fold down the middle."""
    middle, top = paper[0] / 2, (paper[1] - 4 * card[0]) / 2
    reach = (_GUTTER + card[1]) / 2
    xs = [middle + side * reach + edge * card[1] / 2 for side in (-1, 1) for edge in (-1, 1)]
    sheets = []
    for first in range(0, count, 4):
        rows = min(4, count - first)
        slots = []
        for row in range(rows):
            y = top + (row + 0.5) * card[0]
            slots += [
                Slot(first + row, "front", middle - reach, y, 270),
                Slot(first + row, "back", middle + reach, y, 90),
            ]
        sheet = _sheet(slots, paper, xs, [top + row * card[0] for row in range(rows + 1)], xs[0] > top)
        # No guides over the backs, where what was left of a line would mark a card.
        guides = tuple(line._replace(x2=min(line.x2, xs[1])) for line in sheet.guides if line.x1 < middle)
        fold = Segment(middle, top - 1, middle, paper[1] - top + 1)
        sheets.append(replace(sheet, guides=guides, folds=(fold,)))
    return sheets


def singles(count: int, card: Size, bleed: float, sides: tuple[Side, ...]) -> list[Sheet]:
    """A page for each side of each card. The page is the trim, and the bleed lies outside it."""
    return [Sheet((Slot(n, side, card[0] / 2, card[1] / 2),), bleed) for n in range(count) for side in sides]


def tiles(columns: int, rows: int, paper: Size, square: Size) -> list[Sheet]:
    """A grid too large for one sheet, cut between its squares. They are numbered across from the top left."""
    across = int((paper[0] - 2 * _EDGE) // square[0])
    down = int((paper[1] - 2 * (_TEXT_EDGE + _MARK_LENGTH)) // square[1])  # With room for the ruler.
    sheets = []
    for first_row in range(0, rows, down):
        for first_column in range(0, columns, across):
            wide, deep = min(across, columns - first_column), min(down, rows - first_row)
            xs = [paper[0] / 2 + (n - wide / 2) * square[0] for n in range(wide + 1)]
            ys = [paper[1] / 2 + (n - deep / 2) * square[1] for n in range(deep + 1)]
            first = first_row * columns + first_column
            slots = [
                Slot(first + r * columns + c, "front", xs[c] + square[0] / 2, ys[r] + square[1] / 2)
                for r in range(deep)
                for c in range(wide)
            ]
            sheets.append(_sheet(slots, paper, [xs[0], xs[-1]], [ys[0], ys[-1]], sideways=False))
    return sheets


def _sheet(slots: list[Slot], paper: Size, xs: list[float], ys: list[float], sideways: bool) -> Sheet:
    """Cuts run along every x and y."""
    guides = [Segment(x, ys[0], x, ys[-1]) for x in xs] + [Segment(xs[0], y, xs[-1], y) for y in ys]
    marks = [Segment(x, start, x, end) for x in xs for start, end in _beyond(ys, paper[1])]
    marks += [Segment(start, y, end, y) for y in ys for start, end in _beyond(xs, paper[0])]
    return Sheet(tuple(slots), marks=tuple(marks), guides=tuple(guides), margin=_TEXT_EDGE, sideways=sideways)


def _beyond(cuts: list[float], extent: float) -> list[tuple[float, float]]:
    """The stretch of a mark before the first cut, and of one after the last."""
    before, after = cuts[0] - _MARK_GAP, cuts[-1] + _MARK_GAP
    return [(max(_EDGE, before - _MARK_LENGTH), before), (after, min(extent - _EDGE, after + _MARK_LENGTH))]
