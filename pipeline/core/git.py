"""A deck as git has it: at a revision, or staged for the next commit."""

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
    with _copy_of(*_find(root, revision)) as folder:
        yield folder


@contextmanager
def staged_deck(root: Path) -> Iterator[Path]:
    """The deck as the next commit would hold it: the folder itself if all is staged, or else a copy."""
    top, prefix = _repository(root)
    if not _git(root, "ls-files", "--modified", "--others", "--exclude-standard"):
        yield root
        return
    tree = _git(top, "write-tree")
    if tree is None:
        raise RevisionError('git has conflicts to settle first; "git status" lists them')
    with _copy_of(top, f"{tree.decode().strip()}:{prefix}") as folder:
        yield folder


def has_staged_changes(root: Path, folder: str) -> bool:
    return bool(_git(root, "diff", "--cached", "--name-only", "--", folder))


def has_revision(root: Path, revision: str) -> bool:
    return _git(root, "rev-parse", "--verify", revision) is not None


def is_only_line_of_work(root: Path) -> bool:
    """Whether this is the main branch of a repository that has no remote."""
    branch = _git(root, "symbolic-ref", "--short", "HEAD") or b""
    return branch.strip() in (b"main", b"master") and not _git(root, "remote")


@contextmanager
def _copy_of(top: Path, tree: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="witchpress-") as name:
        folder = Path(name) / "deck"
        folder.mkdir()
        # A temporary index, so that the user's staged changes are not touched.
        index = {"GIT_INDEX_FILE": str(Path(name) / "index")}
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


def _repository(root: Path) -> tuple[Path, str]:
    """The repository's folder, and the deck's path within it."""
    inside = _git(root, "rev-parse", "--show-prefix", "--show-toplevel")
    if inside is None:
        raise RevisionError("the deck is not in a git repository; commit it first")
    prefix, top = inside.decode(errors="surrogateescape").splitlines()
    return Path(top), prefix


def _find(root: Path, revision: str) -> tuple[Path, str]:
    """The repository's folder, and git's name for the deck's tree."""
    top, prefix = _repository(root)
    commit = _git(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")
    if commit is None:
        raise RevisionError(f'git knows no revision "{revision}"; give a commit, tag or branch, such as HEAD')
    return top, f"{commit.decode().strip()}:{prefix}"


def _git(folder: Path, *arguments: str, **environment: str) -> bytes | None:
    environment = os.environ | environment
    if "GIT_WORK_TREE" not in environment:
        # Git sets this for a hook. With it set, git would take `folder` for the top of the repository.
        environment.pop("GIT_DIR", None)
    try:
        run = subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, capture_output=True, check=False
        )
    except FileNotFoundError:
        raise RevisionError("git is not installed; install it") from None
    return run.stdout if run.returncode == 0 else None
