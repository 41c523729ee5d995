"""Finds the encoding of a file that someone else made."""

import codecs
import re
from collections.abc import Iterator

import webencodings
from selectolax.lexbor import LexborHTMLParser

from pipeline.core.files import encoding_of
from pipeline.core.problems import Place, Problem
from pipeline.desk.yaml_edit.saving import refusal

_HEAD_BYTES = 200_000  # Browsers find a <meta> that comes late, too.
# What is beyond ASCII in English sales copy: punctuation, money, and an accent in a lower-case word.
_LIKELY = re.compile(r"[’“”‘–—…•£€¥©®™°½\xa0]|(?<=[A-Za-z])[à-öø-ÿ]|[à-öø-ÿ](?=[a-z])")
_WESTERN = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman", "cp850": "DOS code page 850"}
_NOISE = re.compile(r"\x1b\[[\d;]*[A-Za-z]|\x00")  # A terminal's colour codes, and a stray NUL.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode_any(data: bytes, name: str, charset: str | None, warnings: list[Problem]) -> str:
    """The file's text, with Unix line ends. A guessed encoding adds a warning."""
    text = _decode(data, name, charset, warnings).lstrip("\ufeff").rstrip("\0\x1a")
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text)) > len(text) / 20:
        raise refusal(name, "this is not text; give a saved web page, PDF, text, Markdown, CSV or XLSX")
    return _NOISE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, name: str, charset: str | None, warnings: list[Problem]) -> str:
    # Valid UTF-8 is UTF-8, whatever the page says it is. ISO-2022-JP only looks so, and has this escape.
    if (marked := encoding_of(data)) != "cp1252" and b"\x1b$B" not in data:
        return data.decode(marked, "replace")
    labels = () if data.startswith(codecs.BOM_UTF8) else (charset or "", *_declared_labels(data))
    # As in a browser, a label stands for the widest encoding that has gone by that name.
    encoding = next(filter(None, map(webencodings.lookup, labels)), None)
    if encoding and encoding.name in ("gbk", "gb18030"):
        return data.decode("gb18030", "witchpress-gbk")
    if encoding and not encoding.name.startswith(("utf", "replacement", "x-user")):
        return str(encoding.codec_info.decode(data, "replace")[0])
    text, guess = _guess(data)
    message = f"the file is not all UTF-8, so it was read as {guess}; check its accents and currency signs"
    warnings.append(Problem(Place(name), message, "warning"))
    return text


def _declared_labels(data: bytes) -> Iterator[str]:
    """The encodings that the page declares. It is parsed, so one in a comment or script does not count."""
    head = data[:_HEAD_BYTES].decode("latin-1")
    for meta in LexborHTMLParser(head).css('meta[charset], meta[http-equiv="content-type" i]'):
        yield meta.attrs.sget("charset")
        yield from re.findall(r"""(?i)charset\s*=\s*["']?([\w:.-]+)""", meta.attrs.sget("content"))
    yield from re.findall(r"""\A<\?xml[^>]+encoding=["']([\w:.-]+)""", head)


def _euro_or_unknown(error: UnicodeError) -> tuple[str, int]:
    """Browsers read the byte 0x80 in Chinese text as Windows writes it. Python's codec has no such letter."""
    assert isinstance(error, UnicodeDecodeError)
    return "€" if error.object[error.start] == 0x80 else "\ufffd", error.start + 1


codecs.register_error("witchpress-gbk", _euro_or_unknown)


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
