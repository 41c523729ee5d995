"""Reads the saved text of a Witch's sources."""

from pathlib import Path

from pipeline.core.files import decode, is_inside
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.records.document import MAX_FILE_BYTES
from pipeline.records.references import deck_path
from pipeline.records.witch import Witch


def read_snapshots(root: Path, witch: Witch, problems: list[Problem]) -> dict[str, str]:
    """By path as written. One that is missing is left out: the check of references has reported it."""
    texts = {}
    for name in {source.snapshot for source in witch.sources.values() if source.snapshot}:
        path = deck_path(root, name)
        if len(name) > 250 or not (is_inside(path, root) and path.is_file()):
            continue
        if path.stat().st_size > MAX_FILE_BYTES:
            problems.append(
                Problem(Place(name), "this is too long for a snapshot; keep only the page's text")
            )
            continue
        try:
            texts[name] = decode(path.read_bytes(), name, problems)
        except DeckError as error:
            problems += error.problems
    return texts
