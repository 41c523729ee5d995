"""The list of what the writer has made in `out/`, so that it removes its own old files and no others."""

import hashlib
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from pipeline.core.files import is_inside, write_atomically
from pipeline.render.output import Output

_FILE = "out/.made-by-witchpress"
_OLD_SITE_LIST = "out/site/.made-by-witchpress"  # Version 0.1.0 listed the site's files there, one a line.
_CONTENTS = TypeAdapter(dict[str, dict[str, str]])  # By output's name: a hash for each path.


class Manifest:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._made: dict[str, dict[str, str]] = {}
        with suppress(ValueError):
            self._made = _CONTENTS.validate_json(self._read(_FILE))

    def replace(self, output: Output) -> None:
        """Removes what an earlier output of this name left, and lists the files about to be written."""
        earlier = self._made.get(output.name, {})
        if output.name == "site" and (old := self._read(_OLD_SITE_LIST).decode(errors="replace")):
            names = [_OLD_SITE_LIST, *(f"out/site/{line}" for line in old.splitlines())]
            earlier |= {name: _hash(self._read(name)) for name in names}
        for name in earlier.keys() - output.files.keys():
            # One that has been changed since is the editor's own work now.
            if (data := self._read(name)) and _hash(data) == earlier[name]:
                (self._root / name).unlink()
        self._made[output.name] = {name: _hash(data) for name, data in output.files.items()}
        write_atomically(self._root / _FILE, _CONTENTS.dump_json(self._made))

    def _read(self, name: str) -> bytes:
        path = self._root / name
        return path.read_bytes() if is_inside(path, self._root / "out") and path.is_file() else b""


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
