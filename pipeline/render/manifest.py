"""The list of what the writer has made in `out/`, and from which state of the deck.

By it the writer removes its own old files and no others, and anyone can ask whether a file is current.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, TypeAdapter

from pipeline.core.files import is_inside, write_atomically
from pipeline.render.output import Output

FILE = "out/.made-by-witchpress"
SITE = "out/site"
_OLD_SITE_LIST = f"{SITE}/.made-by-witchpress"  # Version 0.1.0 listed the site's files there, one a line,
_OLD_BALANCE_PAGE = f"{SITE}/balance.html"  # but not this one.


class _Entry(BaseModel):
    files: dict[str, str] = {}  # A hash for each path.
    stamp: str = ""
    is_whole: bool = True


_CONTENTS = TypeAdapter(dict[str, _Entry])  # By output's name.


class Manifest:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._made: dict[str, _Entry] = {}
        with suppress(ValueError):
            self._made = _CONTENTS.validate_json(self._read(FILE))

    def is_current(self, path: str, stamps: frozenset[str], *, whole: bool = False) -> bool:
        """Whether the file was made from the deck as it now is and, if `whole`, from all of its cards."""
        entry = self._entry_of(path)
        return bool(entry and entry.stamp in stamps and entry.is_whole >= whole and self.is_as_made(path))

    def is_as_made(self, path: str) -> bool:
        entry = self._entry_of(path)
        return bool(entry and _hash(self._read(path)) == entry.files[path])

    def stale_in_site(self, stamps: frozenset[str]) -> list[str]:
        """What other commands than `build` put in the site, from an earlier state of the deck."""
        others = (entry for name, entry in self._made.items() if name != "site" and entry.stamp)
        paths = [path for entry in others if entry.stamp not in stamps for path in entry.files]
        stale = [path for path in paths if path.startswith(f"{SITE}/") and self.is_as_made(path)]
        is_unlisted = self._read(_OLD_BALANCE_PAGE) and not self._entry_of(_OLD_BALANCE_PAGE)
        return [*stale, _OLD_BALANCE_PAGE] if is_unlisted else stale

    def foreign_in_site(self, wanted: Mapping[str, bytes]) -> dict[str, bytes]:
        """Files that a build would leave alone, because the editor put them there or changed them."""
        paths = (path.relative_to(self._root).as_posix() for path in (self._root / SITE).rglob("*"))
        spared = {*wanted, *self._old_site(), *self.stale_in_site(frozenset())}
        return {name: self._read(name) for name in paths if name not in spared and not self.is_as_made(name)}

    def replace(self, output: Output) -> None:
        """Removes what an earlier output of this name left, and lists the files about to be written."""
        earlier = self._made.get(output.name, _Entry()).files
        if output.name == "site":
            earlier |= {name: _hash(self._read(name)) for name in self._old_site()}
        for name in earlier.keys() - output.files.keys():
            # One that has been changed since is the editor's own work now.
            if (data := self._read(name)) and _hash(data) == earlier[name]:
                (self._root / name).unlink()
        files = {name: _hash(data) for name, data in output.files.items()}
        self._made.pop(output.name, None)  # So that the latest maker of a file is listed last.
        self._made[output.name] = _Entry(files=files, stamp=output.stamp, is_whole=output.is_whole)
        write_atomically(self._root / FILE, _CONTENTS.dump_json(self._made))

    def _entry_of(self, path: str) -> _Entry | None:
        return next((entry for entry in reversed(self._made.values()) if path in entry.files), None)

    def _old_site(self) -> list[str]:
        listed = self._read(_OLD_SITE_LIST).decode(errors="replace").splitlines()
        return [_OLD_SITE_LIST, *(f"{SITE}/{line}" for line in listed)]

    def _read(self, name: str) -> bytes:
        path = self._root / name
        return path.read_bytes() if is_inside(path, self._root / "out") and path.is_file() else b""


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
