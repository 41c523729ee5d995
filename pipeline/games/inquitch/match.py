"""One game, from the home lines to the result. It fits the shared match loop and search."""

from copy import copy
from typing import Self

from pipeline.games.errors import IllegalMoveError
from pipeline.games.inquitch.acts import QUIET_TURNS, Act, Event, Result, Rules
from pipeline.games.inquitch.board import HOME, SQUARES, THRONE, WIDTH
from pipeline.games.inquitch.cards import EACH, ROLES, Card, Role, fight
from pipeline.games.inquitch.view import View

_FACE_DOWN = (Card(0, None), Card(1, None))


class Match:
    def __init__(self, rules: Rules, first: int = 0) -> None:
        self.rules, self.first = rules, first
        self.board: list[Card | None] = [None] * len(SQUARES)
        self.reserves: list[dict[Role, int]] = [dict.fromkeys(ROLES, EACH) for _ in range(2)]
        self.lost: list[dict[Role, int]] = [dict.fromkeys(ROLES, 0) for _ in range(2)]
        self.spent: frozenset[tuple[int, int]] = frozenset()
        self.claimant: int | None = None
        self.quiet = 0
        self.events: tuple[Event, ...] = ()
        self.result: Result | None = None
        self.turn, self.arranging = first, True
        if rules.start == "open":
            leaders: list[Role] = ["leader"] * WIDTH
            for side in (first, 1 - first):
                self._arrange(side, tuple(leaders))

    @property
    def player(self) -> int | None:
        return None if self.result else self.turn

    def legal_moves(self) -> list[Act]:
        return [] if self.result else self.view(self.turn).legal_moves()

    def view(self, player: int) -> View:
        down = _FACE_DOWN[1 - player]
        board = [down if card and card.side != player and not card.shown else card for card in self.board]
        return View(
            player,
            self.rules,
            self.first,
            self.arranging,
            tuple(board),
            self.reserves[player].copy(),
            sum(self.reserves[1 - player].values()),
            (self.lost[0].copy(), self.lost[1].copy()),
            self.spent,
            self.claimant,
            self.quiet,
            self.events,
        )

    def copy(self) -> Self:
        twin = copy(self)
        twin.board = self.board.copy()
        twin.reserves = [counts.copy() for counts in self.reserves]
        twin.lost = [counts.copy() for counts in self.lost]
        return twin

    def apply(self, move: Act) -> None:
        side = self.turn
        if objection := "the game is over" if self.result else self.view(side).objection(move):
            raise IllegalMoveError(objection)
        if move.verb == "resign" or move.verb == "overrun":
            self.result = Result(1 - side, move.verb)
            return
        self.turn = 1 - side
        fought = None
        if move.verb == "arrange":
            self._arrange(side, move.roles)
        elif move.verb == "attack":
            fought, self.quiet = self._attack(move.square, move.target), 0
        else:
            self._manoeuvre(side, move)
            self.quiet += 1
        is_public = move.verb == "put" and self.rules.start != "closed"
        self.events += (Event(side, move if is_public else move._replace(roles=()), fought),)
        if not self.arranging:
            self.result = self._judge(side)

    def _arrange(self, side: int, roles: tuple[Role, ...]) -> None:
        for square, role in zip(HOME[side], roles, strict=True):
            self.board[square] = Card(side, role)
            self.reserves[side][role] -= 1
        self.arranging = side == self.first
        if not self.arranging and self.rules.start != "closed":
            self.board = [card and card._replace(shown=True) for card in self.board]

    def _manoeuvre(self, side: int, act: Act) -> None:
        board = self.board
        if act.verb == "put":
            board[act.square] = Card(side, act.roles[0], shown=self.rules.start != "closed")
            self.reserves[side][act.roles[0]] -= 1
            return
        card, role = self._lift(act.square)
        if act.verb == "take":
            self.reserves[side][role] += 1
        elif act.verb != "raise":
            board[act.square] = self._lift(act.target)[0] if act.verb == "swap" else None
            board[act.target] = card
        elif act.square == THRONE:
            board[THRONE], self.claimant = card._replace(shown=True), side
        else:
            raised = tuple(sorted({*card.raised, act.square}))
            board[act.square] = card._replace(shown=True, immune=True, raised=raised)
            self.spent |= {(side, act.square)}

    def _attack(self, square: int, target: int) -> tuple[Role, Role]:
        fighters = self._lift(square), self._lift(target)
        roles = fighters[0][1], fighters[1][1]
        for (card, role), fate in zip(fighters, fight(*roles), strict=True):
            if fate == "stands":
                self.board[target] = card._replace(shown=True)
            else:
                (self.reserves if fate == "reserve" else self.lost)[card.side][role] += 1
        return roles

    def _lift(self, square: int) -> tuple[Card, Role]:
        """Takes a card off the board, which ends any immunity."""
        card, self.board[square] = self.board[square], None
        assert card and card.role
        return card._replace(immune=False) if card.immune else card, card.role

    def _judge(self, mover: int) -> Result | None:
        other = 1 - mover
        if self.claimant is not None and not self._holds(self.claimant, THRONE):
            self.claimant = None
        for side in (mover, other):
            if self.lost[1 - side]["leader"] == EACH:
                return Result(side, "leaders")
        if all(self._holds(mover, square) for square in HOME[other]):
            return Result(mover, "home")
        if self.claimant == other:
            return Result(other, "throne")
        if self.quiet >= QUIET_TURNS:
            return Result(None, "quiet")
        return None if any(self.view(other).acts()) else Result(mover, "stuck")

    def _holds(self, side: int, square: int) -> bool:
        card = self.board[square]
        return card is not None and card.side == side
