"""One Witch's file as it was when read, and the only way that the desk changes it."""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.core.files import drafted, is_inside
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.desk.yaml_edit.changes import Change
from pipeline.desk.yaml_edit.saving import replace_if_unchanged, spliced
from pipeline.records.deck import witch_files, witch_id_of
from pipeline.records.document import MAX_FILE_BYTES, Document, read_document
from pipeline.records.references import check_references
from pipeline.records.witch import Witch


@dataclass(frozen=True)
class WitchFile:
    root: Path
    path: Path
    data: bytes
    document: Document[Witch]

    @classmethod
    def read(cls, root: Path, path: Path) -> "WitchFile":
        # The bytes are read first, so that if the file is saved between the two readings, our next write is
        # refused.
        return cls(root, path, bytes_of(root, path), _checked(root, path))

    @property
    def id(self) -> str:
        return witch_id_of(self.path)

    @property
    def revision(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]

    @property
    def witch(self) -> Witch:
        if self.document.record is None:
            raise DeckError(self.document.problems)
        return self.document.record

    def edited(self, changes: Sequence[Change]) -> "WitchFile":
        """Saves the changes. Raises DeckError, and writes nothing, unless the result is a valid Witch."""
        if self.document.record is None:
            raise DeckError(self.document.problems)
        return self.rewritten(spliced(self.document.file, self.data, changes))

    def rewritten(self, data: bytes, *, is_undoing: bool = False) -> "WitchFile":
        if data == self.data:
            return self
        name, target = self.document.file, self.path.resolve()
        with drafted(target, data) as draft:
            trial = _renamed(_checked(self.root.resolve(), draft), name)
            errors = [problem for problem in trial.problems if problem.severity == "error"]
            # A picture may stay missing, but a missing one may not be chosen.
            if trial.record is None or (errors and trial.record.art != self.witch.art and not is_undoing):
                raise DeckError(errors)
            replace_if_unchanged(self.root, name, self.data, draft)
        return WitchFile(self.root, self.path, data, trial)


def witch_paths(root: Path) -> dict[str, Path]:
    """By id, in order of id."""
    problems: list[Problem] = []
    paths = witch_files(root, problems)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise DeckError(errors)
    return dict(sorted((witch_id_of(path), path) for path in paths))


def find_witch(root: Path, witch_id: str) -> Path | None:
    """The Witch's file, in any letter case, since Windows and macOS ignore case in file names."""
    wanted = unicodedata.normalize("NFC", witch_id).casefold()
    return next((path for name, path in witch_paths(root).items() if name.casefold() == wanted), None)


def bytes_of(root: Path, path: Path) -> bytes:
    """The file's bytes, or none if it is missing, too large or outside the deck."""
    is_readable = is_inside(path, root) and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES
    return path.read_bytes() if is_readable else b""


def _checked(root: Path, path: Path) -> Document[Witch]:
    """A missing picture stops a build, but not the editing, which is how it gets mended."""
    document = read_document(root, path, Witch)
    record = document.record
    check_references(root, document)
    faulty = {problem.place for problem in document.problems if problem.severity == "error"}
    if faulty == {document.places.get(("art",))}:
        document.record = record
    return document


def _renamed(document: Document[Witch], file: str) -> Document[Witch]:
    def moved(place: Place) -> Place:
        return Place(file, place.line, place.column)

    places = {at: moved(place) for at, place in document.places.items()}
    problems = [replace(problem, place=moved(problem.place)) for problem in document.problems]
    return replace(document, file=file, places=places, problems=problems)
