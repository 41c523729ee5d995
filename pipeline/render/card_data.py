"""Renders the files of `cards/`, and proves that each says what was scored."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.deckfile import DECK_JSON
from pipeline.render.output import Output
from pipeline.render.templating import Templates
from pipeline.score.ledger import Ledger

LEDGER_FOLDER = "cards/arithmetic"

# What a reader of a ledger line looks for first.
_LEADING_KEYS = ("kind", "action", "signal", "points")


def card_files(deck: PublishedDeck) -> Output:
    templates = Templates(deck.root)
    data = deck.card_set.model_dump(mode="json", by_alias=True)
    files = {DECK_JSON: _proved(templates, "deck.json.j2", deck.card_set, deck=data)}
    for witch_id, ledger in deck.ledgers.items():
        rendered = _proved(templates, "ledger.json.j2", ledger, witch=_ledger_data(ledger))
        files[f"{LEDGER_FOLDER}/{witch_id}.json"] = rendered
    return Output("cards", files)


def _ledger_data(ledger: Ledger) -> dict[str, Any]:
    data = ledger.model_dump(mode="json", by_alias=True)
    data["ledger"] = {attribute: list(map(_tidy, lines)) for attribute, lines in data["ledger"].items()}
    data["remarks"] = list(map(_tidy, data["remarks"]))
    return data


def _tidy(line: dict[str, Any]) -> dict[str, Any]:
    ordered = {key: line[key] for key in _LEADING_KEYS if key in line} | line
    if "source" in line:
        ordered["source"] = _tidy(line["source"])
    return {key: value for key, value in ordered.items() if value is not None}


def _proved(templates: Templates, name: str, scored: BaseModel, **context: object) -> bytes:
    text = templates.render(name, **context)
    try:
        if type(scored).model_validate(json.loads(text)) == scored:
            return text.encode()
        fault = "values that differ from the scored ones"
    except ValidationError as error:
        first = error.errors()[0]
        fault = f"data that does not fit its model ({'.'.join(map(str, first['loc']))}: {first['msg']})"
    except ValueError as error:
        fault = f"invalid JSON ({error})"
    message = f"the template gives {fault}; correct it, or delete it to use the built-in one"
    raise DeckError([Problem(Place(f"templates/{name}"), message)])
