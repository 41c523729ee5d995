"""Each rule of Inquitch, on a board set by hand."""

from copy import deepcopy
from random import Random

import pytest

from pipeline.games.errors import IllegalMoveError
from pipeline.games.inquitch.acts import Act, Result, Rules
from pipeline.games.inquitch.board import HOME, NAMES, NEIGHBOURS, SACRED, THRONE
from pipeline.games.inquitch.bots import BOTS, imagine
from pipeline.games.inquitch.cards import BEATS, ROLES, Card
from pipeline.games.inquitch.clock import Clock
from pipeline.games.inquitch.match import Match
from pipeline.games.inquitch.narration import narrate, verdict
from pipeline.games.inquitch.opening import turn_top_cards
from pipeline.games.inquitch.terminal.parsing import read_act
from pipeline.games.match_loop import play_out

LETTERS = dict(zip("ltc", ROLES, strict=True))
STARTS, VARIANTS = ("closed", "closed-start", "open"), ("survival", "throne", "classic")


def position(variant="classic", **cards):
    """Capitals are the Witches' cards, and they are to act."""
    match = Match(Rules("closed", variant))
    match.arranging = False
    for name, letter in cards.items():
        side, role = int(letter.islower()), LETTERS[letter.lower()]
        match.board[NAMES.index(name)] = Card(side, role)
        match.reserves[side][role] -= 1
    return match


def play(match, *typed):
    for words in typed:
        match.apply(read_act(words, match.view(match.turn)))
    return match


def refused(match, typed, reason):
    before = deepcopy(vars(match))
    with pytest.raises(IllegalMoveError, match=reason):
        play(match, typed)
    assert vars(match) == before


def on(match, name, viewer=None):
    return (match.board if viewer is None else match.view(viewer).board)[NAMES.index(name)]


def targets(match, verb):
    return {NAMES[act.target] for act in match.legal_moves() if act.verb == verb}


def test_the_board_and_the_packs():
    assert [NAMES[square] for square in (THRONE, *SACRED, HOME[0][0], HOME[1][-1])] == [
        "c4",
        "b4",
        "d4",
        "a1",
        "e7",
    ]
    assert Match(Rules()).reserves == [{"leader": 5, "trap": 5, "commoner": 5}] * 2


def test_the_closed_start_hides_home_lines_and_later_cards():
    match = play(Match(Rules("closed")), "wwcgg", "i a t t t", "a1 a2", "a7 a6", "put cauldron a1")
    assert (on(match, "a1", 0).role, on(match, "a1", 1).role, on(match, "b7", 0).role) == ("trap", None, None)
    assert [event.act.roles for event in match.view(1).events] == [()] * 5
    assert narrate(match.events[-1]) == "The Witches put a card on a1."


def test_a_closed_start_is_shown_only_when_both_lines_are_laid():
    match = play(Match(Rules("closed-start"), first=1), "iiatt")
    assert on(match, "a7", 0).role is None
    play(match, "gggcw", "a7 a6", "a1 a2", "put auto a7")
    assert (on(match, "e1", 1).role, on(match, "a7", 0).role) == ("leader", "trap")


def test_the_open_start_is_two_rows_of_leaders():
    match = Match(Rules("open"), first=1)
    assert [card.role for card in match.view(0).board if card] == ["leader"] * 10
    assert (match.player, match.arranging, match.reserves[0]["leader"]) == (1, False, 0)


def test_top_cards_are_turned_until_one_is_stronger():
    openings = [turn_top_cards(Random(seed)) for seed in range(30)]
    for side, (*level, last) in openings:
        assert all(ours == theirs for ours, theirs in level)
        assert BEATS[last[side]] == last[1 - side]
    assert {side for side, _ in openings} == {0, 1}


@pytest.mark.parametrize("letter", "LTC")
def test_every_role_moves_forward_sideways_or_diagonally_forward(letter):
    match = position(c3=letter, a6="c")
    assert targets(match, "move") == {"b4", "c4", "d4", "b3", "d3"}
    refused(match, "c3 c2", "backward only by a swap")
    refused(match, "c3 c5", "not next to")
    refused(match, "a6 a5", "no card on a6")
    assert targets(play(match, "c3 d3"), "move") == {"a5", "b5", "b6"}


@pytest.mark.parametrize(("letter", "reach"), [("L", "b4 c4 d4 b3 d3"), ("T", "b4 d4"), ("C", "c4 b3 d3")])
def test_each_role_attacks_in_its_own_directions(letter, reach):
    ring = {NAMES[square]: "ct"[square % 2] for square in NEIGHBOURS[NAMES.index("c3")]}
    match = position(c3=letter, **ring)
    assert targets(match, "attack") == set(reach.split())
    refused(match, "c3 c2", "attacks")


def test_putting_swapping_and_taking_back():
    match = position(a1="L", b2="T", c7="C", e5="c")
    refused(match, "put girl a1", "not free")
    refused(match, "put girl a2", "home line, a1 to e1")
    refused(match, "take b2", "enemy's home line")
    play(match, "b2 a1", "e5 e4", "take c7")
    assert (on(match, "a1").role, on(match, "b2").role, on(match, "c7")) == ("trap", "leader", None)
    assert match.reserves[0]["commoner"] == 5
    refused(Match(Rules("open")), "raise c1", "neither the throne")
    refused(play(Match(Rules("open")), "a1 a2", "a7 a6"), "put witch a1", "no Witch in reserve")


def test_a_shown_card_is_hidden_again_by_the_reserve():
    match = play(position(c6="L", c7="c", a5="t"), "c6 c7")
    assert on(match, "c7", 1).role == "leader"
    play(match, "a5 a4", "take c7", "a4 a3", "put witch c1")
    assert on(match, "c1", 1).role is None


@pytest.mark.parametrize(
    ("pair", "holder", "lost"),
    [
        ("Ll", 0, (0, 1)),
        ("Lt", 1, (1, 0)),
        ("Lc", 0, (0, 0)),
        ("Tl", 0, (0, 1)),
        ("Tt", None, (0, 0)),
        ("Tc", 1, (1, 0)),
        ("Cl", 1, (0, 0)),
        ("Ct", 0, (0, 1)),
        ("Cc", None, (1, 1)),
    ],
)
def test_every_pairing(pair, holder, lost):
    origin = "b2" if pair[0] == "T" else "a2"
    match = play(position(**{origin: pair[0], "a3": pair[1]}), f"{origin} a3")
    roles = tuple(LETTERS[letter] for letter in pair.lower())
    assert on(match, origin) is None
    assert on(match, "a3") == (None if holder is None else Card(holder, roles[holder], shown=True))
    assert match.view(1).events[-1].fought == roles
    for side, role in enumerate(roles):
        assert match.lost[side][role] == lost[side]
        assert match.reserves[side][role] == 5 - lost[side] - (holder == side)


@pytest.mark.parametrize(("defender", "winner"), [("l", 0), ("t", 1)])
def test_the_last_leader_captured_ends_the_game(defender, winner):
    match = position("survival", a2="L", a3=defender)
    match.lost[0]["leader"] = match.lost[1]["leader"] = 4
    assert play(match, "a2 a3").result == Result(winner, "leaders")
    refused(match, "put townsman a7", "game is over")


def test_the_whole_enemy_home_line_wins_even_against_a_raised_throne():
    match = play(position(c4="L", a1="c", b1="c", c1="t", d1="l", e2="c"), "raise c4")
    assert play(match, "e2 e1").result == Result(1, "home")


def test_the_throne_wins_after_one_more_turn():
    match = play(position("throne", c4="L", c5="c", d5="t"), "raise c4")
    assert (match.result, on(match, "c4", 1).role) == (None, "leader")
    assert play(match.copy(), "d5 e5").result == Result(0, "throne")
    assert verdict(play(match.copy(), "c5 c4").result) == "The Witches win: their leader has kept the throne."
    assert (play(match, "d5 c4").result, match.claimant) == (None, None)


def test_who_may_raise_what():
    refused(position("survival", c4="L"), "raise c4", "plain square")
    refused(position("throne", b4="L"), "raise b4", "plain square")
    refused(position(c4="T"), "raise c4", "only your Witch")


@pytest.mark.parametrize("leaving", [("b4 a4", "e7 e6", "a4 b4"), ("b3 b4", "e7 e6", "b3 b4")])
def test_a_sacred_square_protects_until_the_card_moves_or_swaps_and_it_may_raise_again(leaving):
    match = play(position(b4="L", b3="C", a5="t", e7="c"), "raise b4")
    assert on(match, "b4", 1).role == "leader"
    refused(match, "a5 b4", "immune")
    refused(play(match, "put townsman a7"), "raise b4", "already raised")
    assert targets(play(match, *leaving), "attack") == {"b4"}
    assert on(play(match, "e6 e5", "raise b4"), "b4").immune


def test_no_other_card_of_that_side_may_raise_it_but_the_enemy_may():
    match = play(position(b4="L", b3="L", b5="l", e7="c"), "raise b4", "e7 e6", "b3 b4", "e6 e5")
    refused(match, "raise b4", "only that card")
    assert on(play(match, "b4 a4", "b5 b4", "put girl a1", "raise b4"), "b4").immune


def test_a_player_with_no_act_loses():
    match = position(a2="L")
    match.reserves[1] = dict.fromkeys(ROLES, 0)
    assert play(match, "a2 a3").result == Result(0, "stuck")


def test_a_hundred_turns_with_no_fight_draw_and_a_fight_starts_the_count_again():
    match = position(a3="L", b3="L", a4="c", b4="c")
    play(match, *["a3 b3", "a4 b4"] * 49, "a3 b3")
    assert (match.result, play(match.copy(), "a4 a3").quiet) == (None, 0)
    assert play(match, "a4 b4").result == Result(None, "quiet")


def test_the_clocks():
    clock = Clock(90, 3)
    assert [clock.charge(0, 80), clock.charge(0, 80), clock.allowance(0), clock.allowance(1)] == [
        True,
        True,
        20,
        90,
    ]
    assert (clock.charge(0, 21), clock.charge(1, 91), Clock().charge(0, 1e9)) == (False, False, True)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("start", STARTS)
def test_random_play_stays_legal_and_views_hide_what_they_should(start, variant):
    luck, match = Random(start + variant), Match(Rules(start, variant))
    while match.player is not None:
        view, legal = match.view(match.player), match.legal_moves()
        assert imagine(view, luck).view(view.player) == view
        square = luck.choice([n for n, card in enumerate(match.board) if card] or [0])
        for verb in ("move", "attack"):
            act = Act(verb, square, luck.choice(NEIGHBOURS[square]))
            assert (act in legal) == (view.objection(act) is None)
        match.apply(luck.choice(legal))
        assert narrate(match.events[-1])
        for side in (0, 1):
            held = [card.role for card in match.board if card and card.side == side]
            assert all(held.count(r) + match.reserves[side][r] + match.lost[side][r] == 5 for r in ROLES)
            assert min(match.reserves[side].values()) >= 0
    assert verdict(match.result)


@pytest.mark.parametrize("bot", ["heuristic", "search"])
def test_a_bot_beats_random_play_and_answers_a_raised_throne(bot):
    assert play_out(Match(Rules()), [BOTS[bot](Random(1)), BOTS["random"](Random(2))]).winner == 0
    match = play(position(c4="L", d5="t", c5="c", a5="l", a4="C"), "raise c4")
    assert BOTS[bot](Random(3)).choose(match.view(1)) == read_act("d5 c4", match.view(1))
