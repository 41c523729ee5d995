"""A newer copy of a fictional seller's page shows which claims have left it."""

import json
from datetime import date

import pytest

from pipeline.desk.witch_file import WitchFile
from tests.deck.outputs import ledger, published
from tests.support import claim, run, snapshot, write, write_witch

ABOUT = "I have kept this little shop by the river for many years, and I pack every jar by hand.\n" * 3
OLD = (
    f"{ABOUT}Results are guaranteed.\nOnly 3 places left.\nIt cures gout.\nYour ex will call in nine days.\n"
)
NEW = f"{ABOUT}RESULTS are  guaranteed!\nOnly 5 places left.\nWe do not say that it cures gout.\nJust $39.\n"


@pytest.fixture
def deck(tmp_path):
    write(tmp_path, "sources/a.txt", OLD)
    write(tmp_path, "sources/b.txt", "Act now!")
    claims = [claim(text, source="page") for text in OLD.splitlines()[3:]]
    claims += [
        claim("Act now!", source="shop"),
        claim("It cures asthma.", source="page", transcribed="video"),
    ]
    sources = {"page": {"snapshot": "sources/a.txt"}, "shop": {"snapshot": "sources/b.txt"}}
    write_witch(tmp_path, "heron", *claims, sources=sources)
    return tmp_path


def recheck(deck, text, *options, keys=""):
    return run(deck, "recheck", "heron", write(deck, "new.txt", text), "--no-suggest", *options, input=keys)


def claims(deck):
    return WitchFile.read(deck, deck / "claims/heron.yaml").witch.claims


def test_each_claim_of_that_page_is_there_reworded_or_gone(deck):
    before = snapshot(deck / "claims") | snapshot(deck / "sources")
    assert json.loads(recheck(deck, NEW, "--json").stdout) == {
        "sources": ["page"],
        "there": ["Results are guaranteed."],
        "reworded": [
            {"was": "Only 3 places left.", "now": "Only 5 places left."},
            {"was": "It cures gout.", "now": "We do not say that it cures gout."},
        ],
        "gone": ["Your ex will call in nine days."],
        "new": ["Just $39."],
    }
    assert snapshot(deck / "claims") | snapshot(deck / "sources") == before


def test_a_kept_claim_counts_and_is_marked_until_it_comes_back(deck):
    run(deck, "build")
    before = ledger(deck, "heron")["attributes"]
    assert "Kept 1 claim as no longer on her page, and retracted 1" in recheck(deck, NEW, keys="srk").stdout
    assert [c.status for c in claims(deck)[1:4]] == ["verified", "retracted", "verified"]
    assert [c.text for c in claims(deck) if c.status == "draft"] == ["Only 5 places left.", "Just $39."]
    assert run(deck, "build").stderr == ""
    after = ledger(deck, "heron")["attributes"]
    assert after["danger"] < before["danger"] and "Your ex will call" in published(deck)
    assert f"no longer on her page on {date.today()}" in run(deck, "explain", "heron").stdout
    assert f"no longer on her page on {date.today()}" in published(deck)
    assert "Undecided, and so still counted with no mark: 1 claim" in recheck(deck, NEW).stdout
    recheck(deck, OLD)
    assert not any(each.gone_on for each in claims(deck))


def test_a_page_that_is_like_none_retracts_nothing_unless_its_source_is_named(deck):
    result = recheck(deck, "This page was not found.", "--retract")
    assert (result.exit_code, "say which: page, shop" in result.stderr) == (2, True)
    recheck(deck, "This page was not found.", "--retract", "--source", "shop")
    assert [each.text for each in claims(deck) if each.status == "retracted"] == ["Act now!"]


def test_import_notices_that_a_page_has_lost_claims(deck):
    assert "has lost 3 verified claims" in run(deck, "import", "heron", "--no-suggest", input=NEW).stdout
    assert "has lost" not in run(deck, "import", "heron", "--no-suggest", input="A course, for $99.").stdout


def test_retract_takes_the_claims_that_were_kept_before(deck):
    recheck(deck, NEW, "--keep")
    assert "retracted 3" in recheck(deck, NEW, "--retract").stdout
    assert [(c.status, c.gone_on) for c in claims(deck)[1:4]] == [("retracted", None)] * 3


def test_a_cut_does_not_stretch_to_another_offers_price(tmp_path):
    write(tmp_path, "sources/a.txt", f"{ABOUT}Level 2\n150 €\nLevel 3\n250 €\n")
    claims = claim("Level 2 … 150 €", source="page"), claim("by hand … Level 3", source="page")
    write_witch(tmp_path, "heron", *claims, sources={"page": {"snapshot": "sources/a.txt"}})
    found = json.loads(recheck(tmp_path, f"{ABOUT}Level 2\n190 €\nLevel 3\n150 €\n", "--json").stdout)
    assert found["there"] == ["by hand … Level 3"]
    assert found["reworded"] == [{"was": "Level 2 … 150 €", "now": "Level 2 … 190 €"}]
