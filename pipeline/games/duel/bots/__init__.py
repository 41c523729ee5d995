"""Players of the duel that see only their own view, and the list of cards that everyone can read."""

from collections.abc import Callable
from random import Random

from pipeline.games.duel.bots.guessing import HandGuesser
from pipeline.games.duel.bots.heuristic import HeuristicBot
from pipeline.games.duel.rules.moves import Move
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.rules.view import View
from pipeline.games.match_loop import Player, RandomBot
from pipeline.games.search import SearchBot

Bot = Player[View, Move]

PLAYOUTS = 600
_CANDIDATES = 8


def searching_bot(pack: Pack, luck: Random, playouts: int = PLAYOUTS) -> Bot:
    heuristic = HeuristicBot(pack)
    return SearchBot(
        candidates=lambda view: heuristic.ranked(view)[:_CANDIDATES],
        imagine=HandGuesser(pack, heuristic.values).imagine,
        finisher=heuristic,
        playouts=playouts,
        luck=luck,
    )


BOTS: dict[str, Callable[[Pack, Random], Bot]] = {
    "random": lambda pack, luck: RandomBot(luck),
    "heuristic": lambda pack, luck: HeuristicBot(pack),
    "search": searching_bot,
}
