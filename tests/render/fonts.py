"""A deck's own font, made by giving the shipped one another name and one character that it lacks."""

import struct
from importlib.resources import files


def font_with(character: str) -> bytes:
    font = (files("pipeline.render.print") / "fonts" / "LeagueSpartan-Bold.otf").read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        font = font.replace("Spartan".encode(encoding), "Stand-i".encode(encoding))
    font += bytes(-len(font) % 4)
    # A character map in format 12, with one range: the character, to glyph 5.
    code = ord(character)
    table = struct.pack(">HH HHI HHIII III", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, code, code, 5)
    entry = font.index(b"cmap")
    return font[: entry + 8] + struct.pack(">II", len(font), len(table)) + font[entry + 16 :] + table
