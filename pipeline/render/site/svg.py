"""Makes Typst's SVG smaller without changing the picture."""

import re
from functools import lru_cache

_GEOMETRY = re.compile(rb'(?<= d=")[^"]+|(?<= x=")[^"]+|(?<=translate\()[^)]+')
_FRACTION = re.compile(rb"\d+\.\d+")
_SPARE_SPACE = re.compile(rb" (?=-)|(?<=[A-Za-z]) ")
# Forty bits of a glyph's hash tell a hundred glyphs apart.
_LONG_NAME = re.compile(rb'(?<=["#])(g[0-9A-F]{10})[0-9A-F]+(?=")')
_LETTER = re.compile(
    rb'use xlink:href="#(g[0-9A-F]{10})[0-9A-F]+" x="([-\d.]+)" y="0"( fill="#\w+") fill-rule="nonzero"/>'
)
_DEFAULTS = (b' fill-rule="nonzero"', b' y="0"', b' x="0"', b"xlink:")


def shrink(svg: bytes) -> bytes:
    return b"<".join(map(_short_tag, svg.split(b"<")))


@lru_cache(maxsize=20_000)  # Cards share nearly all their tags: the frame and the outlines of letters.
def _short_tag(tag: bytes) -> bytes:
    if letter := _LETTER.fullmatch(tag):  # Four in five are these, so they take a shorter way.
        return b'use href="#%b" x="%g"%b/>' % (letter[1], round(float(letter[2]), 2), letter[3])
    if not tag.startswith((b"use ", b"path ", b"symbol ", b"g ")):
        return tag
    for default in _DEFAULTS:
        tag = tag.replace(default, b"")
    return _GEOMETRY.sub(_short_geometry, _LONG_NAME.sub(lambda found: found[1], tag))


def _short_geometry(found: re.Match[bytes]) -> bytes:
    """To a hundredth of a point, which is a three-hundredth of a millimetre."""
    rounded = _FRACTION.sub(
        lambda number: (b"%.2f" % float(number[0])).strip(b"0").rstrip(b".") or b"0", found[0]
    )
    return _SPARE_SPACE.sub(b"", rounded.replace(b"M 0 0m", b"m"))
