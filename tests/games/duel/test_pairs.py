"""Every pair of families, checked against a second and deliberately plain reading of the rules."""

from itertools import product

import pytest

from pipeline.games.duel.fight_setting import Carry, Setting
from pipeline.games.duel.powers import FAMILIES
from pipeline.games.duel.rules.fight import resolve_fight
from tests.games.duel.kit import ECLIPSE, VEIL, power, witch

# Parameters that make them all bear on a fight about Greed, or about the Danger that a Twist turns it into.
PARAMETERS = {
    "twist": {"attribute": "greed", "into": "danger"},
    "glamour": {"attribute": "greed", "using": "delusion"},
    "boost": {"attribute": "greed", "amount": 20, "when": "always"},
    "grudge": {"amount": 10},
    "risk": {"wager": "surge"},
    "trap": {"snare": "hubris"},
    "drain": {"attribute": "greed", "amount": 30},
    "inversion": {"attribute": "greed"},
    "tithe": {"gap": 30},
    "haunt": {"amount": 15},
    "blessing": {"amount": 15},
}
SETTINGS = [
    Setting(),
    Setting(scores=(0, 2), omen=ECLIPSE),
    Setting(scores=(1, 0), carried=(Carry(0, -20), Carry(1, 10))),
    Setting(number=3, omen=VEIL, carried=(Carry(1, -20),)),
]


def value_by_hand(side, families, cards, about, setting):
    mine, theirs, card = families[side], families[1 - side], cards[side].attributes
    value = getattr(card, about)
    if mine == "glamour" and about == "greed":
        value = max(value, card.delusion)
    changes = [carry.amount for carry in setting.carried if carry.player == side]
    changes += [
        20 * (mine == "boost" and about == "greed"),
        10 * (mine == "grudge") * max(0, setting.scores[1 - side] - setting.scores[side]),
        10 * (mine == "risk" and side == 0),
        20 * (mine == "trap" and side == 1 and cards[0].attributes.greed >= 70),
        -30 * (theirs == "drain" and about == "greed"),
    ]
    return max(0, value + sum(change for change in changes if change > 0 or mine != "ward"))


def by_hand(families, cards, setting):
    if setting.veiled or "hush" in families:
        families = (None, None)
    about = "danger" if families[1] == "twist" else "greed"
    values = tuple(value_by_hand(side, families, cards, about, setting) for side in (0, 1))
    if values[0] != values[1]:
        winner = values.index(min(values) if "inversion" in families and about == "greed" else max(values))
    elif families.count("verdict") == 1:
        winner = families.index("verdict")
    else:
        winner = None if setting.eclipsed else 1  # The defender has more Witchcraft.
    points = 0
    if winner is not None and families[1 - winner] != "void":
        tithe = families[winner] == "tithe" and abs(values[0] - values[1]) >= 30
        points = 1 + tithe + (families[0] == "risk" and winner == 1)
    leader = families.index("anchor") if families.count("anchor") == 1 else 0 if winner == 0 else 1
    left = [(1 - side, -15) for side in (0, 1) if families[side] == "haunt"]
    left += [(side, 15) for side in (0, 1) if families[side] == "blessing"]
    return values, winner, points, leader, sorted(left), about if "bind" in families else None


@pytest.mark.parametrize("first", FAMILIES)
def test_each_family_meets_every_other(first):
    for second, greeds in product(FAMILIES, product((10, 50, 60, 80), (10, 50, 80))):
        powers = [power(family, **PARAMETERS.get(family, {})) for family in (first, second)]
        cards = (
            witch("A", powers[0], greed=greeds[0], delusion=70, danger=40),
            witch("B", powers[1], greed=greeds[1], delusion=60, danger=greeds[1] - 10, witchcraft=55),
        )
        for setting in SETTINGS:
            wager = first == "risk" and not setting.veiled
            fight = resolve_fight(*cards, "greed", wager=wager, setting=setting)
            after = fight.after
            left = sorted(carry[:2] for carry in after.carried)
            found = (fight.values, fight.winner, fight.points, after.leader, left, after.bound)
            assert found == by_hand((first, second), cards, setting), (second, greeds, setting)
            steps = [event.step for event in fight.log if event.step]
            assert steps == sorted(steps)
