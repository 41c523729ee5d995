"""The saved page in the terminal: its claims marked, and a number on each sentence that was left out."""

import shutil
import textwrap

import click

from pipeline.core.terminal import Piece, Terminal
from pipeline.desk.editing import Editing
from pipeline.desk.quoting import Quoting
from pipeline.desk.review.keyboard import read_line
from pipeline.detect.findings import Span

_STYLES = {"verified": "bold", "draft": "bold", "retracted": "strike dim", "dismissed": "strike dim"}
_LINES_BESIDE_TEXT = 6


def pick_from_pages(editing: Editing, names: list[str], near: int | None) -> int | None:
    """Opens at the claim `near`. Returns the index of the draft that the editor makes, if any."""
    terminal, claims = Terminal(), editing.file.witch.claims
    rows: list[list[Piece]] = []
    choices: dict[str, tuple[Quoting, list[Span]]] = {}
    top = 0
    for name in names:
        quoting = Quoting(editing, name)
        page, places = quoting.page, quoting.places
        found: list[tuple[int, int | None, list[Piece]]] = []
        for index, parts in places.items():
            claim = claims[index]
            found.append(
                (parts[0][0], index, [(f"{claim.status:>9}  ", "cyan"), (claim.text, _STYLES[claim.status])])
            )
        for candidate in page.left_out(places):
            choices[number := str(len(choices) + 1)] = quoting, page.parts_of(candidate)
            found.append((candidate.start, None, [(f"{number:>9}  ", "bold cyan"), candidate.text]))
        rows.append([(name, "dim underline")])
        for _, shown, row in sorted(found, key=lambda each: each[0]):
            top = max(len(rows) - 3, 0) if shown is not None and shown == near else top
            rows.append(row)
    while True:
        click.clear()
        terminal.heading("The saved pages: a number marks what is not on file")
        following = top + _fitting(rows[top:])
        for row in rows[top:following]:
            terminal.say(*row)
        more = "Enter for more" if following < len(rows) else "Enter to go back"
        answer = read_line(f"\nA number to make it a draft, {more}, b for the text before, q to go back:")
        if answer in choices:
            quoting, spans = choices[answer]
            return quoting.quote(spans)
        if answer == "q" or (not answer and following >= len(rows)):
            return None
        top = top - _fitting(rows[:top][::-1]) if answer == "b" else top if answer else following


def _fitting(rows: list[list[Piece]]) -> int:
    """How many rows fit on the screen. At least one, however long it is."""
    columns, lines = shutil.get_terminal_size()
    room = lines - _LINES_BESIDE_TEXT
    for number, row in enumerate(rows):
        text = "".join(piece if isinstance(piece, str) else piece[0] for piece in row)
        if (room := room - len(textwrap.wrap(text, max(min(columns, 100), 1)))) < 0:
            return max(number, 1)
    return len(rows)
