from collections import Counter

import pytest

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.duel.fight_setting import Omen
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Answer, Banish, Lead
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.errors import IllegalMoveError
from tests.games.duel.kit import FRACTAL, SIRIUS, match_between, plain_cards, random_states, varied_cards

PACK = Pack(varied_cards())


def refused(match, move, reason):
    before = dict(vars(match))
    with pytest.raises(IllegalMoveError, match=reason):
        match.apply(move)
    assert vars(match) == before


def test_random_matches_end_after_five_fights_with_one_witch_each():
    trials = 0
    for seed in range(400):
        for match in random_states(PACK, seed):
            assert bool(match.legal_moves()) == (match.result is None)
        assert (len(match.moves), len(match.fights), [len(hand) for hand in match.hands]) == (12, 5, [1, 1])
        everyone = [fight.played_by(player) for fight in match.fights for player in (0, 1)]
        assert len({fighter.id for fighter in (*everyone, *match.hands[0], *match.hands[1])}) == 12
        scores = tuple(
            sum(fight.points for fight in match.fights if fight.winner == player) for player in (0, 1)
        )
        assert match.result.scores == scores
        assert (match.result.trial is not None) == (scores[0] == scores[1])
        trials += match.result.trial is not None
    assert trials > 10


def test_a_move_is_accepted_exactly_if_it_is_listed():
    for seed in range(15):
        for match in random_states(PACK, seed):
            ids = [card.id for hand in match.deal.hands for card in hand]
            leads = [
                Lead(card, name, wager) for card in ids for name in ATTRIBUTES for wager in (False, True)
            ]
            legal = match.legal_moves()
            for move in legal:
                match.copy().apply(move)
            for move in (*leads, *map(Answer, ids)):
                if move not in legal:
                    refused(match, move, ".")


def test_a_seed_and_the_moves_replay_a_match_exactly():
    trades = 0
    for seed in range(300):
        *_, match = random_states(PACK, seed)
        again = Match.replay(Pack(reversed(varied_cards())), seed, match.moves)
        assert (again.fights, again.hands, again.result) == (match.fights, match.hands, match.result)
        trades += len(match.swaps[0])
    assert trades


def test_a_recorded_deal_has_not_changed():
    """People keep seeds, so a seed must go on meaning the same deal."""
    deal = PACK.deal(7)
    assert (deal.omen, deal.first_leader, [hand[0].id for hand in deal.hands]) == (
        Omen(kind="veil", silenced=None),
        0,
        ["w19x", "w15x"],
    )


def test_omens_and_the_first_lead_are_fair():
    deals = [PACK.deal(seed) for seed in range(1500)]
    assert all(430 < count < 570 for count in Counter(deal.omen.kind for deal in deals).values())
    assert len({deal.omen for deal in deals}) == 7
    assert 680 < sum(deal.first_leader for deal in deals) < 820
    assert all(len({card.id for hand in deal.hands for card in hand}) == 18 for deal in deals)


def test_illegal_banishments_are_refused_with_the_reason():
    match = Match(PACK, 1)
    mine, theirs = ([card.id for card in hand] for hand in match.deal.hands)
    refused(match, Banish(tuple(mine[:2])), "exactly 3")
    refused(match, Banish(tuple(mine[:4])), "exactly 3")
    refused(match, Banish((mine[0], mine[0], mine[1])), "different")
    refused(match, Banish((*mine[:2], theirs[0])), f"{theirs[0]} was not dealt to you")
    refused(match, Lead(mine[0], "greed"), "time to banish")


def test_illegal_leads_and_answers_are_refused_with_the_reason():
    match = match_between([FRACTAL], [SIRIUS], Omen("silence", "greed"))
    refused(match, Lead("fractal", "greed"), "Greed cannot be called under the Silence")
    refused(match, Lead("fractal", "charm"), "not an attribute")
    refused(match, Lead("fractal", "danger", wager=True), "FRACTAL has no wager")
    refused(match, Lead("sirius", "danger"), "not in your hand")
    refused(match, Answer("fractal"), "time to lead")
    match.apply(Lead("fractal", "danger"))
    refused(match, Lead("sirius", "danger"), "time to answer")
    match.apply(Answer("sirius"))
    refused(match, Lead("fractal", "danger"), "not in your hand")
    *_, over = random_states(PACK, 1)
    refused(over, Answer(over.hands[0][0].id), "the match is over")


def test_a_copy_goes_its_own_way():
    match = match_between([FRACTAL], [SIRIUS])
    before = dict(vars(match))
    match.copy().apply(Lead("fractal", "danger"))
    assert vars(match) == before


@pytest.mark.parametrize(("cards", "reason"), [(plain_cards(5), "needs 6"), (plain_cards() * 2, "two cards")])
def test_a_pack_needs_six_different_cards(cards, reason):
    with pytest.raises(ValueError, match=reason):
        Pack(cards)
