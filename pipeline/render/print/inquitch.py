"""What Inquitch's templates are told. Every rule in it is read from the engine."""

from dataclasses import replace

from pipeline.games.inquitch import board, cards, clock
from pipeline.games.inquitch.acts import QUIET_TURNS
from pipeline.games.inquitch.cards import ROLES
from pipeline.render.print.options import PrintOptions
from pipeline.render.print.sheets import board_sheets, card_sheets, spare_backs

# Two sheets of nine for each side.
_PACK = (*(role for role in ROLES for _ in range(cards.EACH)), "throne", *("sacred" for _ in board.SACRED))


def inquitch_kit(options: PrintOptions) -> dict[str, object]:
    return {
        "title": "Inquitch",
        "notice": "Inquitch: Inquisitors against Witches is a game by Oleg Akvan.",
        "pack": _PACK,
        # The game is played with the backs, so even a print of cards alone has them.
        "sheets": card_sheets(len(_PACK), replace(options, cards_only=False)),
        "spare_backs": spare_backs(options, len(_PACK)),
        "board": {
            **board_sheets(board.WIDTH, board.DEPTH, options),
            "width": board.WIDTH,
            "depth": board.DEPTH,
            "names": board.NAMES,
            "throne": board.THRONE,
            "sacred": board.SACRED,
        },
        "sides": [
            {"name": name, **titles, "throne": throne, "sacred": sacred}
            for name, titles, throne, sacred in zip(
                cards.SIDES, cards.TITLES, cards.THRONE_RITES, cards.SACRED_RITES, strict=True
            )
        ],
        "roles": {
            role: {
                "beats": cards.BEATS[role],
                "directions": cards.DIRECTIONS[role],
                "attacks": cards.ATTACKS_IN_WORDS[role],
                "fights": {defender: cards.fight(role, defender) for defender in ROLES},
            }
            for role in ROLES
        },
        "each": cards.EACH,
        "quiet_turns": QUIET_TURNS,
        "clocks": {"turn": clock.TURN_SECONDS, "game": clock.GAME_MINUTES},
    }
