"""Sets, and editions that stay checkable whatever happens to the deck."""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest

from tests.deck.outputs import amend, page, pdf_text, published, settle
from tests.support import claim, read_json, run, snapshot, write, write_witch

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def released(deck):
    amend(deck, "wren", "Mabel paid just £120.")
    assert run(deck, "release", "First").exit_code == 0
    return deck


def stamps(deck):
    assert run(deck, "build").exit_code == 0
    cards = read_json(deck / "cards/deck.json")["cards"]
    return {card["id"]: (card.get("edition"), card.get("number")) for card in cards}


def test_a_set_narrows_print_and_export(deck):
    amend(deck, "wren", sets="Hedgerow, Town")
    assert run(deck, "print", "--cards-only", "--set", "hedgerow").exit_code == 0
    assert run(deck, "export", "csv", "--set", "Town").exit_code == 0
    for output in (pdf_text(deck / "out/print-and-play.pdf"), (deck / "out/cards.csv").read_text("utf-8")):
        assert "WREN" in output and "HERON" not in output
    wrong = run(deck, "export", "csv", "--set", "towm")
    assert (wrong.exit_code, 'did you mean "town"' in wrong.stderr) == (2, True)


def test_a_set_narrows_balance(tmp_path):
    data = read_json(ROOT / "cards/deck.json")
    for card in data["cards"][:30]:
        card["sets"] = ["core"]
    write(tmp_path, "cards/deck.json", json.dumps(data))
    report = json.loads(run(tmp_path, "balance", "--set", "core", "--matches", 5, "--json").stdout)
    assert {card["id"] for card in report["cards"]} == {card["id"] for card in data["cards"][:30]}


def test_collector_numbers_never_change_and_are_never_given_twice(released):
    assert run(released, "build", "--check").exit_code == 0
    schema = read_json(ROOT / "schemas/edition.schema.json")
    jsonschema.validate(read_json(released / "editions/First.json"), schema)
    write_witch(released, "auk", "Guaranteed.")
    amend(released, "wren", rating=2)
    assert stamps(released) == {"auk": (None, None), "heron": ("First", 1), "wren": (None, 2)}
    amend(released, "wren", status="withdrawn")
    run(released, "release", "Second")
    assert stamps(released) == {"auk": ("Second", 3), "heron": ("Second", 1)}


def test_an_edition_stays_checkable_after_the_rubric_and_her_claims_change(released):
    frozen, file = page(released, "edition-First.html"), snapshot(released / "editions")
    write(
        released, "rubric.yaml", "hedged_percent: 10\nsignals: {urgency: {weight: 13}}\nper_dollar: {GBP: 2}"
    )
    write_witch(released, "wren", "Act now!", "Guaranteed.")
    assert run(released, "build").exit_code == 0
    assert "weight 13" in page(released) and 'href="e-first_wren.html"' in page(released)
    assert page(released, "edition-First.html").replace(" <b>This card has changed since.</b>", "") == frozen
    assert page(released, "edition-First.html") != frozen
    assert snapshot(released / "editions") == file


def test_an_edition_follows_todays_masks_corrections_and_withdrawals(released):
    amend(released, "wren", redact=["Mabel"], corrections=[{"date": "2026-05-01", "text": "We erred."}])
    amend(released, "heron", status="withdrawn")
    assert run(released, "build").exit_code == 0
    old = page(released, "edition-First.html")
    assert "[name] paid" in old and "We erred." in old and "has been withdrawn" in old
    assert "Mabel" not in published(released) and "says your results" not in published(released)
    settle(released, publish_quotations="false")
    run(released, "build")
    assert "paid just" not in published(released)
    assert "[claim 2, not quoted]" in page(released, "edition-First.html")


def test_an_edition_marks_a_claim_that_was_retracted_later(released):
    write_witch(released, "wren", "Act now!", claim("Mabel paid just £120.", status="retracted"))
    run(released, "build")
    before, _ = page(released, "edition-First.html").split("This claim has since been retracted.")
    assert "Mabel paid" in before.rpartition("<tr>")[2]


def test_the_card_of_a_deleted_witch_still_leads_to_her_arithmetic(released, monkeypatch):
    monkeypatch.setattr("pipeline.render.site.volumes.MOST_ON_ONE_PAGE", 0)
    (released / "claims/wren.yaml").unlink()
    assert "claims/wren.yaml has gone" in run(released, "build").stderr
    assert 'href="e-first_wren.html"' in page(released).partition('<article id="wren"')[2]
    assert 'id="wren"><a href="e-first_wren.html"' in page(released, "edition-First.html")
    assert "Act now" in page(released, "edition-First_001.html")


def test_errata_and_replacement_cards(released):
    assert "No face has changed" in run(released, "print", "--since", "first").stdout
    write_witch(released, "auk", "Guaranteed.")
    amend(released, "wren", rating=2, corrections=[{"date": "2026-05-01", "text": "#We *erred*."}])
    assert "Witchcraft 75 → 20" in run(released, "diff", "First").stdout
    run(released, "print", "--since", "First")
    assert "REVISED · NO. 2" in pdf_text(released / "out/print-and-play.pdf")
    run(released, "release", "Second")
    run(released, "print", "--since", "First")
    cards = pdf_text(released / "out/print-and-play.pdf")
    assert "SECOND · NO. 2" in cards and "AUK" in cards and "HERON" not in cards
    amend(released, "heron", status="withdrawn")
    assert run(released, "diff", "First", "--format", "pdf").exit_code == 0
    sheet = pdf_text(released / "out/errata-First.pdf")
    for words in ("NO. 1 HERON TAKE THIS CARD OUT", "Witchcraft 75 → 20", "#We *erred*.", "AUK A NEW CARD"):
        assert words in sheet


@pytest.mark.parametrize(
    ("name", "code"), [("first", 1), ("Priya", 1), ("../up", 2), ("x" * 13, 2), ("HEAD", 2)]
)
def test_a_release_that_is_refused_changes_nothing(released, name, code):
    before = snapshot(released / "editions") | snapshot(released / "cards")
    assert run(released, "release", name).exit_code == code
    assert snapshot(released / "editions") | snapshot(released / "cards") == before


@pytest.mark.parametrize(
    ("old", "new"), [('"witchcraft": 75', '"witchcraft": 76'), ('"cards": [', "<<<<<<<")]
)
def test_an_edition_that_was_altered_is_an_error(released, old, new):
    path = released / "editions/First.json"
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")
    assert "editions/First.json:1:1: error: this file is damaged" in run(released, "check").stderr


def test_two_branches_that_gave_out_one_number_are_caught(released, tmp_path_factory):
    other = tmp_path_factory.mktemp("branch")
    write_witch(other, "auk", "Guaranteed.")
    run(other, "release", "Other")
    shutil.copy(other / "editions/Other.json", released / "editions")
    assert "disagree about collector number 1" in run(released, "check").stderr
