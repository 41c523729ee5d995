"""Every page works one way: a POST names an action under "do", and the answer is the page as it then is."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask import request

from pipeline.core.problems import DeckError
from pipeline.desk.studio.forms import ChangedElsewhereError, FormError, chosen
from pipeline.desk.studio.state import current_studio
from pipeline.desk.witch_file import ChangedOnDiskError
from pipeline.jobs.build import build_deck

_MOST_LINES = 6


class Notice(NamedTuple):
    lines: tuple[str, ...] = ()
    is_bad: bool = False
    field: str = ""  # The name of the field at fault.
    theirs: str | None = None  # What that field holds in the file, if it was changed elsewhere.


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
        return Notice((f"{str(error)[0].upper()}{str(error)[1:]}.",), True, error.field, theirs)
    if not isinstance(error, DeckError):
        return Notice((f"{error}; check the folder's permissions and the free space.",), is_bad=True)
    errors = [problem for problem in error.problems if problem.severity == "error"]
    lines = [f"{problem.place.file}: {problem.message}." for problem in errors[:_MOST_LINES]]
    more = [f"And {len(errors) - _MOST_LINES} more."] if len(errors) > _MOST_LINES else []
    return Notice((*lines, *more), is_bad=True)


def _build() -> list[str]:
    deck = build_deck(current_studio().root)
    warnings = f" Warnings: {len(deck.problems)}; each is on its Witch's page." if deck.problems else ""
    return [f"Built cards/ and the site. Cards: {len(deck.published.card_set.cards)}.{warnings}"]
