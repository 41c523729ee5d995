"""Makes a new deck, and brings an older deck's CI up to date."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pipeline.core import bundled
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.desk.new_deck import pinned_copy
from pipeline.records.witch import SCHEMA_FILE, SCHEMA_LINK

_HERE = Path(__file__).resolve().parent
_GITIGNORE = b"/out/\n/.cards.witchpress-*/\n"
_STAGING = ".witchpress-init"
_AUTOMATION = {
    ".github/workflows/cards.yml": _HERE / "cards-workflow.yml",
    ".pre-commit-config.yaml": _HERE / "pre-commit-config.yaml",
}


def make_deck(folder: Path, starter: bool) -> int:
    """Returns how many Witches it holds. It overwrites nothing, and can be run again if it was cut short."""
    if _finish_earlier_run(folder):
        return len(list((folder / "claims").glob("*.yaml")))
    in_the_way = [name for name in ("claims", "deck.yaml", "deck.yml") if (folder / name).exists()]
    if in_the_way:
        message = "a deck is already here, and nothing was changed; give init a new folder"
        raise DeckError([Problem(Place((folder / in_the_way[0]).as_posix()), message)])
    source = bundled.STARTER_DECK if starter else _HERE / "example"
    if not (source / "deck.yaml").is_file():
        message = "a deck's own copy of witchpress has no starter deck; leave out --starter"
        raise DeckError([Problem(Place(folder.as_posix()), message)])
    witches = {
        f"claims/{path.name}": _linked(path.read_bytes()) for path in (source / "claims").glob("*.yaml")
    }
    extras = {".gitignore": _GITIGNORE, SCHEMA_FILE: (bundled.STARTER_DECK / SCHEMA_FILE).read_bytes()}
    if (folder / ".gitignore").is_file() and (folder / ".gitignore").read_bytes() != _GITIGNORE:
        extras["out/.gitignore"] = b"*\n"
    extras = _missing(folder, extras | _automation() | pinned_copy.pinned_copy())
    with _staged(folder, witches | extras | {"deck.yaml": (source / "deck.yaml").read_bytes()}) as staging:
        # The two that make the folder a deck go last.
        _move(staging, folder, *extras, "claims", "deck.yaml")
    return len(witches)


def update_ci(folder: Path) -> list[str]:
    """Renews the pinned copy and adds a missing workflow or hook. Returns those kept that are not today's."""
    if not (folder / "claims").is_dir():
        raise DeckError(
            [Problem(Place(folder.as_posix()), "no deck is here; leave out --update-ci to make one")]
        )
    automation = _automation()
    files = pinned_copy.pinned_copy() | _missing(folder, automation)
    with _staged(folder, files) as staging:
        _move(staging, folder, *files)
    for wheel in (folder / pinned_copy.FOLDER).glob("witchpress-*.whl"):
        if wheel.relative_to(folder).as_posix() not in files:
            wheel.unlink()
    return [name for name, data in automation.items() if (folder / name).read_bytes().split() != data.split()]


def _automation() -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in _AUTOMATION.items()}


def _missing(folder: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    return {name: data for name, data in files.items() if not (folder / name).exists()}


@contextmanager
def _staged(folder: Path, files: dict[str, bytes]) -> Iterator[Path]:
    """Every file is written aside first, so that a full disk leaves none half there."""
    staging = folder / _STAGING
    shutil.rmtree(staging, ignore_errors=True)
    try:
        for name, data in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(data)
        yield staging
    finally:
        if not _is_halfway(folder):
            shutil.rmtree(staging, ignore_errors=True)


def _move(staging: Path, folder: Path, *names: str) -> None:
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(folder / name)


def _is_halfway(folder: Path) -> bool:
    """Whether a run stopped between its last two moves: claims/ has gone in, and deck.yaml has not."""
    staged, placed = ({path.name for path in each.glob("*")} for each in (folder / _STAGING, folder))
    return "claims" in placed - staged and "deck.yaml" in staged - placed


def _finish_earlier_run(folder: Path) -> bool:
    if is_halfway := _is_halfway(folder):
        _move(folder / _STAGING, folder, "deck.yaml")
    shutil.rmtree(folder / _STAGING, ignore_errors=True)
    return is_halfway


def _linked(witch: bytes) -> bytes:
    link = SCHEMA_LINK.encode()
    return witch if link in witch else link + witch
