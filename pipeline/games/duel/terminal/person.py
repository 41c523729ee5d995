"""A player at the keyboard."""

from collections.abc import Callable
from typing import TypeVar

from pipeline.core.terminal import Terminal
from pipeline.games.duel.fight_setting import BANISHED
from pipeline.games.duel.rules.moves import Answer, Banish, Lead, Move, check_lead
from pipeline.games.duel.rules.view import View
from pipeline.games.duel.terminal import parsing
from pipeline.games.duel.terminal.display import Display
from pipeline.games.errors import IllegalMoveError, MistypedError

T = TypeVar("T")

_HELP = (
    "Name a Witch by her number or her name. Any word can be cut short: 2 g leads Witch 2 on Greed.",
    "The higher value wins a point and the next lead. Level values go to the higher Witchcraft.",
    "The numbers shown include the Affinity bonus. Snares and the Final Trial read them without it.",
    "After five fights the higher score wins. If level, the two unplayed Witches go to the Final Trial.",
    "At any time: hand shows your hand again, log shows the fights so far, and quit ends the match.",
)


class Person:
    def __init__(self, terminal: Terminal, display: Display) -> None:
        self._terminal = terminal
        self._display = display

    def choose(self, view: View) -> Move:
        """Raises EOFError if the player leaves."""
        self._display.turn(view)
        self._terminal.say()
        if view.task == "banish":
            return self._ask(view, f"Banish {BANISHED} (such as 1 4 7):", lambda typed: _banish(typed, view))
        if view.task == "lead":
            return self._lead(view)
        cards = [fighter.card for fighter in view.hand]
        return Answer(
            self._ask(view, "Answer with (such as 2):", lambda typed: parsing.read_witch(typed, cards)).id
        )

    def _lead(self, view: View) -> Lead:
        example = f"2 {view.setting.callable[-1]}"
        while True:
            lead = self._ask(view, f"Lead (such as {example}):", lambda typed: _lead(typed, view))
            fighter = next(fighter for fighter in view.hand if fighter.id == lead.card)
            if not view.may_wager(fighter) or fighter.card.power is None:
                return lead
            self._terminal.say(fighter.card.power.text)
            wager = self._ask(view, "Take the wager? (yes, no, back):", parsing.read_wager)
            if wager is not None:
                return lead._replace(wager=wager)

    def _ask(self, view: View, prompt: str, read: Callable[[str], T]) -> T:
        while True:
            typed = self._terminal.ask(prompt)
            if typed and not self._obey(typed.casefold(), view):
                try:
                    return read(typed)
                except (MistypedError, IllegalMoveError) as error:
                    self._terminal.refuse(str(error))

    def _obey(self, command: str, view: View) -> bool:
        if command in ("quit", "exit"):
            raise EOFError
        if command in ("help", "?"):
            for line in _HELP:
                self._terminal.say(line)
        elif command == "hand":
            self._display.turn(view)
        elif command == "log":
            self._display.record(view.fights)
        else:
            return False
        return True


def _banish(typed: str, view: View) -> Banish:
    ids = tuple(card.id for card in parsing.read_banishment(typed, view.dealt))
    if len(set(ids)) < len(ids):
        raise MistypedError(f"name {BANISHED} different Witches")
    return Banish(ids)


def _lead(typed: str, view: View) -> Lead:
    card, attribute = parsing.read_lead(typed, [fighter.card for fighter in view.hand])
    check_lead(
        next(fighter for fighter in view.hand if fighter.id == card.id), attribute, False, view.setting
    )
    return Lead(card.id, attribute)
