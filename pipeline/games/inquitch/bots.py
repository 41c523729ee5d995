"""The bots by name. The strongest is the shared search, stopped a few turns ahead."""

from collections.abc import Callable
from math import tanh
from random import Random

from pipeline.games.depth_limit import DepthLimited
from pipeline.games.inquitch.acts import Act
from pipeline.games.inquitch.cards import ROLES
from pipeline.games.inquitch.heuristic import CARD_VALUE, HeuristicBot, position_value
from pipeline.games.inquitch.match import Match
from pipeline.games.inquitch.view import View
from pipeline.games.match_loop import Player, RandomBot
from pipeline.games.search import SearchBot

Bot = Player[View, Act]

_CANDIDATES, _PLAYOUTS, _TURNS_AHEAD = 4, 32, 4


def imagine(view: View, luck: Random) -> Match:
    """A whole game that fits the view, with the unseen cards dealt at random."""
    match = Match(view.rules, view.first)
    unseen = [role for role, count in view.unseen().items() for _ in range(count)]
    luck.shuffle(unseen)
    match.board = [
        card._replace(role=unseen.pop()) if card and not card.role else card for card in view.board
    ]
    match.reserves[view.player] = view.reserve.copy()
    match.reserves[1 - view.player] = {role: unseen.count(role) for role in ROLES}
    match.lost = [counts.copy() for counts in view.lost]
    match.turn, match.arranging, match.events = view.player, view.arranging, view.events
    match.spent, match.claimant, match.quiet = view.spent, view.claimant, view.quiet
    return match


def _win_chance(view: View) -> float:
    """The viewer's chance of winning, roughly, from cards lost and ground held."""
    lead = [-sum(CARD_VALUE[role] * count for role, count in lost.items()) for lost in view.lost]
    for square, card in enumerate(view.board):
        if card:
            lead[card.side] += position_value(
                card.side, card.role or "commoner", square, view.rules.variant != "survival"
            )
    if view.claimant is not None:
        lead[view.claimant] += CARD_VALUE["leader"]
    return 0.5 + 0.45 * tanh((lead[view.player] - lead[1 - view.player]) / 40)


def _search(luck: Random) -> Bot:
    quick = HeuristicBot(luck)
    return SearchBot(
        candidates=lambda view: quick.ranked(view)[:_CANDIDATES],
        imagine=lambda view, luck: DepthLimited(imagine(view, luck), _TURNS_AHEAD, _win_chance),
        finisher=quick,
        playouts=_PLAYOUTS,
        luck=luck,
    )


BOTS: dict[str, Callable[[Random], Bot]] = {"search": _search, "heuristic": HeuristicBot, "random": RandomBot}
