import json
import re

import jsonschema
import pytest
import yaml

from pipeline.core.bundled import STARTER_DECK
from pipeline.desk.schema import MANUAL, schema_text, with_current_tables
from pipeline.desk.witch_file import WitchFile
from pipeline.games.duel.powers import FAMILIES
from tests.support import HEAD, run, snapshot, write

SCHEMA = STARTER_DECK / "schemas/witch.schema.json"


def faults(text):
    data = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
    return list(jsonschema.Draft7Validator(json.loads(SCHEMA.read_bytes())).iter_errors(data))


def test_new_asks_for_what_is_missing_and_again_after_a_bad_answer(deck):
    result = run(deck, "new", input="Night Owl\nNo: #1 Refunds\neleven\n7,5\n")
    assert "is not a rating" in result.output
    witch = WitchFile.read(deck, deck / "claims/night-owl.yaml").witch
    assert (witch.name, witch.epithet, witch.rating) == ("Night Owl", "No: #1 Refunds", 7.5)
    assert run(deck, "check").exit_code == 0


def test_the_commented_examples_work_when_switched_on(deck):
    run(deck, "new", "owl", "--epithet", "Hoots", "--rating", "10")
    path = deck / "claims/owl.yaml"
    write(deck, "art/owl.png", "")
    path.write_text(
        re.sub(r"(?m)^# (?=(affinity|art|private|power):|  (name|fam|attr|amo))", "", path.read_text())
    )
    witch = WitchFile.read(deck, path).witch
    assert (witch.name, witch.rating, witch.power.amount, witch.affinity) == ("OWL", 10, 20, "greed")
    assert not faults(path.read_text())


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("OWL", 1), ("../owl", 2), ("nul", 2), ("a.yaml", 2), ("a --rating 12", 2), ("a", 2)],
)
def test_new_never_overwrites_and_makes_nothing_from_bad_input(deck, arguments, status):
    write(deck, "claims/owl.yml", HEAD)
    before = snapshot(deck.parent)
    assert run(deck, "new", *arguments.split(), "--epithet", "Hoots").exit_code == status
    assert snapshot(deck.parent) == before


def test_the_committed_schema_is_not_stale():
    assert SCHEMA.read_text(encoding="utf-8") == schema_text(), "run: python -m pipeline.desk.schema"
    jsonschema.Draft7Validator.check_schema(json.loads(schema_text()))


def test_each_file_made_by_init_or_new_links_to_a_schema_in_its_own_deck(deck):
    run(deck.parent, "init", "starter", "--starter")
    run(deck, "new", "owl", "--epithet", "Hoots", "--rating", "1")
    for path in deck.parent.glob("*/claims/*.yaml"):
        text = path.read_text(encoding="utf-8")
        [link] = re.findall(r"(?m)^# yaml-language-server: \$schema=(.+)", text)
        assert (path.parent / link).read_bytes() == SCHEMA.read_bytes()
        assert not faults(text), path


def test_the_schema_takes_every_family_and_flags_mistakes():
    for name, family in FAMILIES.items():
        assert not faults(HEAD + "power: " + json.dumps({"name": "X", "family": name, **family.example}))
    for mistake in (
        "colour: red",
        "power: {name: X, family: boost}",
        "power: {name: X, family: ward, amount: 3}",
        "claims: [{text: Hi, status: verified}]",
        "claims: [{text: Hi, signals: [hype]}]",
    ):
        assert faults(HEAD + mistake), mistake


def test_the_manuals_tables_of_keys_are_current():
    manual = MANUAL.read_text(encoding="utf-8")
    assert manual.count("| Key of a ") == 3
    assert manual == with_current_tables(manual), "run: python -m pipeline.desk.schema"
