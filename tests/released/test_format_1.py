"""A deck that version 0.1.0 made still opens, whole. Its files stay as that version left them."""

import shutil
from pathlib import Path

import pytest

import pipeline
from pipeline.deck.built import read_built
from pipeline.deck.editions.folder import edition_bytes, read_editions
from pipeline.records.deck import read_records
from tests.deck.outputs import ledger, published
from tests.support import read_json, run, snapshot


@pytest.fixture
def deck(tmp_path):
    return shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "deck")


def test_every_key_of_its_records_is_read(deck):
    records = read_records(deck)
    heron = records.witches["heron"].record
    assert (records.problems, list(records.witches)) == ([], ["heron", "moth", "newt", "wren"])
    assert (records.settings.paper, records.settings.discourages_care_needs) == ("letter", ("either",))
    assert (heron.redact, heron.sets, heron.power.amount) == (("Luna Vale", "Priya"), ("Hedge", "Marsh"), 20)
    assert [claim.status for claim in heron.claims] == [*["verified"] * 5, "draft", "dismissed", "retracted"]
    assert (heron.claims[1].seconded_by, heron.claims[2].price.amount) == ("Second Editor", 39)
    assert pipeline.scan("Book before the moon wanes", deck=deck)["signals"] == ["urgency"]


def test_its_cards_and_edition_read_back_with_nothing_lost(deck):
    built = read_built(deck)
    assert built.card_set.model_dump(mode="json", by_alias=True) == read_json(deck / "cards/deck.json")
    assert built.ledgers["heron"].attributes.danger == 24
    problems = []
    (edition,) = read_editions(deck, problems)
    assert (edition_bytes(edition), problems) == ((deck / "editions/First.json").read_bytes(), [])


def test_it_builds_prints_and_compares_with_its_own_files_untouched(deck):
    before = {name: data for name, data in snapshot(deck).items() if not name.startswith("cards/")}
    for command in ("diff First", "build", "print --cards-only", "diff First --format pdf"):
        assert run(deck, *command.split()).exit_code == 0
    assert before.items() <= snapshot(deck).items()
    cards = read_json(deck / "cards/deck.json")["cards"]
    assert [(card["id"], card["number"]) for card in cards] == [("heron", 1), ("wren", 3)]
    assert ledger(deck, "heron")["retractions"] == ["The words were a customer's."]
    assert not any(secret in published(deck) for secret in ("Luna", "Priya", "7946", "lock gates"))


def test_the_addresses_printed_on_its_cards_still_land(deck):
    run(deck, "build")
    for page in ("arithmetic.html", "edition-First.html"):
        html = (deck / "out/site" / page).read_text("utf-8")
        assert [key for key in ("heron", "moth", "wren") if f'id="{key}"' not in html] == []
