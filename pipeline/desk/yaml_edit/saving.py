"""Writes that are whole or absent, stay inside the deck, and never replace what they have not seen."""

import os
import shutil
import stat
from collections.abc import Sequence
from pathlib import Path

from pipeline.core.files import drafted, encoding_of, is_inside
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.desk.yaml_edit.changes import Change, UneditableError, apply_changes


class ChangedOnDiskError(DeckError):
    def __init__(self, file: str) -> None:
        message = "the file has changed since it was read, so nothing was written; look again, then repeat"
        super().__init__([Problem(Place(file), message)])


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


def spliced(name: str, data: bytes, changes: Sequence[Change]) -> bytes:
    """A YAML file's bytes with the changes made, in the encoding that it had."""
    encoding = encoding_of(data)
    try:
        text = data.decode(encoding)
        mark = "\ufeff" if text.startswith("\ufeff") else ""
        return (mark + apply_changes(text.removeprefix(mark), changes)).encode(encoding)
    except UnicodeError:
        why = "its encoding cannot hold this text; save it as UTF-8"
    except UneditableError as error:
        why = f"{error}; make this change in a text editor"
    raise refusal(name, f"the file was left as it is, because {why}")


def write_over(root: Path, name: str, seen: bytes, data: bytes) -> None:
    """Replaces the file if it still holds `seen`, or makes it if `seen` is empty."""
    path = require_inside(root, name).resolve()
    if seen or not create(root, name, data):
        with drafted(path, data) as draft:
            replace_if_unchanged(root, name, seen, draft)


def replace_if_unchanged(root: Path, name: str, seen: bytes, draft: Path) -> None:
    from filelock import FileLock

    path, lock = (root / name).resolve(), require_inside(root, "out/.edit.lock")
    if path.is_file() and not path.stat().st_mode & stat.S_IWUSR:
        raise refusal(name, "the file is read-only, so nothing was written; allow writing to it")
    lock.parent.mkdir(exist_ok=True)
    with FileLock(lock):  # Against a second studio or review. A text editor takes no lock.
        if not path.is_file() or path.read_bytes() != seen:
            raise ChangedOnDiskError(name)
        shutil.copymode(path, draft)
        draft.replace(path)
