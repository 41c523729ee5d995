"""All that one player knows. It is enough to tell which acts are legal, and why the others are not."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pipeline.games.inquitch.acts import Act, Event, Rules
from pipeline.games.inquitch.board import HOME, NAMES, NEIGHBOURS, SACRED, SQUARES, STEPS, THRONE, WIDTH
from pipeline.games.inquitch.cards import ATTACKS, ATTACKS_IN_WORDS, EACH, ROLES, TITLES, Card, Role


class View(NamedTuple):
    player: int
    rules: Rules
    first: int
    arranging: bool
    board: tuple[Card | None, ...]
    reserve: dict[Role, int]
    opposing_reserve: int
    lost: tuple[dict[Role, int], ...]  # By side: captured, or out of the game.
    spent: frozenset[tuple[int, int]]  # Each side and sacred square that has been raised.
    claimant: int | None  # The side that has raised the throne.
    quiet: int  # Turns since the last fight.
    events: tuple[Event, ...]

    def unseen(self) -> dict[Role, int]:
        """The opposing cards that are face down or in reserve."""
        counts = {role: EACH - lost for role, lost in self.lost[1 - self.player].items()}
        for card in self.board:
            if card and card.role and card.side != self.player:
                counts[card.role] -= 1
        return counts

    def legal_moves(self) -> list[Act]:
        if self.arranging:
            return [Act("arrange", roles=line) for line in product(ROLES, repeat=WIDTH)]
        return list(self.acts())

    def acts(self) -> Iterator[Act]:
        """A swap is listed once, from the lower square."""
        side, board = self.player, self.board
        for square in HOME[side]:
            if not board[square]:
                yield from (Act("put", square, 0, (role,)) for role in ROLES if self.reserve[role])
        for square, card in enumerate(board):
            if card and card.role and card.side == side:
                yield from self._acts_of(square, card, card.role)

    def _acts_of(self, square: int, card: Card, role: Role) -> Iterator[Act]:
        side, board = self.player, self.board
        for target in NEIGHBOURS[square]:
            if (other := board[target]) is None:
                if target in STEPS[side][square]:
                    yield Act("move", square, target)
            elif other.side == side:
                if square < target:
                    yield Act("swap", square, target)
            elif not other.immune and target in ATTACKS[role][side][square]:
                yield Act("attack", square, target)
        if square in HOME[1 - side]:
            yield Act("take", square)
        elif abs(square - THRONE) <= 1 and not self._against_raising(square, card):
            yield Act("raise", square)

    def objection(self, act: Act) -> str | None:
        """Why the act is illegal, if it is. The reason gives away no hidden card."""
        if act.verb in ("resign", "overrun"):
            return None
        if self.arranging:
            whole = act.verb == "arrange" and len(act.roles) == WIDTH and set(act.roles) <= set(ROLES)
            return None if whole else f"first fill your home line with {WIDTH} cards"
        if act.verb == "arrange":
            return "the home lines are already laid"
        if act.square not in SQUARES or act.target not in SQUARES:
            return "that square is off the board"
        return self._against_putting(act) if act.verb == "put" else self._against_using(act)

    def _against_putting(self, act: Act) -> str | None:
        home = HOME[self.player]
        if len(act.roles) != 1 or act.roles[0] not in ROLES:
            return "put one card at a time"
        if act.square not in home:
            return f"a card enters on your home line, {NAMES[home[0]]} to {NAMES[home[-1]]}"
        if self.board[act.square]:
            return f"square {NAMES[act.square]} is not free"
        title = TITLES[self.player][act.roles[0]]
        return None if self.reserve[act.roles[0]] else f"you have no {title} in reserve"

    def _against_using(self, act: Act) -> str | None:
        card = self.board[act.square]
        if not card or not card.role or card.side != self.player:
            return f"you have no card on {NAMES[act.square]}"
        if act.verb == "raise":
            return self._against_raising(act.square, card)
        if act.verb == "take":
            arrived = act.square in HOME[1 - self.player]
            return None if arrived else "only a card on the enemy's home line can be taken back"
        if act.target not in NEIGHBOURS[act.square]:
            return f"square {NAMES[act.target]} is not next to {NAMES[act.square]}"
        return self._against_reaching(act, card.role)

    def _against_reaching(self, act: Act, role: Role) -> str | None:
        side, other, there = self.player, self.board[act.target], NAMES[act.target]
        if act.verb == "swap":
            return None if other and other.side == side else f"you have no card on {there} to swap with"
        if act.verb == "move":
            if other:
                return f"square {there} is not free"
            return None if act.target in STEPS[side][act.square] else "a card goes backward only by a swap"
        if not other or other.side == side:
            return f"there is no enemy on {there}"
        if act.target not in ATTACKS[role][side][act.square]:
            return f"your {TITLES[side][role]} attacks {ATTACKS_IN_WORDS[role]}"
        return f"the card on {there} is immune until it moves or swaps" if other.immune else None

    def _against_raising(self, square: int, card: Card) -> str | None:
        variant = self.rules.variant
        if square != THRONE and square not in SACRED:
            return f"square {NAMES[square]} is neither the throne nor a sacred square"
        if variant == "survival" or (variant == "throne" and square != THRONE):
            return f"in the {variant} variant, {NAMES[square]} is a plain square"
        if card.role != "leader":
            return f"only your {TITLES[self.player]['leader']} can raise a square"
        if card.immune:
            return f"square {NAMES[square]} is already raised"
        if (self.player, square) in self.spent and square not in card.raised:
            return f"another of your cards has raised {NAMES[square]}, and only that card may again"
        return None
