"""Line work for cards with no art: a stave drawn from the card's numbers, in a banknote's rosette.

These are SVG fragments about the origin, 200 units wide. The template replaces the four colour names.
"""

import hashlib
import math
from collections.abc import Iterable
from functools import cache
from random import Random
from typing import TypeVar

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.cards import Card

_T = TypeVar("_T")

# The right half of a branch that reaches to x = w. A number's digits pick one, and its size sets w.
_BRANCHES = (
    "M0 0H{w}m0-5v10",
    "M0 0H{w}a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0",
    "M0 5Q{w} 5 {w}-6",
    "M0-5Q{w}-5 {w} 6",
    "M0 0H{w}m5-5l-5 5l5 5",
    "M0 6L{w}-4l2 6",
    "M0 0H{w}m6-5a5 5 0 0 0 0 10",
    "M0-6L{w} 0L0 6",
    "M0 0H{w}l4-4l4 4l-4 4l-4-4",
    "M0 0H{w}m-5-4v8m5-9v10",
)
_FINIALS = (
    "M0 0a5 5 0 0 0 0-10a5 5 0 0 0 0 10",
    "M-7-8a7 7 0 0 0 14 0M0 0v-1",
    "M0 0l5-5l-5-6l-5 6z",
    "M0 0v-11m-6 6l6-6l6 6",
    "M0 0v-11m-7 2a7 7 0 0 0 14 0",
    "M0 0l6-9h-12z",
    "M0 0v-11m-4 4h8",
)


def sigil(card: Card) -> str:
    """Different numbers always give a different stave. The card's id and numbers seed the rosette."""
    values = [getattr(card.attributes, name) for name in ATTRIBUTES]
    luck = Random(hashlib.sha256(f"{card.id} {values}".encode()).digest())
    lobes = _pick(luck, (4, 5, 6, 7, 8, 9, 10, 12))
    depth = 9 + 6 * luck.random()
    strands = _pick(luck, (4, 5, 6))
    weave = _pick(luck, (_braid, _ripples, _star))
    return _rosette(lobes * max(2, 28 // lobes), weave(lobes, depth, strands)) + _stave(values, luck)


def seal() -> str:
    """A fixed rosette with nothing in the middle, used as the game's seal."""
    return _rosette(48, _braid(16, 13, 5))


def _rosette(rays: int, band: str) -> str:
    return (
        f"<path fill='RAYS' d='{_rays(rays)}'/>{band}"
        "<circle r='63' fill='NIGHT' stroke='FINE' stroke-width='1.8'/>"
        "<circle r='59' stroke='FINE' stroke-width='.6'/>"
    )


def _pick(luck: Random, choices: tuple[_T, ...]) -> _T:
    # Only random() is promised to give the same numbers in every Python.
    return choices[int(luck.random() * len(choices))]


def _braid(lobes: int, depth: float, strands: int) -> str:
    wave = _wave(lobes, 95 - 2 * depth, 95)
    turns = (f"rotate({360 / lobes * strand / strands:.1f})" for strand in range(1, strands))
    return "<circle r='95' fill='NIGHT'/>" + _repeat(wave, turns)


def _ripples(lobes: int, depth: float, strands: int) -> str:
    wave = _wave(lobes, 96 - 1.6 * depth, 96)
    half = 180 / lobes
    scales = [1 - 0.26 * strand / strands for strand in range(1, strands)]
    moves = [
        f"rotate({half:.1f})scale(.94)",
        f"rotate({half:.1f})scale(.88)",
        *(f"scale({s:.2f})" for s in scales),
    ]
    return _repeat(wave, moves, filled=True)


def _star(lobes: int, depth: float, strands: int) -> str:
    points = lobes if lobes > 6 else 2 * lobes
    corners = (_polar(98 if n % 2 == 0 else 87 - depth, math.pi * n / points) for n in range(2 * points))
    scales = [1 - 0.3 * strand / strands for strand in range(1, strands)]
    moves = [f"rotate({180 / points:.1f})scale(.93)", *(f"scale({s:.2f})" for s in scales)]
    return _repeat(f"M{'L'.join(corners)}Z", moves, filled=True)


def _repeat(path: str, moves: Iterable[str], *, filled: bool = False) -> str:
    copies = "".join(f"<use href='#w' transform='{move}'/>" for move in moves)
    fill = " fill='NIGHT'" if filled else ""
    return f"<g stroke='FINE' stroke-width='.8'><g{fill}><path id='w' d='{path}'/></g>{copies}</g>"


def _wave(lobes: int, inner: float, outer: float) -> str:
    """A closed curve that swings between two radii, with its handles along the circle at each turn."""
    step = math.pi / lobes
    reach = step * 0.42
    parts = [f"M{_polar(outer, 0)}"]
    for turn in range(2 * lobes):
        start, end = (inner, outer) if turn % 2 else (outer, inner)
        first = _polar(start / math.cos(reach), step * turn + reach)
        second = _polar(end / math.cos(reach), step * (turn + 1) - reach)
        parts.append(f"C{first} {second} {_polar(end, step * (turn + 1))}")
    return "".join(parts) + "Z"


@cache
def _rays(count: int) -> str:
    step = math.tau / count
    return "".join(
        f"M0 0L{_polar(220, step * (n - 0.25))} {_polar(220, step * (n + 0.25))}Z" for n in range(count)
    )


def _stave(values: list[int], luck: Random) -> str:
    """One branch for each attribute, from the top down, mirrored across an upright."""
    branches = "".join(_branch(tier, value) for tier, value in enumerate(values))
    return (
        f"<g stroke='BRIGHT' stroke-width='2.6'><path d='M0-42V42'/><g id='b'>{branches}</g>"
        "<use href='#b' transform='scale(-1 1)'/>"
        f"<path transform='translate(0-42)' d='{_pick(luck, _FINIALS)}'/>"
        f"<path transform='matrix(1 0 0-1 0 42)' d='{_pick(luck, _FINIALS)}'/></g>"
    )


def _branch(tier: int, value: int) -> str:
    shape = _BRANCHES[(value + value // 10 + 3 * tier) % len(_BRANCHES)]
    reach = 9 + value * (0.3 - 0.04 * abs(tier - 2))  # Shorter at the top and foot, where the disc is narrow.
    return f"<path transform='translate(0 {16 * (tier - 2)})' d='{shape.format(w=round(reach, 2))}'/>"


def _polar(radius: float, angle: float) -> str:
    """From the top, clockwise. Adding 0 turns -0.0 into 0.0, which machines' sines disagree about."""
    return f"{round(radius * math.sin(angle), 1) + 0} {round(-radius * math.cos(angle), 1) + 0}"
