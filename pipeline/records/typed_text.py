"""Lists and quotation marks as people type them, where YAML sees only one piece of text."""

import re

_CURLY_QUOTED = re.compile(
    r'[“”„]((?:[^“”„"]|“[^“”]*”)*)[”“"]|[‘‚]([^‘‚]*)[’‘\']|«([^«»]*)»|»([^«»]*)«', re.DOTALL
)
_BETWEEN_NAMES = re.compile(r"[,;|\t\n•·◦▪●‣()\[\]，、；،“”„«»]|\s[-–—/+*]+\s")
_BULLET = re.compile(r"^(?:[-–—*+>\s]+|(?:\d{1,2}[.)]|[a-z][.)]?)\s+)", re.MULTILINE)
# Words that go with a name without being one.
_NO_NAME = re.compile(
    r"(?i)\W*(\w?|the|an|and|or|of|by|for|with|aka|dr|mrs?|ms|prof|jr|sr|inc|llc|ltd|co|ph\.?d|m\.?d)\W*"
)


def without_curly_quotes(text: str) -> str:
    """A word processor turns "HERON" into “HERON”, and YAML takes those marks for part of the text."""
    found = _CURLY_QUOTED.fullmatch(text)
    return found[found.lastindex or 0].strip() if found else text


def split_at_commas(text: str) -> list[str]:
    return [without_curly_quotes(word.strip()) for word in text.split(",") if word.strip()]


def split_names(text: str, *, is_whole_list: bool) -> list[str]:
    """The names in one entry. It may be a single name, such as "Martin, Denise", so it is kept whole too."""
    pieces = _BETWEEN_NAMES.split(_BULLET.sub("", text))
    pieces = [part for piece in pieces for part in ([piece] if "." in piece else piece.split("/"))]
    pieces = [without_curly_quotes(piece.strip()) for piece in pieces if piece.strip()]
    if len(pieces) < 2:
        return pieces or [text]
    names = [piece for piece in pieces if not _NO_NAME.fullmatch(piece)]
    if "\n" in text or (is_whole_list and "," in text):  # Plainly a list, so only a lone letter is left out.
        return [piece for piece in pieces if sum(map(str.isalnum, piece)) > 1] or [text]
    return [text, *names]
