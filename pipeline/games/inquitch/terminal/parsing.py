"""Reads a typed act. Two squares are a move, a swap or an attack, by what stands on the second."""

import re

from pipeline.core.problems import did_you_mean
from pipeline.games.errors import MistypedError
from pipeline.games.inquitch.acts import Act, Verb
from pipeline.games.inquitch.board import HOME, NAMES, WIDTH
from pipeline.games.inquitch.cards import ROLES, TITLES, Role
from pipeline.games.inquitch.view import View

_VERBS: dict[str, Verb] = {verb: verb for verb in ("put", "move", "swap", "attack", "take", "raise")}
_SQUARE = re.compile(r"([a-z]\d+)")


def read_act(typed: str, view: View) -> Act:
    words = _SQUARE.sub(r" \1 ", typed.casefold().replace(",", " ")).split()
    words = [word for word in words if word not in ("to", "on", "-")]
    if view.arranging:
        return _home_line(words, view.player)
    verb = _VERBS.get(words[0]) if words else None
    squares = [_square(word) for word in words if _SQUARE.fullmatch(word)]
    others = [word for word in words[bool(verb) :] if not _SQUARE.fullmatch(word)]
    if len(squares) == 2 and not others and verb in (None, "move", "swap", "attack"):
        there = view.board[squares[1]]
        implied: Verb = "move" if not there else "swap" if there.side == view.player else "attack"
        return Act(verb or implied, squares[0], squares[1])
    if len(squares) == 1 and len(others) == 1 and verb in (None, "put"):
        return Act("put", squares[0], roles=(_role(others[0], view.player),))
    if len(squares) == 1 and not others and verb in ("take", "raise"):
        return Act(verb, squares[0])
    raise MistypedError(f"type an act such as {examples(view.player)}; or help")


def examples(side: int) -> str:
    home, far = (NAMES[HOME[which][2]] for which in (side, 1 - side))
    put = f"put {TITLES[side]['leader'].lower()} {home}"
    return f"{home} {'c6' if side else 'c2'}, {put}, take {far} or raise c4"


def written(act: Act, side: int) -> str:
    """As it would be typed."""
    here = NAMES[act.square]
    if act.verb == "put":
        return f"{TITLES[side][act.roles[0]].lower()} {here}"
    return here if act.verb in ("take", "raise") else f"{here} {NAMES[act.target]}"


def _home_line(words: list[str], side: int) -> Act:
    names = list(words[0]) if len(words) == 1 and len(words[0]) == WIDTH else words
    if len(names) != WIDTH:
        raise MistypedError(f"name exactly {WIDTH} cards, from file a to file e")
    return Act("arrange", roles=tuple(_role(name, side) for name in names))


def _square(word: str) -> int:
    if word not in NAMES:
        raise MistypedError(f"there is no square {word}; they run from {NAMES[0]} to {NAMES[-1]}")
    return NAMES.index(word)


def _role(word: str, side: int) -> Role:
    """A side's own titles come first, so that "t" is a Townsman and "c" a Cauldron."""
    titles = {title.lower(): role for role, title in TITLES[side].items()}
    for name, role in (*titles.items(), *zip(ROLES, ROLES, strict=True)):
        if name.startswith(word):
            return role
    raise MistypedError(f'you have no card called "{word}"; {did_you_mean(word, titles)}')
