"""What the templates of Pacts are told. Every number in it is read from the engine."""

from pipeline.games.pacts import books
from pipeline.games.pacts.cards import CARDS, FACE_POWER, FAVOUR_COST, PACK, SCALE, SUITS, Card
from pipeline.render.print.options import PrintOptions
from pipeline.render.print.sheets import card_sheets, spare_backs

# Each kind, and whose it is. Together they fill two sheets.
_AIDS = (
    *((kind, seat) for kind in ("humanity", "tokens", "reference") for seat in range(books.MOST)),
    *((kind, None) for kind in ("deed", "change", "pause")),
)


def pacts_kit(options: PrintOptions) -> dict[str, object]:
    return {
        "title": "Pacts",
        "notice": "Pacts is a story game with dark themes. Anyone may stop a scene.",
        "pack": [_card(CARDS[code]) for code in PACK],
        "aids": _AIDS,
        "sheets": card_sheets(len(PACK), options),
        "aid_sheets": [] if options.cards_only else card_sheets(len(_AIDS), options),
        "spare_backs": [] if options.cards_only else spare_backs(options),
        "scale": [degree._asdict() for degree in SCALE.values()],
        "suits": SUITS,
        "counts": {
            "fewest": books.FEWEST,
            "most": books.MOST,
            "humanity": books.HUMANITY,
            "tokens": books.TOKENS,
            "truths": books.TRUTHS,
            "truth_rounds": books.TRUTH_ROUNDS,
            "item": books.ITEM_COST,
            "cancel": books.CANCEL_RATE,
            "token_worth": books.TOKEN_WORTH,
            "reflected": books.TOKEN_WORTH // books.CANCEL_RATE,
            "face": FACE_POWER,
            "favour": FAVOUR_COST,
        },
    }


def _card(card: Card) -> dict[str, object]:
    return {**card._asdict(), "value": card.value, "cost": card.cost, "is_favour": card.is_favour}
