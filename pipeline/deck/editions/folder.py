"""Reads and writes `editions/`."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from pipeline.core.files import is_inside
from pipeline.core.problems import Place, Problem
from pipeline.deck.former_ids import Documents, present_ids, under_present_ids
from pipeline.records.document import first_reason
from pipeline.score.edition import Edition

FOLDER = "editions"
_RESTORE = "an edition never changes, so restore the file from git"


def file_of(name: str) -> str:
    return f"{FOLDER}/{name}.json"


def read_editions(root: Path, problems: list[Problem], documents: Documents | None = None) -> list[Edition]:
    """The editions, oldest first. A Witch in `documents` who was renamed gets the present id in them."""
    present = present_ids(documents or {})
    editions = []
    for path in sorted((root / FOLDER).glob("[!.]*.json")):
        edition = _read(root, path)
        if isinstance(edition, Edition):
            editions.append(under_present_ids(edition, present))
        else:
            problems.append(Problem(Place(file_of(path.stem)), f"{edition}; {_RESTORE}"))
    editions.sort(key=lambda edition: (edition.order, edition.name))
    problems += _clashes(editions)
    return editions


def edition_bytes(edition: Edition) -> bytes:
    """A card or a ledger to a line."""
    data = edition.model_dump(mode="json", by_alias=True)
    cards = ",\n".join(map(_json, data.pop("cards")))
    ledgers = ",\n".join(f"{_json(key)}: {_json(ledger)}" for key, ledger in data.pop("ledgers").items())
    return f'{_json(data)[:-1]},\n"cards": [\n{cards}\n],\n"ledgers": {{\n{ledgers}\n}}}}\n'.encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _read(root: Path, path: Path) -> Edition | str:
    if not (is_inside(path, root) and path.is_file()):
        return "this is not a file inside the deck"
    try:
        edition = Edition.model_validate_json(path.read_bytes())
    except ValidationError as error:
        reason = first_reason(error)
        return f"this file is damaged, or from a later version ({reason})"
    return edition if edition.name == path.stem else f'this is the edition "{edition.name}", renamed'


def _clashes(editions: list[Edition]) -> Iterator[Problem]:
    """Errors for collector numbers that clash, as when two branches each released an edition."""
    numbers: dict[str, int | None] = {}
    owners: dict[int | None, str] = {}
    for edition in editions:
        for card in edition.cards:
            number, owner = numbers.setdefault(card.id, card.number), owners.setdefault(card.number, card.id)
            if (number, owner) != (card.number, card.id):
                fix = "delete the one that has not been printed, and release it again"
                message = f"this and another edition disagree about collector number {card.number}; {fix}"
                yield Problem(Place(file_of(edition.name)), message)
                break
