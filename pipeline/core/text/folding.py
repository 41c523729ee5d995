"""Turns decorated text into plain letters, remembering where each came from."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_REPLACEMENTS = {
    **dict.fromkeys("‘’‚‛`´ʼ′", "'"),
    **dict.fromkeys("“”„‟«»‹›″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("™®©", ""),
    **dict.fromkeys("❗❕‼。।", "!"),
    **dict.fromkeys("❓❔⁉", "?"),
    **dict(zip("øØłŁ", "oOlL", strict=True)),  # Unicode does not take their strokes for accents.
    "💲": "$",
    "₨": "Rs",
    # Cyrillic and Greek letters that sellers swap in for Latin ones, to slip past filters.
    **dict(zip("аеорсухіѕοАЕОРСХІЅΟ", "aeopcyxisoAEOPCXISO", strict=True)),
}
# Styled letters that Unicode does not decompose: small capitals, and white letters on black shapes.
_STYLED_LETTER = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|NEGATIVE \w+ LATIN CAPITAL LETTER) ([A-Z])")
_QUOTES_AND_SPACES = re.compile(
    r"""[\s'"‘’‚‛`´ʼ′“”„‟«»‹›″\u200b-\u200d\u202a-\u202e\u2060\u2066-\u2069\ufeff\xad]"""
)


def fold(text: str) -> tuple[str, Sequence[int]]:
    """The plain text, and for each of its characters (and its end) the position in the original."""
    if text.isascii():
        return text.replace("`", "'"), range(len(text) + 1)
    pieces = [_fold_character(character) for character in text]
    origins = [position for position, piece in enumerate(pieces) for _ in piece]
    return "".join(pieces), [*origins, len(text)]


def same_words_key(text: str) -> str:
    """Equal for two texts that differ only in case, spacing and quote marks."""
    bare = _QUOTES_AND_SPACES.sub("", text)
    return _QUOTES_AND_SPACES.sub("", unicodedata.normalize("NFKC", bare).upper().casefold())


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    if styled := _STYLED_LETTER.fullmatch(unicodedata.name(character, "")):
        return styled[1].lower()
    parts = unicodedata.normalize("NFKD", character)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf", "Cs"))
