"""What the templates of Pacts are told. Every number in it is read from the engine."""

from pipeline.games.pacts import story_state
from pipeline.games.pacts.cards import CARDS, FACE_POWER, FAVOUR_COST, PACK, SCALE, SUITS, Card
from pipeline.render.print.options import PrintOptions
from pipeline.render.print.sheets import card_sheets, spare_backs

# Each kind, and whose it is. Together they fill two sheets.
_AIDS = (
    *((kind, seat) for kind in ("humanity", "tokens", "reference") for seat in range(story_state.MOST)),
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
            "fewest": story_state.FEWEST,
            "most": story_state.MOST,
            "humanity": story_state.HUMANITY,
            "tokens": story_state.TOKENS,
            "truths": story_state.TRUTHS,
            "truth_rounds": story_state.TRUTH_ROUNDS,
            "item": story_state.ITEM_COST,
            "cancel": story_state.CANCEL_RATE,
            "token_worth": story_state.TOKEN_HUMANITY,
            "reflected": story_state.TOKEN_HUMANITY // story_state.CANCEL_RATE,
            "face": FACE_POWER,
            "favour": FAVOUR_COST,
        },
    }


def _card(card: Card) -> dict[str, object]:
    return {**card._asdict(), "value": card.value, "cost": card.cost, "is_favour": card.is_favour}
