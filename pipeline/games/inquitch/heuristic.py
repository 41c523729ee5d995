"""A quick player that weighs each act by itself: the odds of a fight, ground gained, and danger."""

from random import Random

from pipeline.games.inquitch.acts import Act
from pipeline.games.inquitch.board import DEPTH, SQUARES, THRONE, WIDTH, advance
from pipeline.games.inquitch.cards import ATTACKS, ROLES, Card, Fate, Role, fight
from pipeline.games.inquitch.view import View

CARD_VALUE: dict[Role, float] = {"leader": 10, "trap": 6, "commoner": 4}
_GAME = 200.0
_ENTRY = 1.0  # Of having a card on the board and not in reserve.
_CAUTION = 0.6  # A threat may not be carried out.


def _loss(role: Role, fate: Fate) -> float:
    return 0 if fate == "stands" else 2 if fate == "reserve" else CARD_VALUE[role]


_GAIN = {(a, d): _loss(d, fight(a, d)[1]) - _loss(a, fight(a, d)[0]) for a in ROLES for d in ROLES}
_REMOVES = {(a, d): fight(a, d)[1] != "stands" for a in ROLES for d in ROLES}


def position_value(side: int, role: Role, square: int, throne_counts: bool) -> float:
    """How good it is for a card to stand here."""
    rows = advance(side, square)
    value = _ENTRY + 0.5 * rows + 2 * (rows == DEPTH - 1)
    if throne_counts and role != "commoner" and rows <= DEPTH // 2:
        steps = max(DEPTH // 2 - rows, abs(square % WIDTH - WIDTH // 2))
        if role == "leader":
            value += (6, 3, 1.5, 0)[steps]
        elif THRONE in ATTACKS[role][side][square]:
            value += 3
    return value


class _Appraisal:
    def __init__(self, view: View) -> None:
        self._view = view
        self._throne_counts = view.rules.variant != "survival"
        unseen = view.unseen()
        self._hidden = [(role, count / sum(unseen.values())) for role, count in unseen.items() if count]
        # For each square, the chance of each role that could attack it.
        self._threats: list[list[tuple[Role, float]]] = [[] for _ in SQUARES]
        for square, card in enumerate(view.board):
            if card and card.side != view.player:
                for role, chance in self._odds(card):
                    for target in ATTACKS[role][card.side][square]:
                        self._threats[target].append((role, chance))

    def of(self, act: Act) -> float:
        if act.verb == "put":
            return self._standing(act.roles[0], act.square) - 0.2
        card, other = self._view.board[act.square], self._view.board[act.target]
        assert card and card.role
        if act.verb == "raise":
            return self._raising(act.square)
        before = self._standing(card.role, act.square, card.immune)
        if act.verb == "take":
            return -before
        after = self._standing(card.role, act.target)
        if other is None:
            return after - before
        if act.verb == "swap" and other.role:
            change = self._standing(other.role, act.square) - self._standing(other.role, act.target)
            return after - before + change - 1
        urgent = act.target == THRONE and self._view.claimant is not None
        return 1 + sum(
            chance * (_GAIN[card.role, role] + _REMOVES[card.role, role] * (1 + urgent * _GAME))
            for role, chance in self._odds(other)
        )

    def _raising(self, square: int) -> float:
        if self._view.claimant is not None:
            return 0
        if square != THRONE:
            return _CAUTION * self._danger("leader", square) - 0.5
        risk = sum(chance for role, chance in self._threats[THRONE] if _REMOVES[role, "leader"])
        return _GAME * max(0, 1 - risk) - 1

    def _standing(self, role: Role, square: int, immune: bool = False) -> float:
        value = position_value(self._view.player, role, square, self._throne_counts)
        return value if immune or not self._threats[square] else value - _CAUTION * self._danger(role, square)

    def _danger(self, role: Role, square: int) -> float:
        return max(
            (chance * max(0, _GAIN[enemy, role]) for enemy, chance in self._threats[square]), default=0
        )

    def _odds(self, card: Card) -> list[tuple[Role, float]]:
        return [(card.role, 1.0)] if card.role else self._hidden


class HeuristicBot:
    def __init__(self, luck: Random) -> None:
        self._luck = luck

    def ranked(self, view: View) -> list[Act]:
        """The best first. A little luck parts near equals, so that its play does not give its cards away."""
        if view.arranging:
            line: list[Role] = ["leader", "leader", "trap", "trap", self._luck.choice(ROLES)]
            return [Act("arrange", roles=tuple(self._luck.sample(line, WIDTH)))]
        appraisal = _Appraisal(view)
        return sorted(view.acts(), key=lambda act: -appraisal.of(act) - 0.3 * self._luck.random())

    def choose(self, view: View) -> Act:
        return self.ranked(view)[0]
