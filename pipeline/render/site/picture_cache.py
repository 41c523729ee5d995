"""Keeps the SVG that Typst has drawn for the site, so that most builds never load Typst."""

import hashlib
import importlib.metadata
import json
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pipeline.core.bundled import program_stamp
from pipeline.core.files import cache_folder, write_atomically
from pipeline.render.print.design import Sources


def folder_for(entry: str, sources: Sources) -> Path:
    """The cache folder for a template's pictures. It changes with the template, its fonts and the program."""
    design = f"{_versions()} {sources.digest(entry)} {program_stamp()}"
    return cache_folder() / Path(entry).stem / hashlib.sha256(design.encode()).hexdigest()[:16]


@cache
def _versions() -> list[str]:
    return [importlib.metadata.version(name) for name in ("typst", "pillow")]


def remember(path: Path, svg: bytes, notes: list[Any]) -> None:
    entry = json.dumps(notes).encode() + b"\n" + svg
    with suppress(OSError):  # A cache that cannot be written only costs time.
        write_atomically(path, b"%d\n%b" % (zlib.crc32(entry), entry))


def recall(path: Path) -> tuple[bytes, list[Any]] | None:
    try:
        checksum, entry = path.read_bytes().split(b"\n", 1)
        notes, svg = entry.split(b"\n", 1)
        return (svg, json.loads(notes)) if int(checksum) == zlib.crc32(entry) else None
    except (OSError, ValueError):
        return None
