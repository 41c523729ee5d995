"""The state of a story, and the passing of turns and rounds."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pipeline.games.errors import IllegalMoveError
from pipeline.games.pacts.cards import CARDS, CHANGES_TO_YOURSELF, PACK

FEWEST, MOST = 2, 5
HUMANITY, TOKENS = 25, 5
TRUTHS, TRUTH_ROUNDS = 3, 2
ITEM_COST = 2
CANCEL_RATE, TOKEN_HUMANITY = 2, 20
_LONGEST_NAME = 24

Phase = Literal["goals", "truths", "scenes", "over"]


class Item(NamedTuple):
    name: str
    changes: tuple[int, ...]


class Spell(NamedTuple):
    """Cast, and waiting to be allowed or stopped."""

    caster: int
    target: int | None
    changes: tuple[int, ...]
    item: Item | None = None  # What it will make, if it is a binding.

    @property
    def points(self) -> int:
        return sum(self.changes)

    @property
    def attack(self) -> int:
        """Its points without those that change the caster."""
        return sum(value for value in self.changes if value not in CHANGES_TO_YOURSELF)


class Entry(NamedTuple):
    kind: Literal["heading", "scene", "fact", "told"]  # What is told is the players' own words.
    text: str


@dataclass
class Wizard:
    name: str
    goal: str = ""
    humanity: int = HUMANITY
    tokens: int = TOKENS
    due: int = 0  # For favours, when the next round of scenes begins.
    hand: list[str] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)


def require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalMoveError(reason)


class StoryState:
    def __init__(self, names: Sequence[str]) -> None:
        require(FEWEST <= len(names) <= MOST, f"name {FEWEST} to {MOST} wizards, with commas between them")
        require(len({name.casefold() for name in names}) == len(names), "give each wizard a different name")
        for name in names:
            fits = name[:1].isalpha() and len(name) <= _LONGEST_NAME and ":" not in name
            require(
                fits, f"a name begins with a letter, and has no colon and at most {_LONGEST_NAME} characters"
            )
        self.wizards = [Wizard(name) for name in names]
        self.phase: Phase = "goals"
        self.round = self.turn = self.draws = self.truths_owed = 0
        self.pile = list(PACK)
        self.truths: list[tuple[int, str]] = []
        self.spell: Spell | None = None
        self.used_power = False  # A spell or a token, in this scene.
        self.used_items: set[int] = set()
        self.winner: int | None = None
        self.log = [Entry("heading", "Goals")]

    @property
    def remaining(self) -> list[int]:
        return [seat for seat, wizard in enumerate(self.wizards) if wizard.humanity]

    def top_card(self, seed: int) -> str:
        """The next card, which an undo does not change. Tokens are fewer than cards, so one is left."""
        luck = int.from_bytes(hashlib.sha256(f"{seed}:{self.draws}".encode()).digest())
        return sorted(self.pile)[luck % len(self.pile)]

    def record(self, fact: str, told: str = "") -> None:
        self.log += [Entry("fact", fact), *([Entry("told", told)] if told else [])]

    def require_held(self, wizard: Wizard, codes: Sequence[str]) -> None:
        for code in Counter(codes) - Counter(wizard.hand):
            fault = "holds only one" if code in wizard.hand else "holds no"
            raise IllegalMoveError(f"{wizard.name} {fault} {CARDS[code].name}")

    def discard(self, wizard: Wizard, codes: Sequence[str]) -> None:
        """Only a joker goes back into the pile."""
        for code in codes:
            wizard.hand.remove(code)
            if code == "JOKER":
                self.pile.append(code)

    def charge(self, wizard: Wizard, amount: int, what: str) -> None:
        wizard.humanity = max(0, wizard.humanity - amount)
        self.record(f"{what} costs {wizard.name} {amount} Humanity, leaving {wizard.humanity}.")
        if not wizard.humanity:
            self.discard(wizard, list(wizard.hand))
            wizard.due = 0
            self.record(f"{wizard.name} has no Humanity left, and is out.")

    def restore(self, wizard: Wizard, amount: int) -> str:
        gained = min(amount, HUMANITY - wizard.humanity)
        wizard.humanity += gained
        return f"regains {gained} Humanity, making {wizard.humanity}"

    def end(self, winner: int | None, fact: str, told: str = "") -> None:
        self.phase, self.winner, self.spell = "over", winner, None
        self.log.append(Entry("heading", "The end"))
        self.record(fact, told)

    def settle(self) -> None:
        """After any loss of Humanity: the story may be over, or the turn's wizard gone."""
        if self.phase == "over":
            return
        if not (left := self.remaining):
            self.end(None, "No wizard remains. The city is left in peace.")
        elif len(left) == 1:
            self.end(left[0], f"{self.wizards[left[0]].name} is the last wizard left.")
        elif self.turn not in left:
            self.pass_turn()

    def pass_turn(self) -> None:
        if later := [seat for seat in self.remaining if seat > self.turn]:
            self.turn = later[0]
        else:
            self._begin_round()
            if len(self.remaining) < FEWEST:
                self.settle()
                return
            self.turn = self.remaining[0]
        self.truths_owed = TRUTHS if self.phase == "truths" else 0
        self.used_power, self.used_items = False, set()
        if self.phase == "scenes":
            self.log.append(Entry("scene", f"{self.wizards[self.turn].name}’s scene"))

    def _begin_round(self) -> None:
        if self.phase == "goals":
            self.phase = "truths"
        elif self.phase == "truths" and self.round == TRUTH_ROUNDS:
            self.phase, self.round = "scenes", 0
        self.round += 1
        if self.phase == "truths":
            self.log.append(Entry("heading", f"Truths, round {self.round} of {TRUTH_ROUNDS}"))
            return
        self.log.append(Entry("heading", f"Round {self.round}"))
        for wizard in self.wizards:
            if due := wizard.due:
                wizard.due = 0
                self.charge(wizard, due, "What is owed for favours")
