"""Powers as editors write them, and as other programs read them."""

import pytest
from pydantic import TypeAdapter, ValidationError

from pipeline.games.duel.cards import Card
from pipeline.games.duel.powers import FAMILIES, AnyPower
from pipeline.games.duel.powers.manual import PAGE, powers_page
from tests.games.duel.kit import EVERY_POWER, FRACTAL

POWER = TypeAdapter(AnyPower)


def read(**fields):
    return POWER.validate_python({"name": "EARLY BIRD", **fields})


def test_there_are_seventeen_families_each_under_its_own_name():
    assert len(FAMILIES) == 17
    for name, model in FAMILIES.items():
        assert type(read(family=name, **model.example)) is model


def test_numbers_may_arrive_as_text():
    boost = read(family="boost", attribute="pressure", amount="20", when="attacking")
    assert (boost.amount, boost.text) == (20, "When she attacks, she gains 20 Pressure.")


@pytest.mark.parametrize("fields", EVERY_POWER, ids=lambda fields: "-".join(map(str, fields.values())))
def test_its_text_fits_a_card_and_its_dump_reads_back(fields):
    power = read(**fields)
    dump = power.model_dump(mode="json")
    assert dump["text"] == power.text
    assert len(power.text) <= 150
    assert POWER.validate_python(dump) == power


def test_the_dump_of_a_snare_has_its_terms():
    terms = read(family="trap", snare="tall_poppy").model_dump(mode="json")["terms"]
    assert terms["trigger"] == {"kind": "attacker_prints", "limit": 85, "bound": "more", "attribute": None}
    assert terms["outcome"] == {
        "step": 6,
        "if": [],
        "then": {"kind": "weaken", "amount": 25, "attribute": None},
    }


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"family": "twist", "attribute": "greed", "into": "greed"}, "nothing would happen; change one"),
        ({"family": "glamour", "attribute": "greed", "using": "greed"}, "nothing would happen; change one"),
        ({"family": "void", "text": "She always wins."}, 'generated from its family; remove "text"'),
        ({"family": "void", "amount": "5"}, "Extra inputs"),
        ({"family": "haunt", "amount": "0"}, "greater than or equal to 1"),
        ({"family": "risk", "wager": "hubris"}, "'double_stakes'"),
        ({"family": "void", "name": " "}, "at least 1 character"),
    ],
)
def test_a_senseless_power_is_refused(fields, complaint):
    with pytest.raises(ValidationError, match=complaint):
        read(**fields)


def test_a_card_from_a_version_with_other_wording_still_loads():
    dump = FRACTAL.model_dump(mode="json")
    dump["power"]["text"] = "Her owner leads."
    assert Card.model_validate(dump) == FRACTAL


def test_the_manual_is_up_to_date(pytestconfig):
    page = (pytestconfig.rootpath / PAGE).read_text(encoding="utf-8")
    assert page == powers_page(), f"run: python -m pipeline.games.duel.powers.manual > {PAGE}"
