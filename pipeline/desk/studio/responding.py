"""Every page works one way: a POST names an action under "do", and the answer is the page as it then is."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask import request

from pipeline.core.problems import DeckError, Problem
from pipeline.desk.studio.forms import ChangedElsewhereError, FormError, chosen
from pipeline.desk.studio.messages import in_studio_terms
from pipeline.desk.studio.state import current_studio
from pipeline.desk.yaml_edit.saving import ChangedOnDiskError
from pipeline.jobs.build import build_deck


class Notice(NamedTuple):
    lines: tuple[str, ...] = ()
    is_bad: bool = False
    field: str = ""  # The name of the field at fault.
    theirs: str | None = None  # What that field holds in the file, if it was changed elsewhere.
    problems: tuple[Problem, ...] = ()  # Errors in the deck's files.


Action = Callable[[], list[str] | None]  # Returns what to tell the editor.


def carry_out(actions: Mapping[str, Action]) -> tuple[Notice, int]:
    """The notice, and the response's status."""
    if request.method != "POST":
        return Notice(), 200
    known = {"build": _build, **actions}
    try:
        return Notice(tuple(known[chosen("do", known)]() or ())), 200
    except (FormError, DeckError, OSError) as error:
        return notice_of(error), 409 if isinstance(error, ChangedOnDiskError | ChangedElsewhereError) else 422


def notice_of(error: Exception) -> Notice:
    if isinstance(error, FormError):
        theirs = error.theirs if isinstance(error, ChangedElsewhereError) else None
        return Notice((in_studio_terms(str(error)),), True, error.field, theirs)
    if not isinstance(error, DeckError):
        return Notice((f"{error}; check the folder's permissions and the free space.",), is_bad=True)
    return Notice(is_bad=True, problems=tuple(each for each in error.problems if each.severity == "error"))


def _build() -> list[str]:
    deck = build_deck(current_studio().root)
    warnings = f" Warnings: {len(deck.problems)}; each is on its Witch's page." if deck.problems else ""
    return [f"Built the cards and the site. Cards: {len(deck.published.card_set.cards)}.{warnings}"]
