"""The loop and the search, on a game that is not the duel."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from pipeline.games.match_loop import RandomBot, play_out
from pipeline.games.search import SearchBot


@dataclass
class HighCard:
    """Player 0 sees her card, from 0 to 9, and either folds for a draw or shows it against a hidden one."""

    cards: tuple[int, int]
    player: int | None = 0
    share: float = 0.5

    @property
    def result(self):
        return None if self.player == 0 else self

    def payoff(self, player):
        return 1 - self.share if player else self.share

    def legal_moves(self):
        return ["fold", "show"]

    def apply(self, move):
        self.player = None
        if move == "show":
            self.share = float(self.cards[0] > self.cards[1])

    def view(self, player):
        return self.cards[player]

    def copy(self):
        return replace(self)


@pytest.mark.parametrize(("cards", "payoff"), [((8, 3), 1), ((8, 9), 0), ((2, 0), 0.5)])
def test_it_plays_the_odds_and_not_the_hidden_card(cards, payoff):
    bot = SearchBot(
        candidates=lambda card: ["fold", "show"],
        imagine=lambda card, luck: HighCard((card, luck.randrange(10))),
        finisher=RandomBot(Random(0)),
        playouts=200,
        luck=Random(0),
    )
    assert play_out(HighCard(cards), (bot, bot)).payoff(0) == payoff
