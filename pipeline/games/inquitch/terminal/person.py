"""A player at the keyboard, against the clock."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, inf

from pipeline.core.terminal import Terminal
from pipeline.games.errors import MistypedError
from pipeline.games.inquitch.acts import Act
from pipeline.games.inquitch.cards import ATTACKS_IN_WORDS, BEATS, ROLES, SIDES, TITLES
from pipeline.games.inquitch.clock import Clock
from pipeline.games.inquitch.narration import narrate
from pipeline.games.inquitch.terminal.display import LEGEND, draw
from pipeline.games.inquitch.terminal.parsing import examples, read_act, written
from pipeline.games.inquitch.view import View

_WINNING = {
    "survival": "",
    "throne": " Or raise c4 with a leader, and survive one turn there.",
    "classic": " Or raise c4 with a leader, and survive one turn there. Raising b4 or d4 makes it immune.",
}


class Person:
    def __init__(self, terminal: Terminal, clock: Clock, hides_screen: bool) -> None:
        self._terminal, self._clock, self._hides_screen = terminal, clock, hides_screen

    def choose(self, view: View) -> Act:
        """Raises EOFError if the player leaves. No clock runs while seats change or home lines are laid."""
        side, terminal = view.player, self._terminal
        hidden = self._hides_screen and (view.arranging or view.rules.start == "closed")
        if hidden:
            terminal.pause(f"Press Enter when only the {SIDES[side]} can see the screen.")
        terminal.heading(f"The {SIDES[side]} to {'lay their home line' if view.arranging else 'act'}")
        draw(terminal, view)
        for event in view.events[-2:]:
            terminal.say((narrate(event), "bold" if event.side != side else ""))
        act = self._ask(view, inf) if view.arranging else self._timed(view)
        if hidden:
            terminal.wipe()
        return act

    def _timed(self, view: View) -> Act:
        allowance, started = self._clock.allowance(view.player), time.monotonic()
        try:
            with _alarm(allowance):
                act = self._ask(view, started + allowance)
        except TimeoutError:
            self._terminal.say()
            return Act("overrun")
        return act if self._clock.charge(view.player, time.monotonic() - started) else Act("overrun")

    def _ask(self, view: View, deadline: float) -> Act:
        while True:
            typed = self._terminal.ask(self._prompt(view, deadline))
            if typed.casefold() == "resign":
                if self._terminal.confirm("Resign, and lose the game?"):
                    return Act("resign")
                continue
            if not typed or self._obey(typed.casefold(), view):
                continue
            try:
                act = read_act(typed, view)
            except MistypedError as error:
                self._terminal.refuse(str(error))
                continue
            if not (objection := view.objection(act)):
                return act
            self._terminal.refuse(objection)

    def _prompt(self, view: View, deadline: float) -> str:
        titles = TITLES[view.player].values()
        if view.arranging:
            example = " ".join(title[0].lower() for title in [*titles, *titles][:5])
            return f"Five of {', '.join(titles)}, from a to e (such as {example}):"
        if deadline == inf:
            return "Your act:"
        total = self._clock.left[view.player]
        in_all = f", of {ceil(total) // 60}:{ceil(total) % 60:02} in all" if total < inf else ""
        return f"Your act ({max(0, ceil(deadline - time.monotonic()))} s{in_all}):"

    def _obey(self, command: str, view: View) -> bool:
        if command in ("quit", "exit"):
            raise EOFError
        if command == "board":
            draw(self._terminal, view)
        elif command in ("help", "?", "log", "moves"):
            lines = {"log": _log, "moves": _moves}.get(command, _help)(view)
            for line in lines:
                self._terminal.say(line)
        else:
            return False
        return True


def _log(view: View) -> list[str]:
    return [f"{n}. {narrate(event)}" for n, event in enumerate(view.events, 1)] or [
        "Nothing has happened yet."
    ]


def _moves(view: View) -> list[str]:
    if view.arranging:
        return ["Any five cards will do."]
    groups: dict[str, list[str]] = {}
    for act in view.acts():
        groups.setdefault(act.verb, []).append(written(act, view.player))
    return [f"{verb}: {', '.join(acts)}" for verb, acts in groups.items()]


def _help(view: View) -> list[str]:
    ours, theirs = TITLES[view.player], TITLES[1 - view.player]
    return [
        f"Type {examples(view.player)}. Two squares move, swap or attack, by what is on the second.",
        "A card moves one square forward, diagonally forward or sideways. It goes back only by a swap.",
        *(f"Your {ours[r]} beats the {theirs[BEATS[r]]}, and attacks {ATTACKS_IN_WORDS[r]}." for r in ROLES),
        f"Capture every {theirs['leader']} or fill the far row to win.{_WINNING[view.rules.variant]}",
        f"On the board: {LEGEND}",
        "At any time: board, moves, log, resign, or quit to save and leave.",
    ]


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Breaks into a prompt with TimeoutError. Windows has no such timer, so there the answer is awaited."""
    if seconds == inf or not hasattr(signal, "setitimer"):
        yield
        return

    def ring(*_: object) -> None:
        raise TimeoutError

    before = signal.signal(signal.SIGALRM, ring)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
