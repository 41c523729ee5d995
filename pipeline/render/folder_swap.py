"""Changes several files of a folder so that it is only ever seen whole: all old, or all new.

The new folder is made beside the old one, from hard links to the files that stay, and the two then
trade places. Linux and macOS do that in one step. Elsewhere it takes two renames, and `recover`
puts the old folder back if the process died between them.
"""

import ctypes
import os
import shutil
import sys
from pathlib import Path

_AT_FDCWD = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS.


def replace_files(folder: Path, changes: dict[str, bytes | None]) -> None:
    """Write each file, or remove it if its data is None. The caller holds the deck's lock."""
    staging = _staging(folder)
    try:
        if folder.exists():
            shutil.copytree(folder, staging, symlinks=True, copy_function=_link_or_copy)
        for name, data in changes.items():
            path = staging / name
            path.unlink(missing_ok=True)  # It is a link to the old file, which must not be written through.
            if data is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
        if not folder.exists():
            staging.rename(folder)
        elif not _exchange(staging, folder):
            folder.rename(_previous(folder))
            staging.rename(folder)
    finally:
        recover(folder)


def recover(folder: Path) -> None:
    """Undo whatever an interrupted `replace_files` left."""
    if _previous(folder).is_dir() and not folder.exists():
        _previous(folder).rename(folder)
    for leftover in (_previous(folder), _staging(folder)):
        if leftover.is_symlink():
            leftover.unlink()
        shutil.rmtree(leftover, ignore_errors=True)


def _staging(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.witchpress-new")


def _previous(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.witchpress-old")


def _link_or_copy(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _exchange(first: Path, second: Path) -> bool:
    """False where the system or the file system cannot. The standard library has no call for it."""
    if sys.platform == "win32":
        return False
    system = ctypes.CDLL(None)
    a, b = os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        return bool(system.renameat2(_AT_FDCWD, a, _AT_FDCWD, b, _EXCHANGE) == 0)
    return hasattr(system, "renamex_np") and bool(system.renamex_np(a, b, _EXCHANGE) == 0)
