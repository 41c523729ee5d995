"""Remembers findings between runs, so that an unchanged deck never loads spaCy.

Only hashes and positions are stored, with the cue words of a reason. Any fault is just a miss.
"""

import hashlib
import sqlite3
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache

from pydantic import TypeAdapter

from pipeline.core.bundled import program_stamp
from pipeline.core.files import cache_folder
from pipeline.detect.findings import Findings

KEPT_FILES = 8  # There is one file for each rubric. The least recently written go first.

_FINDINGS = TypeAdapter(Findings)


class FindingsCache:
    def __init__(self, rubric_digest: str) -> None:
        self._path = cache_folder() / "findings" / f"{rubric_digest}-{_code_digest()}.sqlite"

    def read(self, texts: Iterable[str]) -> dict[str, Findings]:
        found = {}
        with suppress(OSError, sqlite3.Error, ValueError, TypeError), self._connect() as database:
            for text in texts:
                key = _key(text)
                row = database.execute(
                    "SELECT findings, checksum FROM claims WHERE key = ?", (key,)
                ).fetchone()
                if row and zlib.crc32(key + row[0]) == row[1]:
                    found[text] = _FINDINGS.validate_json(row[0])
        return found

    def write(self, findings: dict[str, Findings]) -> None:
        encoded = ((_key(text), _FINDINGS.dump_json(found)) for text, found in findings.items())
        rows = [(key, data, zlib.crc32(key + data)) for key, data in encoded]
        with suppress(OSError, sqlite3.Error):
            with self._connect() as database, database:
                database.executemany("INSERT OR REPLACE INTO claims VALUES (?, ?, ?)", rows)
            by_age = sorted(self._path.parent.glob("*.sqlite"), key=lambda path: path.stat().st_mtime)
            for path in by_age[:-KEPT_FILES]:
                path.unlink()

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self._path, timeout=2)) as database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(
                    "CREATE TABLE IF NOT EXISTS claims (key BLOB PRIMARY KEY, findings, checksum)"
                )
                yield database
        except sqlite3.DatabaseError as error:
            if not isinstance(error, sqlite3.OperationalError):  # Damaged, rather than busy or read-only.
                self._path.unlink(missing_ok=True)
            raise


def _key(text: str) -> bytes:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).digest()


@cache
def _code_digest() -> str:
    return hashlib.sha256(f"{unicodedata.unidata_version} {program_stamp()}".encode()).hexdigest()[:16]
