"""Finds and reads all of a deck's records."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.problems import Place, Problem
from pipeline.records.document import Document, Model, read_document
from pipeline.records.fields import is_id
from pipeline.records.local_snapshots import exposed_snapshots
from pipeline.records.references import check_references
from pipeline.records.settings import Settings
from pipeline.records.witch import Witch

_YAML_SUFFIXES = (".yaml", ".yml")
# Hidden files, and what text editors and file managers leave lying about.
_LITTER = re.compile(r"(?i)^[.#~]|~$|\.(bak|orig|rej|swp|tmp)$|^(thumbs\.db|desktop\.ini|readme(\.md)?)$")


@dataclass(frozen=True)
class Records:
    settings: Settings
    witches: dict[str, Document[Witch]]  # By id, in order of id.
    problems: list[Problem]


def read_records(root: Path) -> Records:
    settings = read_optional(root, "deck", Settings)
    problems = list(settings.problems)
    has_snapshots = (settings.record or Settings()).commit_snapshots
    witches: dict[str, Document[Witch]] = {}
    taken: dict[str, str] = {}
    for path in witch_files(root, problems):
        document = read_document(root, path, Witch)
        check_references(root, document, has_snapshots=has_snapshots)
        witch_id = witch_id_of(path)
        if not is_id(witch_id):
            fix = "rename it using only letters, digits and hyphens"
            document.error((), f"the file's name is the card's id, and goes into addresses; {fix}")
        # Folded, because two such files are one file on Windows and macOS.
        if (other := taken.setdefault(witch_id.casefold(), document.file)) != document.file:
            document.error((), f"{other} has the same id; rename or remove one of the two")
        problems += document.problems
        witches[witch_id] = document
    if not has_snapshots:
        problems += exposed_snapshots(root, witches.values())
    return Records(settings.record or Settings(), dict(sorted(witches.items())), problems)


def read_optional(root: Path, stem: str, model: type[Model]) -> Document[Model]:
    """A file at the top of the deck that may be absent, in which case every field has its default."""
    names = [stem + suffix for suffix in _YAML_SUFFIXES]
    paths = sorted(path for path in root.iterdir() if path.name.lower() in names)
    if not paths:
        advice = f"this is not read; rename it {names[0]}"
        misnamed = [Problem(Place(path.name), advice, "warning") for path in root.glob(f"{stem}.y*ml.txt")]
        return Document(names[0], model(), problems=misnamed)
    document = read_document(root, paths[0], model)
    if len(paths) > 1:
        document.error((), f"{paths[1].name} is here too; keep one of the two")
    return document


def witch_id_of(path: Path) -> str:
    return unicodedata.normalize("NFC", path.stem)


def witch_files(root: Path, problems: list[Problem]) -> list[Path]:
    folder = root / "claims"
    if not folder.is_dir():
        fix = 'name the deck\'s folder with -C, or make a deck with "witchpress init DIR"'
        problems.append(Problem(Place("claims"), f"there is no such folder here; {fix}"))
        return []
    found = []
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        if _LITTER.search(path.name):
            continue
        if path.suffix.lower() in _YAML_SUFFIXES:
            found.append(path)
        else:
            message = "this is not read; a Witch is a file directly in claims/ whose name ends in .yaml"
            problems.append(Problem(Place(f"claims/{path.name}"), message, "warning"))
    if not found:
        problems.append(Problem(Place("claims"), "the deck has no Witches; add claims/<id>.yaml", "warning"))
    return found
