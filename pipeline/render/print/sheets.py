"""What the templates of any game are told about paper, stock and sheets."""

from pipeline.render.print import imposition
from pipeline.render.print.imposition import Sheet, Size
from pipeline.render.print.options import PrintOptions
from pipeline.render.print.sigil import seal
from pipeline.render.print.sizes import CARD_SIZES, PAPERS, Stock

SINGLE_BLEED = 3.175  # An eighth of an inch, which also satisfies printers who ask for 3 mm.
_SQUARE_ROOM = 2.0  # By which a board's square exceeds a card, each way.


def stock_data(options: PrintOptions) -> dict[str, object]:
    (width, height), card = _sizes(options)
    return {
        "seal": seal(),
        "paper": {"name": options.paper or "a4", "width": width, "height": height},
        "stock": Stock(*card, low_ink=options.low_ink)._asdict(),
        **{name: getattr(options, name) for name in ("size", "layout", "flip", "offset")},
    }


def card_sheets(count: int, options: PrintOptions) -> list[dict[str, object]]:
    paper, card = _sizes(options)
    sheets: list[Sheet]
    if options.layout == "duplex":
        sheets = imposition.duplex(count, paper, card, options.flip, options.offset)
    elif options.layout == "gutterfold":
        sheets = imposition.gutterfold(count, paper, card)
    elif options.layout == "single":
        sheets = imposition.singles(
            count, card, SINGLE_BLEED, ("front",) if options.cards_only else ("front", "back")
        )
    else:
        sheets = imposition.nine_up(count, paper, card)
    return [vars(sheet) for sheet in sheets]


def spare_backs(options: PrintOptions, count: int = 9) -> list[dict[str, object]]:
    """Sheets of card backs, to print as often as wanted. Only the layout "nine" needs them."""
    if options.layout != "nine":
        return []
    paper, card = _sizes(options)
    fronts = imposition.nine_up(count, paper, card)
    return [vars(imposition.reverse_of(sheet, paper, card)) for sheet in fronts]


def board_sheets(columns: int, rows: int, options: PrintOptions) -> dict[str, object]:
    """A board with a square for each card, in as few pieces as the paper allows."""
    paper, card = _sizes(options)
    square = card[0] + _SQUARE_ROOM, card[1] + _SQUARE_ROOM
    return {
        "square": Stock(*square, low_ink=options.low_ink)._asdict(),
        "sheets": [vars(sheet) for sheet in imposition.tiles(columns, rows, paper, square)],
    }


def _sizes(options: PrintOptions) -> tuple[Size, Size]:
    return PAPERS[options.paper or "a4"], CARD_SIZES[options.size]
