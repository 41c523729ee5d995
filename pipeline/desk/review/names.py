"""Asks once about each name that would be published: one key masks it, and one passes it."""

from collections.abc import Sequence

import click

from pipeline.core.problems import DeckError
from pipeline.core.terminal import Piece, Terminal
from pipeline.core.text.counts import counted
from pipeline.desk.editing import Editing
from pipeline.desk.name_proposals import Proposal, proposals_for, rule_on
from pipeline.desk.review.keyboard import read_key, read_line
from pipeline.desk.review.legend import KEY_STYLE, legend

_MOST_SHOWN = 3


class NameReview:
    def __init__(self, editing: Editing) -> None:
        self._editing, self._terminal = editing, Terminal()
        self._skipped: set[tuple[str, ...]] = set()
        self._undoable = 0
        self._notice: Piece = ""

    @property
    def waiting(self) -> list[Proposal]:
        return [each for each in proposals_for(self._editing.file) if each.forms not in self._skipped]

    def run(self) -> None:
        """Raises EOFError if the editor quits. After the last ruling, there is one chance to undo it."""
        while (waiting := self.waiting) or self._undoable:
            self._show(waiting)
            if (key := read_key()) == "q":
                raise EOFError
            if not waiting and key != "u":
                return
            try:
                self._obey(key, waiting)
            except DeckError as error:
                self._editing.reread()
                self._notice = (f"Not saved: {error.problems[0].message}.", "red")

    def _obey(self, key: str, waiting: list[Proposal]) -> None:
        self._notice = ""
        if key == "u":
            undone = self._editing.undo() if self._undoable else None
            self._undoable -= bool(self._undoable)
            self._notice = (f"Undone: {undone}." if undone else "There is nothing to undo.", "yellow")
        elif key in ("m", "p"):
            self._rule(waiting[0].forms, masks=key == "m")
        elif key == "o":
            for form in waiting[0].forms:
                self._terminal.say((form, "bold"), "   ", *_keys(m="mask", p="publish", s="skip"))
                if (answer := read_key()) in ("m", "p"):
                    self._rule([form], masks=answer == "m")
        elif key == "e":
            if words := read_line("The words to mask:", waiting[0].forms[0]):
                self._rule([words], masks=True)
        elif key in ("s", " "):
            self._skipped.add(waiting[0].forms)
        else:
            self._notice = ("That key does nothing here.", "yellow")

    def _rule(self, forms: Sequence[str], *, masks: bool) -> None:
        before = self._editing.file
        rule_on(self._editing, forms, masks=masks)
        if self._editing.file is not before:
            self._undoable += 1
            self._notice = (f"Saved: {self._editing.last_done}.", "green")

    def _show(self, waiting: list[Proposal]) -> None:
        say = self._terminal.say
        click.clear()
        self._terminal.heading(f"{self._editing.file.witch.name}: {counted(len(waiting), 'name')} to rule on")
        say(self._notice)
        if not waiting:
            say(*_keys(u="undo", q="quit"), ("any other key", KEY_STYLE), " go on")
            return
        (name, *others), sightings = waiting[0]
        say((name, "bold"), f", also as {', '.join(others)}" if others else "")
        for sighting in sightings[:_MOST_SHOWN]:
            before, words, after = sighting.in_context
            say((before, "dim"), (words, "bold underline"), (after, "dim"), indent=2)
        if len(sightings) > _MOST_SHOWN:
            say((f"And in {counted(len(sightings) - _MOST_SHOWN, 'more place')}.", "dim"), indent=2)
        say()
        say(*_keys(m="mask it: it could identify somebody", p="pass it: publish it as it stands"))
        apart = _keys(o="one form at a time") if others else []
        say(*apart, *_keys(e="mask other words", s="skip", u="undo", q="quit"))


def _keys(**meanings: str) -> list[Piece]:
    return legend(meanings.items())
