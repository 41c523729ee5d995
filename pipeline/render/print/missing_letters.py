"""Finds the characters that no font has. Typst would print each as a box, and say nothing."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pipeline.render.print.typesetter import Typesetter

_Data = TypeVar("_Data")

_PROBE = b"""#set page(width: 20pt, height: 20pt, margin: 0pt)
#for letter in json("data.json").letters { page(letter) }"""
_IN_NO_FONT = "\U0010fffd"
_GLYPH = re.compile(rb'href="#(\w+)"')
_JOINER = "\u200d"


def letters(text: str) -> list[str]:
    """Characters as a reader counts them: each with its accents, skin tone and whatever is joined to it."""
    found: list[str] = []
    for character in text:
        attached = unicodedata.category(character)[0] == "M" or "\U0001f3fb" <= character <= "\U0001f3ff"
        if found and (attached or character == _JOINER or found[-1].endswith(_JOINER)):
            found[-1] += character
        else:
            found.append(character)
    return found


def missing_letters(typesetter: Typesetter, texts: Iterable[str]) -> set[str]:
    """Sets each letter on a page of its own, and looks for the glyph that stands for a missing one."""
    unusual = (text for text in texts if not (text.isascii() and text.isprintable()))
    doubtful = {
        letter for text in unusual for letter in letters(text) if not " " <= letter <= "~" or letter[1:]
    }
    controls = {letter for letter in doubtful if unicodedata.category(letter[0]) in ("Cc", "Cs")}
    asked = sorted(doubtful - controls)
    if not asked:
        return controls
    typesetter.add(".probe.typ", _PROBE)
    box, *pages = typesetter.pages(".probe.typ", {"letters": [_IN_NO_FONT, *asked]}, "svg")
    boxes = set(_GLYPH.findall(box))
    return controls | {
        letter for letter, page in zip(asked, pages, strict=True) if boxes & set(_GLYPH.findall(page))
    }


def code_points(letter: str) -> str:
    return " ".join(f"U+{ord(character):04X}" for character in letter)


def with_placeholders(typesetter: Typesetter, data: _Data) -> _Data:
    """JSON data in which each letter that no font has is named instead, as in [crystal ball] or [U+6C23]."""
    missing = missing_letters(typesetter, _texts(data))
    result: _Data = _replaced(data, missing) if missing else data
    return result


def _texts(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _texts(item)


def _replaced(data: Any, missing: set[str]) -> Any:
    if isinstance(data, str):
        if not any(letter in data for letter in missing):  # Nearly always, and much quicker to tell.
            return data
        return "".join(_placeholder(letter) if letter in missing else letter for letter in letters(data))
    if isinstance(data, dict):
        return {key: _replaced(item, missing) for key, item in data.items()}
    return [_replaced(item, missing) for item in data] if isinstance(data, list | tuple) else data


def _placeholder(letter: str) -> str:
    """A pictograph goes by its name, which tells a reader more. The last character lets a line break."""
    if letter.isspace():
        return " "
    name = " + ".join(unicodedata.name(part) for part in letter if unicodedata.category(part) == "So")
    return f"[{name.lower() or code_points(letter)}]\u200b"
