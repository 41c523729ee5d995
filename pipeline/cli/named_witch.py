"""The Witch that a command's ID names."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.core.problems import ArgumentError, did_you_mean

if TYPE_CHECKING:
    from pipeline.desk.witch_file import WitchFile


def named_witch(root: Path, wanted: str) -> WitchFile:
    """The Witch with this id, or else the only one with this codename: messages may mask a file's name."""
    from pipeline.desk.witch_file import WitchFile, find_witch, witch_paths

    if path := find_witch(root, wanted):
        return WitchFile.read(root, path)
    paths = witch_paths(root)
    files = (WitchFile.read(root, path) for path in paths.values())
    named = [file for file in files if str(file.document.data.get("name")).casefold() == wanted.casefold()]
    if len(named) == 1:
        return named[0]
    fix = did_you_mean(wanted, paths) if paths else "the deck has none"
    raise ArgumentError("ID", f'there is no Witch "{wanted}"; {fix}')
