"""Reads `cards/deck.json`, which is all that playing and simulating need."""

import json
from pathlib import Path

from pydantic import ValidationError

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.games.duel.cards import CardSet
from pipeline.games.duel.rules.pack import SMALLEST_DECK, Pack

DECK_JSON = "cards/deck.json"
_REBUILD = 'run "witchpress build" to write it afresh'


def read_card_set(deck_root: Path) -> CardSet:
    path = deck_root / DECK_JSON
    if not path.is_file():
        raise deck_error('there are no cards yet; run "witchpress build", or name a deck with -C')
    try:
        data = json.loads(path.read_bytes())
    except json.JSONDecodeError as error:
        raise deck_error(
            f"this file is damaged ({error.msg}); {_REBUILD}", error.lineno, error.colno
        ) from None
    except (ValueError, RecursionError):
        raise deck_error(f"this file is damaged (it is not JSON text); {_REBUILD}") from None
    try:
        return CardSet.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top level"
        fault = f"this file is damaged, or from another version ({where}: {first['msg']})"
        raise deck_error(f"{fault}; {_REBUILD}") from None


def pack_of(card_set: CardSet) -> Pack:
    try:
        return Pack(card_set.cards)
    except ValueError as error:
        missing = SMALLEST_DECK - len(card_set.cards)
        fix = (
            f'add {missing} more with a verified claim, and run "witchpress build"'
            if missing > 0
            else _REBUILD
        )
        raise deck_error(f"{error}; {fix}") from None


def deck_error(message: str, line: int = 1, column: int = 1) -> DeckError:
    return DeckError([Problem(Place(DECK_JSON, line, column), message)])
