"""Writes that are whole or absent, stay inside the deck, and never replace what they have not seen."""

import codecs
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.core.files import is_inside
from pipeline.core.problems import DeckError, Place, Problem

# These codecs leave the mark in the text, so writing it back restores the very bytes.
_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def refusal(file: str, message: str) -> DeckError:
    return DeckError([Problem(Place(file), message)])


def encoding_of(data: bytes) -> str:
    for encoding in _ENCODINGS:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    if b"\0" in data[:2] and data.count(0) > len(data) / 4:  # UTF-16 with no mark: ASCII is half zeros.
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        codecs.decode(data, "utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def require_inside(root: Path, name: str) -> Path:
    if not is_inside(root / name, root):
        raise refusal(name, "this leads outside the deck, so nothing was written; remove the link")
    return root / name


@contextmanager
def drafted(beside: Path, data: bytes) -> Iterator[Path]:
    """The data, safely on disk under a hidden name in the same folder."""
    beside.parent.mkdir(parents=True, exist_ok=True)
    draft = beside.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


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
