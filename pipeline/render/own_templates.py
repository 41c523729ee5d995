"""The words in a deck's own templates, for the leak check."""

import re
from pathlib import Path

from pipeline.core import bundled
from pipeline.core.files import is_inside


def own_templates(root: Path, *suffixes: str) -> dict[str, bytes]:
    """By path from the deck's folder."""
    paths = (path for path in sorted((root / "templates").rglob("[!.]*")) if path.suffix in suffixes)
    return {
        p.relative_to(root).as_posix(): p.read_bytes() for p in paths if p.is_file() and is_inside(p, root)
    }


def added_wording(root: Path) -> dict[str, str]:
    """The words that the built-in template lacks. Those in lower case are left out, as they may be code."""
    wording = {}
    for name, data in own_templates(root, ".j2", ".typ").items():
        built_in = bundled.STARTER_DECK / name
        known = set(built_in.read_bytes().split() if built_in.is_file() else ())
        added = b" ".join(word if word not in known else b"----" for word in data.split())
        wording[name] = re.sub(r"\b[a-z_]+\b", "----", added.decode(errors="replace"))
    return wording
