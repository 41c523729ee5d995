"""Checks of one part of a Witch's file against another, and against the deck's folder.

They work on the raw data, so that they are reported in the same run as the file's other errors.
"""

from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import Any

from pipeline.core.files import is_inside
from pipeline.core.problems import did_you_mean
from pipeline.records.conform import Location
from pipeline.records.document import Document
from pipeline.records.witch import FICTION, Witch, is_address


def check_references(root: Path, document: Document[Witch], *, has_snapshots: bool = True) -> None:
    sources = document.data.get("sources") or {}
    if art := document.data.get("art"):
        _check_file(root, document, ("art",), art, document.error)
    for key, source in sources.items():
        if key.casefold() == FICTION:
            document.error(
                ("sources", key), f'"{FICTION}" marks invented claims; give this source another name'
            )
        if snapshot := (source or {}).get("snapshot"):
            at = ("sources", key, "snapshot")
            _check_file(root, document, at, snapshot, document.warn if has_snapshots else None)
    for index, claim in enumerate(document.data.get("claims") or ()):
        if claim:
            _check_source(document, index, claim, list(sources))
            _check_annotations(document, index, claim)


def deck_path(root: Path, written: str) -> Path:
    """A path as an editor on any system wrote it."""
    return root / written.strip().replace("\\", "/")


def _check_file(
    root: Path,
    document: Document[Witch],
    at: Location,
    written: str,
    report: Callable[[Location, str], None] | None,
) -> None:
    path = deck_path(root, written)
    if PureWindowsPath(written).anchor or not is_inside(path, root):
        document.error(at, f'"{written}" is outside the deck; copy the file in and give its path from there')
    elif report and (len(written) > 250 or not path.is_file()):
        report(at, f'there is no file "{written}"; give its path from the deck\'s folder')


def _check_source(document: Document[Witch], index: int, claim: dict[str, Any], keys: list[str]) -> None:
    source = (claim.get("source") or "").strip()
    if "source" not in claim and claim.get("status") == "verified":
        fix = f'add "source:" with a key of "sources", an address, or {FICTION}'
        document.error(("claims", index), f"a verified claim needs a source; {fix}")
    known = [*keys, FICTION]
    if source and source.casefold() not in map(str.casefold, known) and not is_address(source):
        message = f'"{source}" is neither an address nor a key of "sources"; {did_you_mean(source, known)}'
        document.error(("claims", index, "source"), message)


def _check_annotations(document: Document[Witch], index: int, claim: dict[str, Any]) -> None:
    added = [*claim.get("signals", ()), *(["price"] if claim.get("price") else [])]
    for position, signal in enumerate(claim.get("reject", ())):
        if signal and signal in added:
            message = f'"{signal}" is both added and rejected in this claim; keep one of the two'
            document.error(("claims", index, "reject", position), message)
