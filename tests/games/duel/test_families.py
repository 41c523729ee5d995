"""Each family, firing and not. Every expected number was worked out from the rules, not from the engine."""

import pytest

from pipeline.games.duel.fight_setting import Carry, Omen, Setting
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.errors import IllegalMoveError
from tests.games.duel.kit import ECLIPSE, VEIL, announced, greed_fight, power, witch

BOOST = power("boost", attribute="greed", amount=20, when="always")
DRAIN = power("drain", attribute="greed", amount=25)
HAUNTED = (Carry(0, -15, "GHOST", "HAUNT"),)


def test_level_values_go_to_witchcraft_and_then_to_nobody():
    assert resolve_fight(witch(witchcraft=51), witch(), "greed").winner == 0
    nobody = greed_fight()
    assert (nobody.winner, nobody.after.scores, nobody.after.leader) == (None, (0, 0), 1)


def test_under_the_eclipse_witchcraft_breaks_no_tie():
    assert resolve_fight(witch(witchcraft=99), witch(), "greed", setting=Setting(omen=ECLIPSE)).winner is None


def test_the_veil_puts_powers_off_in_fight_three_alone_but_a_haunt_still_lands():
    assert greed_fight(BOOST, DRAIN, omen=VEIL, number=2).values == (45, 50)
    assert greed_fight(BOOST, DRAIN, omen=VEIL, number=3).values == (50, 50)
    assert greed_fight(power("ward"), omen=VEIL, number=3, carried=HAUNTED).values == (35, 50)


def test_a_value_may_pass_100_and_is_raised_to_0_once_at_the_end():
    assert greed_fight(BOOST, values=(95, 100)).values == (115, 100)
    assert greed_fight(BOOST, values=(5, 50), carried=HAUNTED).values == (10, 50)
    floored = greed_fight(None, DRAIN, values=(10, 0))
    assert (floored.values, floored.winner) == ((0, 0), None)


def test_hush():
    assert greed_fight(power("hush"), BOOST).values == (50, 50)
    assert announced(greed_fight(BOOST, power("hush"))) == ["HUSH"]
    assert announced(greed_fight(power("hush"))) == []
    assert announced(greed_fight(power("hush"), power("hush"))) == ["HUSH", "HUSH"]
    assert greed_fight(None, power("hush"), carried=HAUNTED).values == (35, 50)


def test_twist():
    twister = witch(power=power("twist", attribute="greed", into="danger"), danger=80)
    fight = resolve_fight(witch(greed=90), twister, "greed")
    assert (fight.contested, fight.values) == ("danger", (50, 80))
    assert resolve_fight(witch(), twister, "delusion").contested == "delusion"
    assert resolve_fight(twister, witch(), "greed").contested == "greed"
    for setting in (Setting(omen=Omen("silence", "danger")), Setting(bound="danger")):
        assert resolve_fight(witch(), twister, "greed", setting=setting).contested == "greed"


def test_glamour():
    glamour = power("glamour", attribute="greed", using="delusion")
    her = witch(power=glamour, delusion=80)
    assert resolve_fight(Fighter(her, bonus=10), witch(), "greed").values == (90, 50)
    assert resolve_fight(her, witch(power=DRAIN), "greed").values == (55, 50)
    assert resolve_fight(her, witch(), "danger").values == (50, 50)
    lower = greed_fight(glamour, values=(60, 50))
    assert (lower.values, lower.log) == ((60, 50), ())


@pytest.mark.parametrize(
    ("when", "values"), [("attacking", (70, 50)), ("defending", (50, 70)), ("always", (70, 70))]
)
def test_boost(when, values):
    assert greed_fight(BOOST | {"when": when}, BOOST | {"when": when}).values == values
    assert greed_fight(BOOST | {"when": when, "attribute": "danger"}).log == ()


def test_a_boost_to_witchcraft_breaks_ties():
    assert greed_fight(BOOST | {"attribute": "witchcraft"}).tie_witchcraft == (70, 50)


def test_grudge():
    grudge = power("grudge", amount=10)
    assert greed_fight(grudge, grudge, scores=(0, 2)).values == (70, 50)
    assert greed_fight(grudge, grudge, scores=(0, 2), leader=1).values == (50, 70)
    assert greed_fight(grudge, grudge, scores=(1, 1)).log == ()


def test_drain():
    assert greed_fight(DRAIN).values == (50, 25)
    assert greed_fight(None, DRAIN).values == (25, 50)
    assert greed_fight(DRAIN | {"attribute": "danger"}).log == ()


def test_ward():
    ward = power("ward")
    for fight in (
        greed_fight(ward, DRAIN),
        greed_fight(ward, carried=HAUNTED),
        greed_fight(ward, power("trap", snare="hardship"), scores=(1, 0)),
        greed_fight(ward, DRAIN | {"attribute": "witchcraft"}),
    ):
        assert (fight.values, fight.winner, announced(fight)) == ((50, 50), None, ["WARD"])
    assert greed_fight(ward, BOOST).values == (50, 70)
    assert greed_fight(ward, carried=(*HAUNTED, Carry(0, 10))).values == (60, 50)
    assert greed_fight(ward, power("hush"), carried=HAUNTED).values == (35, 50)
    assert greed_fight(ward).log == ()


def test_inversion():
    inversion = power("inversion", attribute="greed")
    assert greed_fight(inversion, values=(10, 90)).winner == 0
    assert greed_fight(None, inversion, values=(10, 90)).winner == 0
    assert greed_fight(inversion, inversion, values=(10, 90)).winner == 0
    assert greed_fight(inversion | {"attribute": "danger"}, values=(10, 90)).winner == 1
    assert resolve_fight(witch(power=inversion, witchcraft=60), witch(), "greed").winner == 0


def test_verdict():
    verdict = power("verdict")
    assert resolve_fight(witch(witchcraft=99), witch(power=verdict), "greed").winner == 1
    assert greed_fight(verdict, omen=ECLIPSE).winner == 0
    assert resolve_fight(witch(power=verdict), witch(power=verdict, witchcraft=51), "greed").winner == 1
    assert greed_fight(verdict, verdict).winner is None
    beaten = greed_fight(verdict, values=(49, 50))
    assert (beaten.winner, beaten.log) == (1, ())


@pytest.mark.parametrize(("values", "scores"), [((80, 50), (2, 0)), ((79, 50), (1, 0)), ((10, 50), (0, 1))])
def test_tithe(values, scores):
    assert greed_fight(power("tithe", gap=30), values=values).after.scores == scores


def test_void():
    beaten = greed_fight(power("void"), values=(40, 50)).after
    assert (beaten.scores, beaten.leader) == ((0, 0), 1)
    assert greed_fight(power("void"), values=(60, 50)).after.scores == (1, 0)


def test_anchor():
    anchor = power("anchor")
    assert greed_fight(anchor, values=(40, 50)).after.leader == 0
    assert greed_fight(anchor).after.leader == 0
    assert greed_fight(None, anchor, values=(60, 50)).after.leader == 1
    assert [greed_fight(anchor, anchor, values=(value, 50)).after.leader for value in (60, 50, 40)] == [
        0,
        1,
        1,
    ]


@pytest.mark.parametrize(("family", "values"), [("haunt", (35, 50)), ("blessing", (50, 65))])
def test_haunt_and_blessing_follow_the_player_and_last_one_fight(family, values):
    after = greed_fight(power(family, amount=15), values=(40, 50)).after  # Player 1 leads next.
    second = resolve_fight(witch(), witch(), "danger", setting=after)
    assert (second.values, second.log[0].witch) == (values, "ATTACKER")
    assert resolve_fight(witch(), witch(), "danger", setting=second.after).values == (50, 50)


def test_bind():
    after = greed_fight(power("bind"), power("twist", attribute="greed", into="danger")).after
    with pytest.raises(IllegalMoveError, match="Danger was bound"):
        resolve_fight(witch(), witch(), "danger", setting=after)
    assert resolve_fight(witch(), witch(), "greed", setting=after).after.bound is None


@pytest.mark.parametrize("family", ["anchor", "haunt", "blessing", "bind"])
def test_what_concerns_the_next_fight_is_not_announced_in_the_last(family):
    assert announced(greed_fight(power(family), number=4)) == [family.upper()]
    assert announced(greed_fight(power(family), number=5)) == []
