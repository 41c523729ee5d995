"""The examples in the game's published rules."""

import pytest

from pipeline.games.duel.fight_setting import Setting
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.fighter import Fighter, affinity_bonuses
from pipeline.games.duel.rules.trial import decide, final_trial
from tests.games.duel.kit import FRACTAL, SIRIUS, greed_fight, power, witch


@pytest.mark.parametrize(
    ("called", "values", "winner"),
    [("pressure", (74, 49), 0), ("greed", (46, 23), 0), ("delusion", (71, 90), 1)],
)
def test_fractal_against_sirius(called, values, winner):
    fight = resolve_fight(FRACTAL, SIRIUS, called)
    assert (fight.values, fight.winner, fight.points) == (values, winner, 1)
    assert fight.after.leader == 0  # She is an Anchor.


def test_their_level_danger_goes_to_the_witchcraft_that_was_not_drained():
    fight = resolve_fight(FRACTAL, SIRIUS, "danger")
    assert (fight.values, fight.tie_witchcraft, fight.winner) == ((44, 44), (55, 80), 1)


def test_fractal_wins_their_final_trial_two_to_one():
    trial = final_trial(FRACTAL, SIRIUS)
    assert trial.taken == (("pressure", "greed"), ("delusion",))
    assert (trial.tally, trial.winner) == ((2, 1), 0)


def test_the_trial_is_held_only_on_a_level_score_and_can_be_drawn():
    assert decide((2, 3), FRACTAL, SIRIUS) == (1, (2, 3), None)
    assert decide((2, 2), SIRIUS, FRACTAL).winner == 1
    drawn = decide((2, 2), witch(witchcraft=99), witch(greed=51))
    assert (drawn.winner, drawn.payoff(0), drawn.payoff(1)) == (None, 0.5, 0.5)


def test_four_danger_sisters_each_gain_fifteen_pressure_greed_and_delusion():
    kept = [witch(affinity=name) for name in ["danger"] * 4 + ["greed", "pressure"]]
    assert affinity_bonuses(kept) == (15, 15, 15, 15, 0, 0)
    assert Fighter(kept[0], 15).values == {
        "witchcraft": 50,
        "pressure": 65,
        "greed": 65,
        "delusion": 65,
        "danger": 50,
    }


@pytest.mark.parametrize(
    ("affinities", "bonuses"),
    [
        (["greed"] * 3 + ["danger"] * 2 + ["pressure"], (10, 10, 10, 5, 5, 0)),
        (["greed"] * 5 + ["danger"], (20, 20, 20, 20, 20, 0)),
        (["greed"] * 6, (20,) * 6),
    ],
)
def test_bonuses_go_by_the_number_of_sisters(affinities, bonuses):
    assert affinity_bonuses([witch(affinity=name) for name in affinities]) == bonuses


def test_the_given_boost_is_twenty_pressure_when_attacking():
    boosted = witch(power=power("boost", attribute="pressure", amount=20, when="attacking"))
    assert resolve_fight(boosted, witch(), "pressure").values == (70, 50)
    assert resolve_fight(witch(), boosted, "pressure").values == (50, 50)


def test_the_given_haunt_is_fifteen():
    after: Setting = greed_fight({"family": "haunt"}, values=(60, 50)).after
    assert resolve_fight(witch(), witch(), "danger", setting=after).values == (50, 35)
