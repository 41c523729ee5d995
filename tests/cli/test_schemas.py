"""The published schemas fit what witchpress writes, has written, and may write later."""

from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from pipeline.render.schemas import schema_files
from tests.support import read_json

ROOT = Path(__file__).resolve().parents[2]
RELEASED = ROOT / "tests/released/format-1"
SAMPLES = {
    "deck": [ROOT / "cards/deck.json", RELEASED / "cards/deck.json"],
    "ledger": [*sorted(ROOT.glob("cards/arithmetic/*.json"))[::12], RELEASED / "cards/arithmetic/heron.json"],
    "edition": [RELEASED / "editions/First.json"],
}
# Their keys are ids and names, not fields, so a new key there must hold the same kind of value as the others.
TABLES = {"ledgers", "fingerprints", "signals", "per_dollar"}


def validator(kind):
    return Draft202012Validator(read_json(ROOT / f"schemas/{kind}.schema.json"))


def with_new_keys(data, key=None):
    if isinstance(data, list):
        return list(map(with_new_keys, data))
    if not isinstance(data, dict):
        return data
    added = {} if key in TABLES else {"added_later": {"any": ["thing"]}}
    return {name: with_new_keys(value, name) for name, value in data.items()} | added


def test_the_committed_schemas_are_current():
    for name, data in schema_files().items():
        assert (ROOT / "schemas" / name).read_bytes() == data, "run: make docs"


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_schema_fits_its_files_even_with_a_new_key_at_every_level(kind):
    for data in map(read_json, SAMPLES[kind]):
        validator(kind).validate(data)
        validator(kind).validate(with_new_keys(data))


def test_a_schema_still_refuses_a_wrong_value_or_a_missing_key():
    ledger = read_json(SAMPLES["ledger"][0])
    assert not validator("ledger").is_valid(ledger | {"affinity": "witchcraft"})
    assert not validator("ledger").is_valid(ledger | {"ledger": {"greed": [{"kind": "cap"}]}})
    assert not validator("deck").is_valid({"schema": 1, "title": "Witches"})
