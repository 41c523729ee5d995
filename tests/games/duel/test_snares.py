import pytest

from pipeline.games.duel.fight_setting import Setting
from pipeline.games.duel.powers import SNARES
from pipeline.games.duel.rules.fight import is_armed, resolve_fight
from pipeline.games.duel.rules.fighter import Fighter
from tests.games.duel.kit import VEIL, power, witch

ORDINARY = {"called": "greed", "attacker": {}, "defender": {}, "setting": {}}
BEST = {"attacker": {"greed": 60}}
NOT_BEST = {"attacker": {"greed": 60, "danger": 61}}

# For each snare: a fight in which it springs, a close one in which it does not, and what it changes.
CASES = {
    "hubris": ({"attacker": {"greed": 60, "danger": 60}}, NOT_BEST, {"values": (60, 70)}),
    "false_modesty": (NOT_BEST, BEST, {"values": (60, 75)}),
    "soft_spot": (
        {"defender": {"greed": 20, "witchcraft": 80}},
        {"defender": {"danger": 49, "witchcraft": 80}},
        {"values": (50, 80)},
    ),
    "credentials": ({"called": "witchcraft"}, {}, {"values": (30, 50)}),
    "cooling_off": ({"called": "pressure", "attacker": {"pressure": 60}}, BEST, {"points": 0, "winner": 0}),
    "refund": ({"defender": {"greed": 60}}, {"called": "danger", "defender": {"danger": 60}}, {"points": 2}),
    "reality_check": ({"called": "delusion", "attacker": {"delusion": 90}}, BEST, {"winner": 1}),
    "second_opinion": ({"called": "danger"}, {}, {"values": (20, 50)}),
    "injunction": (
        {"attacker": {"affinity": "greed"}},
        {"defender": {"affinity": "greed"}},
        {"bound": "greed"},
    ),
    "home_ground": (
        {"defender": {"affinity": "greed", "greed": 60}},
        {"attacker": {"affinity": "greed", "greed": 40}},
        {"points": 2},
    ),
    "family_feud": ({}, {"attacker": {"affinity": "danger"}}, {"values": (50, 70)}),
    "tall_poppy": (
        {"attacker": {"greed": 85}},
        {"attacker": {"greed": 84, "danger": 99}},
        {"values": (60, 50)},
    ),
    "small_claims": ({"attacker": {"greed": 75}}, {"attacker": {"greed": 76}}, {"values": (75, 70)}),
    "recall": ({}, {"attacker": {"danger": 49}}, {"left": [(0, -20)]}),
    "blank_form": (
        {"attacker": {"danger": 0}},
        {"attacker": {"danger": 1}, "defender": {"danger": 0}},
        {"values": (50, 80)},
    ),
    "appeal": ({"attacker": {"witchcraft": 51}}, {}, {"values": (50, 65)}),
    "rounding_error": (BEST, {"attacker": {"greed": 61}}, {"values": (60, 65)}),
    "mercy_rule": ({"attacker": {"greed": 100}}, {"attacker": {"greed": 99}}, {"points": 0, "winner": 0}),
    "hardship": ({"setting": {"scores": (1, 0)}}, {}, {"values": (35, 50)}),
    "incumbency": (BEST | {"setting": {"scores": (0, 1)}}, BEST, {"points": 0, "winner": 0}),
    "casting_vote": (BEST, BEST | {"setting": {"scores": (0, 1)}}, {"leader": 1, "winner": 0}),
    "early_filing": ({"setting": {"number": 2}}, {"setting": {"number": 3}}, {"left": [(1, 20)]}),
    "last_orders": ({"setting": {"number": 4}}, {"setting": {"number": 3}}, {"values": (50, 70)}),
}


def staged(case, trap, attacking_power=None):
    case = ORDINARY | case
    attacker, defender = witch("A", attacking_power, **case["attacker"]), witch("D", trap, **case["defender"])
    return resolve_fight(attacker, defender, case["called"], setting=Setting(**case["setting"]))


def facts(fight):
    left = [carry[:2] for carry in fight.after.carried]
    return {
        "values": fight.values,
        "winner": fight.winner,
        "points": fight.points,
        "leader": fight.after.leader,
        "bound": fight.after.bound,
        "left": left,
    }


def test_there_are_twenty_three_and_all_differ():
    assert set(CASES) == set(SNARES)
    assert len({snare.trigger.text for snare in SNARES.values()}) == 23


@pytest.mark.parametrize("snare", SNARES)
def test_it_springs(snare):
    springs, _, changes = CASES[snare]
    fight = staged(springs, power("trap", snare=snare))
    assert fight.sprung
    assert changes.items() <= facts(fight).items()
    assert facts(fight) != facts(staged(springs, None))
    assert [event.witch for event in fight.log] == ["D"]


@pytest.mark.parametrize("snare", SNARES)
def test_it_fails_to_spring(snare):
    _, fails, _ = CASES[snare]
    fight = staged(fails, power("trap", snare=snare))
    assert (fight.sprung, fight.log, facts(fight)) == (False, (), facts(staged(fails, None)))


@pytest.mark.parametrize("snare", SNARES)
def test_it_is_not_armed_under_a_hush_and_does_nothing_when_she_attacks(snare):
    springs, trap = CASES[snare][0], power("trap", snare=snare)
    hushed = staged(springs, trap, power("hush"))
    assert (hushed.sprung, facts(hushed)) == (False, facts(staged(springs, None)))
    assert staged(springs, None, trap).log == ()


def test_it_is_not_armed_under_the_veil():
    trap = Fighter(witch(power=power("trap", snare="hubris")))
    armed = [is_armed(Fighter(witch()), trap, "greed", Setting(number, omen=VEIL)) for number in (2, 3, 4)]
    assert armed == [True, False, True]


def test_it_reads_printed_numbers_and_not_bonuses():
    attacker = Fighter(witch(greed=80, pressure=81), bonus=20)
    for snare in ("hubris", "tall_poppy"):
        assert not is_armed(attacker, Fighter(witch(power=power("trap", snare=snare))), "greed")
