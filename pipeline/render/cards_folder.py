"""Compares `cards/` with what it should hold, and brings it up to date all at once."""

import json
from pathlib import Path
from typing import Any, Literal

from pipeline.render.card_data import DECK_FILE, LEDGER_FOLDER
from pipeline.render.folder_swap import replace_files

Staleness = Literal["missing", "changed", "left over"]


def stale_files(folder: Path, wanted: dict[str, bytes]) -> dict[str, Staleness]:
    stale: dict[str, Staleness] = {}
    for name, data in wanted.items():
        path = folder / name
        if not path.is_file():
            stale[name] = "missing"
        # Git on Windows may have checked the file out with CRLF.
        elif path.read_bytes().replace(b"\r\n", b"\n") != data:
            stale[name] = "changed"
    return stale | dict.fromkeys(_left_over(folder, wanted), "left over")


def update_cards(folder: Path, wanted: dict[str, bytes]) -> None:
    if stale := stale_files(folder, wanted):
        replace_files(folder, {name: wanted.get(name) for name in stale})


def _left_over(folder: Path, wanted: dict[str, bytes]) -> list[str]:
    """Ledgers of Witches who have gone. A file is ours if the last deck.json lists it, or it reads as one."""
    cards = _read_object(folder / DECK_FILE).get("cards")
    listed = [card.get("id") for card in cards if isinstance(card, dict)] if isinstance(cards, list) else []
    return [
        name
        for path in sorted((folder / LEDGER_FOLDER).glob("*.json"))
        if (name := f"{LEDGER_FOLDER}/{path.name}") not in wanted
        and path.is_file()
        and (path.stem in listed or _is_ledger(path))
    ]


def _is_ledger(path: Path) -> bool:
    data = _read_object(path)
    return data.get("id") == path.stem and {"schema", "rubric", "ledger"} <= data.keys()


def _read_object(path: Path) -> dict[str, Any]:
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
