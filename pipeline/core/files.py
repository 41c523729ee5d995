"""Reading text as people save it, and writing files so that none is ever half there."""

import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import platformdirs

from pipeline.core.problems import DeckError, Place, Problem

# UTF-32 comes first because its little-endian byte-order mark begins with UTF-16's.
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def encoding_of(data: bytes) -> str:
    """Windows-1252 is a guess. Each codec keeps a byte-order mark, so encoding again restores the bytes."""
    for encoding in _WIDE_ENCODINGS:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    # UTF-16 without a mark: in ASCII text, every other byte is zero.
    if data[:2].count(0) == 1 and (data[2:4].count(0) == 1 or data.count(0) > len(data) / 4):
        return "utf-16-le" if data[0] else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes, name: str, warnings: list[Problem]) -> str:
    """The text of a file, with Unix line ends. A guessed encoding adds a warning."""
    encoding = encoding_of(data)
    try:
        text = data.decode("utf-8" if encoding == "cp1252" else encoding)
    except UnicodeDecodeError as error:
        place = Place(name, data.count(b"\n", 0, error.start) + 1)
        # Mostly valid UTF-8 with a stray byte is a mixed file, and either reading would garble it.
        beyond_ascii = [character for character in data.decode("utf-8", "replace") if character > "\x7f"]
        is_mixed = beyond_ascii[:1] == ["\ufeff"] or 2 * beyond_ascii.count("\ufffd") < len(beyond_ascii)
        if encoding != "cp1252" or is_mixed:
            raise DeckError([Problem(place, "this line is not readable text; save it as UTF-8")]) from None
        text = data.decode(encoding, "replace")
        message = "the file is not UTF-8, so it was read as Windows-1252; save it as UTF-8 to be sure"
        warnings.append(Problem(place, message, "warning"))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path, with its links followed, stays within the folder."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


@contextmanager
def drafted(beside: Path, data: bytes, *, durable: bool = True) -> Iterator[Path]:
    """The data under a hidden name in the same folder. A durable draft survives a power cut."""
    beside.parent.mkdir(parents=True, exist_ok=True)
    draft = beside.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with draft.open("xb") as stream:
            stream.write(data)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        yield draft
    except OSError as error:  # The draft's name would mean nothing to the user.
        if error.filename in (None, str(draft)):
            raise OSError(error.errno, error.strerror, str(beside)) from error
        raise
    finally:
        draft.unlink(missing_ok=True)


def is_draft(path: Path) -> bool:
    return bool(re.fullmatch(r"\.[0-9a-f]{12}\.tmp", path.name))


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be."""
    with drafted(path, data, durable=False) as draft:
        draft.replace(path)


def cache_folder() -> Path:
    """Where things that can be made again are kept. It is outside every deck."""
    return Path(os.environ.get("WITCHPRESS_CACHE") or platformdirs.user_cache_dir("witchpress"))


def numbered(stem: str) -> Iterator[str]:
    """Names to try until one is free: page, page-2, page-3 and so on."""
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))
