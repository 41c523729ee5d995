"""A change lands on the claim that the page showed, or nowhere."""

import pytest

from pipeline.desk.studio.identity import claim_keys
from tests.desk.studio.kit import OWN, owl
from tests.support import claim, write_witch

A, B = (claim(text, status="draft") for text in ("It cures gout.", "Just $39."))
B_ELSEWHERE, B_NOTED = B | {"source": "https://shop.example/"}, B | {"note": "Twin"}


def send(client, **fields):
    return client.post("/witches/owl", data={"revision": "old", **fields}, headers=OWN).status_code


@pytest.mark.parametrize(
    ("seen", "meant", "now", "lands_on"),
    [
        ([A, B], 1, [B], 0),
        ([B], 0, [A, B_ELSEWHERE, B], 2),
        ([B, B_NOTED], 1, [B_NOTED, A, B], 0),
        ([B, B], 1, [A, B, B], 2),
        ([A, B], 1, [A, B_ELSEWHERE], None),
        ([A, B], 1, [A, B | {"text": "Just $93."}], None),
        ([A, B], 1, [A, B | {"status": "dismissed"}], None),
        ([B, B_NOTED], 1, [B], None),
        ([B], 0, [B_NOTED, B], None),
    ],
)
def test_a_verdict_from_an_out_of_date_page(client, deck, seen, meant, now, lands_on):
    write_witch(deck, "owl", *seen)
    key = claim_keys(owl(deck).witch)[meant]
    write_witch(deck, "owl", *now)
    status = send(client, do="status", claim=key, seen="draft", status="verified")
    verified = [n for n, each in enumerate(owl(deck).witch.claims) if each.status == "verified"]
    assert (status == 200, verified) == ((False, []) if lands_on is None else (True, [lands_on]))


def test_one_field_is_saved_without_touching_another_that_changed_elsewhere(client, deck):
    write_witch(deck, "owl", B)
    field = {"do": "amend", "claim": claim_keys(owl(deck).witch)[0], "was": ""}
    write_witch(deck, "owl", A, B_NOTED)
    assert send(client, **field, only="amount", amount="12") == 200
    assert send(client, **field, only="note", note="Mine") == 409
    assert send(client, **field | {"claim": 1}, only="currency", currency="EUR") == 409
    saved = owl(deck).witch.claims[1]
    assert (saved.note, saved.price.amount, saved.price.currency) == ("Twin", 12, None)


def test_dismissing_drafts_spares_one_that_came_since(client, deck):
    write_witch(deck, "owl", A, B)
    keys = " ".join(claim_keys(owl(deck).witch))
    write_witch(deck, "owl", claim("New.", status="draft"), B)
    assert send(client, do="dismiss-drafts", claims=keys) == 200
    assert [each.status for each in owl(deck).witch.claims] == ["draft", "dismissed"]
