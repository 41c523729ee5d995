"""Spares a deck that has not changed from being scored, and from being built, a second time.

An entry holds published data only, so the files with secrets are read afresh. Any fault in it is just a miss.
"""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from pipeline.core.bundled import program_stamp
from pipeline.core.files import cache_folder, is_inside, write_atomically
from pipeline.core.problems import Problem
from pipeline.deck.privacy.secrets import Secrets
from pipeline.deck.published import PublishedDeck
from pipeline.deck.scoring import Deck, ScoredDeck
from pipeline.records.deck import Records
from pipeline.records.document import read_document
from pipeline.records.references import deck_path
from pipeline.records.witch import Witch

_INPUT_FOLDERS = ("claims", "sources", "editions", "templates", "fonts", "art")
_OUTPUT_FOLDERS = ("cards", "out/site")
_MOST_KEPT = 40  # Two files a deck. The least recently written go first.


class _Entry(BaseModel):
    published: PublishedDeck
    warnings: tuple[Problem, ...]
    is_guarded: bool
    secret_files: tuple[str, ...]


class DeckCache:
    """Make it before reading the deck, so that a file saved meanwhile leaves no wrong entry."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._path = cache_folder() / "decks" / _hash(ascii(str(root.resolve())).encode())[:32]
        self._inputs = self._inputs_now()
        self._is_covered = False

    def deck(self, score: Callable[[Path], ScoredDeck]) -> Deck:
        with suppress(ValueError):
            entry = _Entry.model_validate_json(self._recall(".deck", self._inputs) or b"")
            self._is_covered = True
            return self._deck_of(entry)
        deck = score(self._root)
        self._is_covered = self._covers(deck)
        if self._is_covered and all(problem.severity == "warning" for problem in deck.problems):
            entry = _Entry.model_construct(
                published=deck.published,
                warnings=deck.problems,
                is_guarded=deck.is_guarded,
                secret_files=tuple(sorted(deck.secrets.files)),
            )
            self._remember(".deck", self._inputs, entry.model_dump_json().encode())
        return deck

    def is_built(self) -> bool:
        """Whether `cards/` and the site are as a build of these very files left them."""
        return self._recall(".built", self._outputs_now()) is not None

    def remember_build(self) -> None:
        if self._is_covered:
            self._remember(".built", self._outputs_now(), b"")

    def _deck_of(self, entry: _Entry) -> Deck:
        root, published = self._root, replace(entry.published, root=self._root)
        witches = {file: read_document(root, root / file, Witch) for file in entry.secret_files}
        secrets = Secrets(root, Records(published.settings, witches, []))
        return Deck(published, secrets, entry.warnings, entry.is_guarded)

    def _covers(self, deck: ScoredDeck) -> bool:
        """Whether the deck can be cached: not if it depends on git, or on a file that is not hashed."""
        witches = [document.record for document in deck.documents.values() if document.record]
        named = [name for w in witches for name in (w.art, *(each.snapshot for each in w.sources.values()))]
        folders = [self._root / name for name in _INPUT_FOLDERS]
        return deck.published.settings.commit_snapshots and all(
            deck_path(self._root, name).parent in folders for name in named if name
        )

    def _recall(self, suffix: str, key: str) -> bytes | None:
        with suppress(OSError):
            checksum, _, data = self._path.with_suffix(suffix).read_bytes().partition(b"\n")
            return data if checksum == _hash(key.encode() + data).encode() else None
        return None

    def _remember(self, suffix: str, key: str, data: bytes) -> None:
        if self._inputs != self._inputs_now():
            return
        with suppress(OSError):
            write_atomically(
                self._path.with_suffix(suffix), _hash(key.encode() + data).encode() + b"\n" + data
            )
            for path in sorted(self._path.parent.iterdir(), key=lambda path: path.stat().st_mtime)[
                :-_MOST_KEPT
            ]:
                path.unlink()

    def _inputs_now(self) -> str:
        return program_stamp() + self._digest(_INPUT_FOLDERS, self._root.glob("*.[yY]*[mM][lL]*"))

    def _outputs_now(self) -> str:
        return self._inputs + self._digest(
            _OUTPUT_FOLDERS, [self._root / "out", *self._root.glob("out/.made-*")]
        )

    def _digest(self, folders: Iterable[str], others: Iterable[Path]) -> str:
        root, digest = self._root, hashlib.sha256()
        within = [path for name in folders for path in (root / name, *(root / name).rglob("*"))]
        for path in sorted([*others, *within], key=str):
            is_link = path.is_symlink()
            digest.update(ascii((path.parts[len(root.parts) :], is_link)).encode())
            with suppress(OSError):  # An unreadable file hashes as no file, and the reader reports it.
                if path.is_file() and (not is_link or is_inside(path, root)):
                    with path.open("rb") as file:
                        digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
