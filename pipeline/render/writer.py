"""The one way out. Every output, whether for a file, a terminal or a download, passes through `deliver`."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from pipeline.core.files import is_draft, is_inside, write_atomically
from pipeline.core.problems import DeckError, Place, Problem, raise_on_errors
from pipeline.deck.privacy.secrets import Secrets
from pipeline.render.cards_folder import update_cards
from pipeline.render.manifest import SITE, Manifest
from pipeline.render.output import Output
from pipeline.render.own_templates import added_wording

# The deck's folders; the one file that the user named; nowhere, but refused just as "deck" would be; or
# back to the caller, who shows or sends it.
Destination = Literal["deck"] | Path | Literal["dry run", "caller"]
_LOCK = "out/.write.lock"


class Made(NamedTuple):
    """The files written, and what the editor should know about them."""

    paths: tuple[Path, ...]
    warnings: tuple[Problem, ...] = ()


def deliver(root: Path, secrets: Secrets, outputs: Sequence[Output], to: Destination = "deck") -> Made:
    """Raises DeckError, and writes nothing, if any output holds a secret or would land outside the deck."""
    files = {name: data for output in outputs for name, data in output.files.items()}
    drawn_from = {name: data for output in outputs for name, data in output.drawn_from.items()}
    problems = [warning for output in outputs for warning in output.warnings]
    problems += secrets.leaks_in(files | drawn_from) or secrets.names_in(added_wording(root))
    if to == "deck" and any(output.name == "site" for output in outputs):
        problems += _names_left_in_site(root, secrets, files)
    if to in ("deck", "dry run"):
        problems += _unsafe_folders(root, [*files, _LOCK])
    warnings = raise_on_errors(map(secrets.mask.problem, problems))
    if isinstance(to, Path):
        (output,) = outputs
        _write_named(root, to, output)
        return Made((to,), warnings)
    if to != "deck":
        return Made((), warnings)
    _write_in_deck(root, outputs)
    return Made(tuple(root / name for name in files), warnings)


@contextmanager
def locked(root: Path) -> Iterator[None]:
    """Makes other processes wait before they write in the deck. It may be nested within one process."""
    from filelock import FileLock

    raise_on_errors(_unsafe_folders(root, [_LOCK]))
    (root / "out").mkdir(exist_ok=True)
    if (root / _LOCK).is_symlink():
        (root / _LOCK).unlink()
    with FileLock((root / _LOCK).resolve(), is_singleton=True):
        yield


def _unsafe_folders(root: Path, names: list[str]) -> Iterator[Problem]:
    one_of_each = {name.rpartition("/")[0]: name for name in names}.values()  # Thousands share a few folders.
    for folder in {folder for name in one_of_each for folder in PurePosixPath(name).parents[:-1]}:
        path = root / folder
        # cards/ is swapped whole, which would replace even a link that stays inside the deck.
        is_linked = path.is_symlink() and (folder.parts[0] == "cards" or not is_inside(path, root))
        if is_linked or path.is_file():
            yield Problem(
                Place(str(folder)), "witchpress writes here, so it must be a plain folder; move it away"
            )


def _names_left_in_site(root: Path, secrets: Secrets, files: dict[str, bytes]) -> Iterator[Problem]:
    """Errors for secrets in files that the editor put in the site, since it is published whole."""
    for name, data in Manifest(root).foreign_in_site(files).items() if secrets.files else ():
        if not is_draft(root / name) and secrets.leaks_in({name: data}):
            why = "this holds a masked name or another secret, and is not witchpress's to remake"
            yield Problem(Place(name), f"{why}; take it out of the site, and build again")


def _write_named(root: Path, path: Path, output: Output) -> None:
    """Writes where the user said, but refuses to replace a file of another kind, in case of a slip."""
    suffix = PurePosixPath(output.name).suffix
    if path.suffix.lower() != suffix and path.is_file():
        with path.open("rb") as file:
            if file.read(4) not in (b"", output.data[:4]):
                message = f"this is not a {suffix[1:].upper()}, so it was kept; choose another name"
                raise DeckError([Problem(Place(str(path)), message)])
    if is_inside(path, root / "out"):  # Listed, so that a build knows when it is out of date.
        name = f"out/{path.resolve().relative_to((root / 'out').resolve()).as_posix()}"
        _write_in_deck(root, [replace(output, name=name, files={name: output.data})])
    else:
        write_atomically(path, output.data)


def _write_in_deck(root: Path, outputs: Sequence[Output]) -> None:
    with locked(root):
        _remove_leftover_drafts(root)
        for output in outputs:
            for name in output.retires:
                (root / name).unlink(missing_ok=True)
            if output.name == "cards":
                update_cards(root, output.files)
                continue
            Manifest(root).replace(output)
            for name, data in output.files.items():
                # A file in the site that is already right is left alone, so that an upload can skip it.
                path = root / name
                if not (name.startswith(f"{SITE}/") and path.is_file() and path.read_bytes() == data):
                    write_atomically(path, data)


def _remove_leftover_drafts(root: Path) -> None:
    """Removes temporary files left by a killed command.

    The desk writes without our lock, so a file in its folders must be a minute old first.
    """
    for folder, grace in (("out", 0), ("editions", 0), ("claims", 60), ("sources", 60)):
        for path in filter(is_draft, (root / folder).rglob(".*.tmp")):
            with suppress(OSError):
                if is_inside(path, root) and not (grace and time.time() - path.stat().st_mtime < grace):
                    path.unlink()
