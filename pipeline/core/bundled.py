"""Where the built-in templates and the starter deck are, in a wheel or in the checkout."""

import hashlib
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = _PACKAGE / "_bundled"

STARTER_DECK = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent
TEMPLATES = STARTER_DECK / "templates"


@cache
def program_stamp() -> str:
    """Changes with any file of witchpress itself, so that no cache outlives the code that filled it."""
    paths = (*_PACKAGE.rglob("*.py"), *_PACKAGE.rglob("*.yaml"), *TEMPLATES.rglob("*"))
    files = sorted((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in paths)
    return hashlib.sha256(ascii(files).encode()).hexdigest()[:16]
