"""Reading text as people save it, and writing files so that none is ever half there."""

import codecs
import os
import secrets
from pathlib import Path

import platformdirs

from pipeline.core.problems import DeckError, Place, Problem

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes, name: str, warnings: list[Problem]) -> str:
    """The text of a file, with Unix line ends. A guessed encoding adds a warning."""
    encoding = _declared_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        place = Place(name, data.count(b"\n", 0, error.start) + 1)
        # Mostly valid UTF-8 with a stray byte is a mixed file, and either reading would garble it.
        beyond_ascii = [character for character in data.decode("utf-8", "replace") if character > "\x7f"]
        if encoding != "utf-8" or 2 * beyond_ascii.count("\ufffd") < len(beyond_ascii):
            raise DeckError([Problem(place, "this line is not readable text; save it as UTF-8")]) from None
        text = data.decode("cp1252", "replace")
        message = "the file is not UTF-8, so it was read as Windows-1252; save it as UTF-8 to be sure"
        warnings.append(Problem(place, message, "warning"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _declared_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 without a mark: our files open with ASCII, so every other byte is zero.
    if data[1:4:2] == b"\0\0" and data[0]:
        return "utf-16-le"
    if data[0:4:2] == b"\0\0" and data[1]:
        return "utf-16-be"
    return "utf-8"


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path, with its links followed, stays within the folder."""
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError, ValueError):
        return False


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def cache_folder() -> Path:
    """Where things that can be made again are kept. It is outside every deck."""
    return Path(os.environ.get("WITCHPRESS_CACHE") or platformdirs.user_cache_dir("witchpress"))
