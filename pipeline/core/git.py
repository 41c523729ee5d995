"""A deck as it was at a git revision."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class RevisionError(Exception):
    """The revision cannot be compared with. The message says why, and the fix."""


@contextmanager
def deck_at(root: Path, revision: str) -> Iterator[Path]:
    """A temporary copy, which is empty if the deck's folder did not exist yet."""
    top, tree = _find(root, revision)
    with tempfile.TemporaryDirectory(prefix="witchpress-") as name:
        folder = Path(name) / "deck"
        folder.mkdir()
        index = {"GIT_INDEX_FILE": str(Path(name) / "index")}  # Ours, so that the user's is not touched.
        if _git(top, "read-tree", tree, **index) is not None:
            _git(top, "checkout-index", "--all", f"--prefix={folder.as_posix()}/", **index)
        yield folder


def unignored_files(root: Path) -> set[Path]:
    """What git has, or would add. Nothing, if the deck is in no repository."""
    try:
        listing = _git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard") or b""
    except RevisionError:
        return set()
    return {root / name for name in listing.decode(errors="surrogateescape").split("\0") if name}


def _find(root: Path, revision: str) -> tuple[Path, str]:
    """The repository's folder, and git's name for the deck's tree."""
    inside = _git(root, "rev-parse", "--show-prefix", "--show-toplevel")
    if inside is None:
        raise RevisionError("the deck is not in a git repository; commit it first")
    prefix, top = inside.decode(errors="surrogateescape").splitlines()
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        raise RevisionError(f'git knows no revision "{revision}"; give a commit, tag or branch, such as HEAD')
    return Path(top), f"{commit.decode().strip()}:{prefix}"


def _git(folder: Path, *arguments: str, **environment: str) -> bytes | None:
    try:
        run = subprocess.run(
            ["git", *arguments], cwd=folder, env=os.environ | environment, capture_output=True, check=False
        )
    except FileNotFoundError:
        raise RevisionError("git is not installed; install it") from None
    return run.stdout if run.returncode == 0 else None
