import pytest

from pipeline.games.duel.powers import WAGERS
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.moves import Answer, Lead
from pipeline.games.errors import IllegalMoveError
from tests.games.duel.kit import VEIL, greed_fight, match_between, power, witch

# She leads with 50, against 5 and then against 95. For each wager: the change to her value, and then what
# each fight comes to, as (points for her, who leads next, what is left for the next fight).
WON, LOST = (1, 0, []), (-1, 1, [])
TAKEN = {
    "double_stakes": (0, (2, 0, []), (-2, 1, [])),
    "surge": (10, WON, (-2, 1, [])),
    "insurance": (-20, WON, (0, 1, [])),
    "exchange": (5, WON, LOST),
    "advance": (15, (1, 0, [(0, -20)]), (-1, 1, [(0, -20)])),
    "resignation": (5, (1, 1, []), LOST),
    "handicap": (-5, (2, 0, []), LOST),
    "underbid": (0, (-2, 1, []), WON),
    "retainer": (-5, WON, (-1, 0, [])),
    "ill_wish": (0, (1, 0, [(1, -5)]), (-1, 1, [(0, -15)])),
    "investment": (-15, (1, 0, [(0, 25)]), (-1, 1, [(0, 25)])),
    "pro_bono": (40, (0, 0, []), LOST),
}


def comes_to(fight):
    after = fight.after
    return after.scores[0] - after.scores[1], after.leader, [carry[:2] for carry in after.carried]


def both_ways(wager, taken, opposing=None):
    return [greed_fight(power("risk", wager=wager), opposing, (50, other), taken) for other in (5, 95)]


def test_there_are_twelve_and_all_differ():
    assert set(TAKEN) == set(WAGERS)
    assert (
        len({wager.summary for wager in WAGERS.values()}) == len({str(each) for each in TAKEN.values()}) == 12
    )


@pytest.mark.parametrize("wager", WAGERS)
def test_taken(wager):
    change, *expected = TAKEN[wager]
    fights = both_ways(wager, True)
    assert [comes_to(fight) for fight in fights] == expected
    assert {(fight.values[0], fight.trades) for fight in fights} == {(50 + change, wager == "exchange")}


@pytest.mark.parametrize("wager", WAGERS)
@pytest.mark.parametrize(
    ("taken", "opposing"), [(False, None), (True, power("hush"))], ids=["declined", "hushed"]
)
def test_with_no_reward_there_is_no_forfeit(wager, taken, opposing):
    fights = both_ways(wager, taken, opposing)
    assert [comes_to(fight) for fight in fights] == [WON, LOST]
    assert {(fight.values[0], fight.trades) for fight in fights} == {(50, False)}


@pytest.mark.parametrize("wager", WAGERS)
def test_a_fight_that_nobody_wins_pays_nobody(wager):
    fight = greed_fight(power("risk", wager=wager), None, (50, 50 + TAKEN[wager][0]), True)
    assert (fight.winner, comes_to(fight), fight.trades) == (None, (0, 1, []), False)


@pytest.mark.parametrize("wager", WAGERS)
def test_a_defenders_wager_does_nothing(wager):
    fight = greed_fight(power("risk", wager="double_stakes"), power("risk", wager=wager), (60, 50), True)
    assert {event.witch for event in fight.log} == {"ATTACKER"}


def test_a_wager_needs_a_risk_and_no_veil():
    with pytest.raises(IllegalMoveError, match="no wager to take"):
        resolve_fight(witch(), witch(), "greed", wager=True)
    with pytest.raises(IllegalMoveError, match="Veil"):
        greed_fight(power("risk"), wager=True, omen=VEIL, number=3)


def test_a_void_pays_nothing_even_on_double_stakes():
    assert [comes_to(fight)[0] for fight in both_ways("double_stakes", True, power("void"))] == [0, -2]


def test_a_retainer_and_an_anchor_cancel():
    assert both_ways("retainer", True, power("anchor"))[1].after.leader == 1


def test_an_exchange_swaps_one_card_each_way_at_random_with_her_bonus():
    given = set()
    for trade_seed in range(30):
        sisters = [witch(f"S{number}", affinity="danger") for number in range(6)]
        match = match_between(
            [witch("TRADER", power("risk", wager="exchange"))], sisters, trade_seed=trade_seed
        )
        before = match.hands
        match.apply(Lead("trader", "pressure", wager=True))
        match.apply(Answer("s0"))
        ((_, gave, got),) = match.view(0).swaps
        assert match.view(1).swaps == ((1, got, gave),)
        assert set(match.hands[0]) == set(before[0][1:]) - {gave} | {got}
        assert set(match.hands[1]) == set(before[1][1:]) - {got} | {gave}
        assert got.bonus == 20
        given.add(gave.id)
    assert len(given) == 5
