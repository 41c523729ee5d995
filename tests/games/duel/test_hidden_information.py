"""A view holds nothing that the rules hide."""

import gc
from types import FunctionType, ModuleType

from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Banish
from pipeline.games.duel.rules.pack import Deal, Pack
from tests.games.duel.kit import random_states, varied_cards

PACK = Pack(varied_cards())


def everything_within(value):
    """Follows every reference, so that a field added later is searched too."""
    seen, waiting = {}, [value]
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type | ModuleType | FunctionType):
            seen[id(item)] = item
            waiting += gc.get_referents(item)
    return list(seen.values())


def test_a_view_reaches_only_its_own_cards_and_those_shown():
    for seed in range(60):
        for match in random_states(PACK, seed):
            shown = {fighter.id for fight in match.fights for fighter in (fight.attacker, fight.defender)}
            shown |= {match.call.attacker.id} if match.call else set()
            for player in (0, 1):
                mine = {card.id for card in match.deal.hands[player]} | {
                    swap.got.id for swap in match.swaps[player]
                }
                found = everything_within(match.view(player))
                assert {item.id for item in found if isinstance(item, Card)} == mine | shown
                assert not any(isinstance(item, Match | Deal | Pack) for item in found)


def test_views_are_equal_whatever_the_opponent_holds_or_banished():
    for seed in range(30):
        deal = PACK.deal(seed)
        spare = [card for card in PACK.cards if card not in deal.hands[1]]
        views = []
        for other in (deal, deal._replace(hands=(tuple(spare[:9]), deal.hands[1]), trade_seed=1)):
            match = Match(PACK, other)
            for hand in other.hands:
                match.apply(Banish(tuple(card.id for card in hand[:3])))
            views.append(match.view(1))
        assert views[0] == views[1]


def test_the_waiting_player_has_no_moves():
    for match in random_states(PACK, 0):
        for player in {0, 1} - {match.player}:
            assert match.view(player).legal_moves() == []
