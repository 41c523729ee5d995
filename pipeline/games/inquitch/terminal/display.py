"""The board, drawn from a view, with the viewer's home line at the bottom."""

from pipeline.core.terminal import Piece, Terminal
from pipeline.games.inquitch.acts import QUIET_TURNS
from pipeline.games.inquitch.board import DEPTH, FILES, SACRED, THRONE, WIDTH
from pipeline.games.inquitch.cards import SIDES, TITLES, Role
from pipeline.games.inquitch.view import View

_CELL = 13
_COLOURS = ("magenta", "yellow")
_WARN_FROM = QUIET_TURNS - 20

LEGEND = "▲ yours, ▼ theirs, (face down), *immune*, !on the raised throne!"


def draw(terminal: Terminal, view: View) -> None:
    side, other = view.player, 1 - view.player
    rows = range(DEPTH) if side else range(DEPTH - 1, -1, -1)
    theirs = f"{view.opposing_reserve} in reserve. Lost: {_counts(view.lost[other], other)}."
    terminal.say((f"▼ {SIDES[other]}: ", f"bold {_COLOURS[other]}"), theirs)
    for row in rows:
        terminal.say(_rule("┌┬┐" if row == rows[0] else "├┼┤"))
        cells = [piece for x in range(WIDTH) for piece in (_cell(view, row * WIDTH + x), ("│", "dim"))]
        terminal.say(f"{row + 1} ", ("│", "dim"), *cells)
    terminal.say(_rule("└┴┘"))
    terminal.say("   " + " ".join(letter.center(_CELL) for letter in FILES).rstrip())
    ours = f"{_counts(view.reserve, side)} in reserve. Lost: {_counts(view.lost[side], side)}."
    terminal.say((f"▲ {SIDES[side]}: ", f"bold {_COLOURS[side]}"), ours)
    if view.quiet >= _WARN_FROM:
        terminal.say(f"It is a draw after {QUIET_TURNS - view.quiet} more turns with no fight.")


def _rule(joints: str) -> Piece:
    return f"  {joints[0]}{joints[1].join(['─' * _CELL] * WIDTH)}{joints[2]}", "dim"


def _counts(counts: dict[Role, int], side: int) -> str:
    return ", ".join(f"{TITLES[side][role]} ×{count}" for role, count in counts.items() if count) or "none"


def _cell(view: View, square: int) -> Piece:
    card, variant = view.board[square], view.rules.variant
    if not card:
        is_throne, is_sacred = square == THRONE and variant != "survival", square in SACRED
        name = "throne" if is_throne else "sacred" if is_sacred and variant == "classic" else ""
        return name.center(_CELL), "dim"
    name = TITLES[card.side][card.role] if card.role else "?"
    claims = square == THRONE and view.claimant is not None
    ends = "!!" if claims else "**" if card.immune else "  " if card.shown else "()"
    text = f"{'▲' if card.side == view.player else '▼'}{ends[0]}{name}{ends[1]}"
    return text.center(_CELL), _COLOURS[card.side] + (" bold" if card.shown else "")
