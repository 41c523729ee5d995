"""Writes that are whole or absent, stay inside the deck, and never replace what they have not seen."""

import os
import shutil
from pathlib import Path

from pipeline.core.files import drafted, is_inside
from pipeline.core.problems import DeckError, Place, Problem


def refusal(file: str, message: str) -> DeckError:
    return DeckError([Problem(Place(file), message)])


def require_inside(root: Path, name: str) -> Path:
    if not is_inside(root / name, root):
        raise refusal(name, "this leads outside the deck, so nothing was written; remove the link")
    return root / name


def create(root: Path, name: str, data: bytes) -> bool:
    """False, with nothing written, if the name is taken."""
    path = require_inside(root, name)
    with drafted(path, data) as draft:
        try:
            os.link(draft, path)
        except FileExistsError:
            return False
        except OSError:  # A file system without hard links.
            if os.path.lexists(path):
                return False
            draft.rename(path)
    return True


def replace_if_unchanged(root: Path, path: Path, seen: bytes, draft: Path) -> bool:
    from filelock import FileLock

    lock = require_inside(root, "out/.edit.lock")
    lock.parent.mkdir(exist_ok=True)
    with FileLock(lock):  # Against a second studio or review. A text editor takes no lock.
        if not path.is_file() or path.read_bytes() != seen:
            return False
        shutil.copymode(path, draft)
        draft.replace(path)
    return True
