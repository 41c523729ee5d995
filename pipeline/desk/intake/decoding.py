"""Finds the encoding of a file that someone else made."""

import codecs
import re
from contextlib import suppress

from pipeline.core.files import encoding_of
from pipeline.core.problems import Place, Problem
from pipeline.desk.yaml_edit.saving import refusal

_META_CHARSET = re.compile(rb"""(?i)<(?:meta|\?xml)[^>]+(?:charset|encoding)\s*=\s*["']?([\w-]+)""")
# What is beyond ASCII in English sales copy: punctuation, money, and an accent in a lower-case word.
_LIKELY = re.compile(r"[’“”‘–—…•£€¥©®™°½\xa0]|(?<=[A-Za-z])[à-öø-ÿ]|[à-öø-ÿ](?=[a-z])")
_WESTERN = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "DOS code page 850"}
_NOISE = re.compile(r"\x1b\[[\d;]*[A-Za-z]|\x00")  # A terminal's colour codes, and a stray NUL.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode_any(data: bytes, name: str, charset: str | None, warnings: list[Problem]) -> str:
    """With Unix line ends. A guess adds a warning."""
    text = _decode(data, name, charset, warnings).lstrip("\ufeff").rstrip("\0\x1a")
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text)) > len(text) / 20:
        raise refusal(name, "this is not text; give a saved web page, text, Markdown, CSV or XLSX")
    return _NOISE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, name: str, charset: str | None, warnings: list[Problem]) -> str:
    if (marked := encoding_of(data)) != "cp1252":  # Valid UTF-8 is UTF-8, whatever the page says it is.
        return data.decode(marked, "replace")
    declared = _META_CHARSET.search(data[:4096])
    for label in filter(None, (charset, declared and declared[1].decode())):
        with suppress(LookupError, UnicodeError):
            encoding = codecs.lookup(label).name
            if not encoding.startswith("utf"):
                return data.decode("cp1252" if encoding in ("iso8859-1", "ascii") else encoding)
    text, guess = _guess(data)
    message = f"the file is not all UTF-8, so it was read as {guess}; check its accents and currency signs"
    warnings.append(Problem(Place(name), message, "warning"))
    return text


def _guess(data: bytes) -> tuple[str, str]:
    mixed = data.decode("utf-8", "surrogateescape")
    strays = len(_STRAY_BYTE.findall(mixed))
    if strays > len(data) / 4:  # Another script. On a few accents in English, the library guesses wildly.
        import charset_normalizer

        if best := charset_normalizer.from_bytes(data).best():
            return str(best), best.encoding
    if sum(not letter.isascii() for letter in mixed) >= 1.5 * strays:
        mended = _STRAY_BYTE.sub(
            lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), mixed
        )
        return mended, "a mixture of UTF-8 and Windows-1252"
    readings = ((data.decode(encoding, "replace"), title) for encoding, title in _WESTERN.items())
    return max(readings, key=lambda reading: len(_LIKELY.findall(reading[0])))
