"""Compares `cards/` with what it should hold, and brings it up to date all at once."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pipeline.core.problems import DeckError
from pipeline.games.duel.deckfile import read_card_set
from pipeline.render.card_data import LEDGER_FOLDER
from pipeline.render.folder_swap import recover, replace_files

Staleness = Literal["missing", "changed", "left over"]


def stale_files(root: Path, wanted: Mapping[str, bytes]) -> dict[str, Staleness]:
    stale: dict[str, Staleness] = {}
    for name, data in wanted.items():
        path = root / name
        if not path.is_file():
            stale[name] = "missing"
        # Git on Windows may have checked the file out with CRLF.
        elif path.read_bytes().replace(b"\r\n", b"\n") != data:
            stale[name] = "changed"
    return stale | dict.fromkeys(_left_over(root, wanted), "left over")


def update_cards(root: Path, wanted: Mapping[str, bytes]) -> None:
    folder = root / "cards"
    recover(folder)
    if stale := stale_files(root, wanted):
        # Removals first: where letter case is ignored, a renamed Witch's old and new ledgers are one file.
        names = sorted(stale, key=lambda name: name in wanted)
        replace_files(folder, {name.removeprefix("cards/"): wanted.get(name) for name in names})


def _left_over(root: Path, wanted: Mapping[str, bytes]) -> list[str]:
    """Ledgers of Witches who have gone. A file is ours if the last deck.json lists it, or it reads as one."""
    listed = []
    with suppress(DeckError, OSError):
        listed = [card.id for card in read_card_set(root).cards]
    return [
        name
        for path in sorted((root / LEDGER_FOLDER).glob("*.json"))
        if (name := f"{LEDGER_FOLDER}/{path.name}") not in wanted
        and path.is_file()
        and (path.stem in listed or _is_ledger(path))
    ]


def _is_ledger(path: Path) -> bool:
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return False
    return (
        isinstance(data, dict) and data.get("id") == path.stem and {"schema", "rubric", "ledger"} <= set(data)
    )
