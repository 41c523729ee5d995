"""What the pre-commit hooks check: the deck as git is about to commit it, which is what a clone will get."""

import os
from collections.abc import Callable
from pathlib import Path

from pipeline.core import git
from pipeline.core.problems import ArgumentError, DeckError, Place, Problem
from pipeline.deck.scoring import Deck
from pipeline.jobs.build import check_built, check_deck

_LEAVE_CARDS_OUT = (
    "the workflow commits cards/ on main, so that two editors' copies never conflict; "
    'set yours aside with "git stash push -u cards", and commit again'
)
_LEFT_OUT = 'the commit was checked without the files that you have not added; "git status" lists them'


def check_commit(root: Path) -> Deck:
    """Checks the staged deck. Where branches could conflict over `cards/`, it refuses changes to that."""
    try:
        if git.is_only_line_of_work(root) or not git.has_revision(root, "HEAD"):
            return _check_staged(root, check_built)
        # A merge brings in the cards that the workflow committed.
        if git.has_staged_changes(root, "cards") and not git.has_revision(root, "MERGE_HEAD"):
            raise DeckError([Problem(Place("cards"), _LEAVE_CARDS_OUT)])
        return _check_staged(root, check_deck)
    except git.RevisionError as error:
        raise ArgumentError("--staged", str(error)) from None


def check_built_or_staged(root: Path) -> Deck:
    """`build --check`. As a hook it checks the commit, because pre-commit leaves untracked files in place."""
    is_a_hook = "GIT_INDEX_FILE" in os.environ or "PRE_COMMIT" in os.environ
    try:
        return _check_staged(root, check_built) if is_a_hook else check_built(root)
    except git.RevisionError:
        return check_built(root)


def _check_staged(root: Path, check: Callable[[Path], Deck]) -> Deck:
    with git.staged_deck(root) as staged:
        try:
            return check(staged)
        except DeckError as error:
            if staged == root:
                raise
            raise DeckError([*error.problems, Problem(Place("."), _LEFT_OUT, "warning")]) from None
