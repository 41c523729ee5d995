"""Drafts, withdrawals, corrections, the reply, and the checks that protect a seller."""

from pathlib import Path

import jsonschema
import pytest

from tests.deck.outputs import amend, ledger, page, pdf_text, published, settle
from tests.support import claim, read_json, run, write_witch

SCHEMAS = Path(__file__).resolve().parents[2] / "schemas"
CORRECTIONS = [
    {"date": "2026-05-02", "text": "We misquoted Priya."},
    {"date": "2026-04-01", "text": "The <b>price</b> was wrong."},
]


def test_corrections_retractions_and_the_reply_stand_with_her_arithmetic(deck):
    retracted = claim("Cures gout overnight.", status="retracted", retraction="Luna Vale never said it.")
    reply = {"date": "2026-05-03", "text": "Unfair! Write to me@moon.example."}
    amend(deck, "heron", retracted, claim("Later.", status="draft"), corrections=CORRECTIONS, reply=reply)
    settle(deck, contact="desk@cards.example")
    assert run(deck, "build").exit_code == run(deck, "print", "--arithmetic").exit_code == 0
    for output in (page(deck), pdf_text(deck / "out/arithmetic.pdf"), run(deck, "explain", "heron").output):
        assert output.index("Correction, 2026-04-01") < output.index("We misquoted [name].")
        for words in (
            "[name] never said it.",
            "Unfair! Write to [e-mail].",
            "desk@cards.example",
            "and not the person who made them",
            "Claims reviewed: 4 of the 5 on file.",
            "This 0 means only that",
        ):
            assert words in output
        assert "gout" not in output
    assert "<b>price" not in page(deck)
    jsonschema.validate(ledger(deck, "heron"), read_json(SCHEMAS / "ledger.schema.json"))
    jsonschema.validate(read_json(deck / "claims/heron.yaml"), read_json(SCHEMAS / "witch.schema.json"))
    assert not ledger(deck, "wren").keys() & {"corrections", "retractions", "reply", "quotations_withheld"}


def test_a_draft_is_in_no_output_but_can_be_explained(deck):
    run(deck, "build")
    amend(deck, "heron", status="draft")
    write_witch(deck, "empty", status="draft")
    assert run(deck, "build").stderr == ""
    assert "heron" not in published(deck).lower()
    explained = run(deck, "explain", "heron")
    assert "PRESSURE" in explained.stdout and "she is a draft" in explained.stderr


def test_a_withdrawn_witch_leaves_a_notice_where_her_card_points(deck, monkeypatch):
    monkeypatch.setattr(
        "pipeline.render.site.volumes.MOST_ON_ONE_PAGE", 0
    )  # Even when the arithmetic is in parts.
    run(deck, "build")
    amend(deck, "heron", status="withdrawn", corrections=CORRECTIONS)
    run(deck, "build")
    notice = page(deck).partition('<article id="heron"')[2]
    assert "has been withdrawn" in notice and "We misquoted [name]." in notice
    assert "3 places left" not in published(deck)
    assert [card["id"] for card in read_json(deck / "cards/deck.json")["cards"]] == ["wren"]


@pytest.mark.parametrize(
    ("needs", "backing", "passes"),
    [
        ("", {}, True),
        ("note", {}, False),
        ("note", {"note": "Said of chemotherapy."}, True),
        ("second_verifier", {"verified_by": "AB", "seconded_by": "a.b."}, False),
        ("second_verifier", {"verified_by": "AB", "seconded_by": "CD"}, True),
        ("either", {}, False),
        ("either", {"verified_by": "AB", "seconded_by": "CD"}, True),
        ("note, second_verifier", {"note": "Said of chemotherapy."}, False),
    ],
)
def test_the_heaviest_charge_can_need_backing(deck, needs, backing, passes):
    charge = claim("Leave it on the fridge.", source="example.org/a", signals=["discourages_care"], **backing)
    write_witch(deck, "wren", charge)
    settle(deck, discourages_care_needs=needs)
    result = run(deck, "build", "--check")
    assert ("wants backed up" not in result.stderr) == passes


def test_a_retraction_on_a_claim_that_still_counts_is_an_error(deck):
    amend(deck, "wren", claim("Guaranteed.", retraction="She never said it."))
    assert "error: this claim still counts" in run(deck, "check").stderr


def test_check_warns_of_a_shared_codename_or_domain_but_not_of_a_marketplace(deck):
    amend(deck, "heron", claim("Hello.", source="https://www.etsy.com/shop/a"))
    sources = ("http://WWW.moonwell.example/b", "https://www.etsy.com/shop/b")
    write_witch(
        deck, "wren", *(claim(f"Act now! {n}", source=at) for n, at in enumerate(sources)), name="Heron"
    )
    name, domain = run(deck, "check").stderr.splitlines()
    assert "claims/heron.yaml has the same codename" in name
    assert "claims/heron.yaml has a source on the same domain" in domain
