import pytest

from pipeline.deck.privacy.contacts import contact_details
from pipeline.score.passages import PageText
from tests.support import claim, read_json, run, snapshot, write, write_witch

PAGE = """Welcome!
She said: “It cures gout, it’s true.” RESULTS
   GUARANTEED. Just $39.99, or $1,200 for two. It is impossible... I can't lie.Cafe\u0301 open.
"""
SOURCES = {"shop": {"snapshot": "sources/shop.txt", "captured": "2026-03-01"}}


@pytest.mark.parametrize(
    "quotation",
    [
        'She said: "It cures gout, it\'s true."',
        "Results guaranteed.",
        "It cures gout … Just $39.99",
        "… cures gout [...] for two.",
        "It is impossible… I can’t lie.",
        "Café open.",
    ],
)
def test_case_spacing_quote_marks_and_cuts_are_forgiven(quotation):
    assert PageText(PAGE).find(quotation)


@pytest.mark.parametrize(
    "quotation",
    ["It cures flu", "Just $39", "or $1", "200 for two", "possible", "I can", "for two … cures gout", "[…]"],
)
def test_other_words_part_of_a_word_or_another_order_are_not(quotation):
    assert not PageText(PAGE).find(quotation)


def test_check_fails_a_verified_claim_that_is_not_in_its_snapshot(deck):
    write(deck, "sources/shop.txt", PAGE)
    wrong = "It cures all gout, it's true."
    claims = claim(wrong, source="Shop"), claim("Nowhere.", source="shop", status="draft")
    path = write_witch(deck, "owl", *claims, sources=SOURCES)
    result = run(deck, "check")
    line = next(n for n, text in enumerate(path.read_text().splitlines(), 1) if wrong in text)
    [error] = result.stderr.splitlines()
    assert result.exit_code == 1
    assert error.startswith(f"claims/owl.yaml:{line}:12: error: these words are not in sources/shop.txt")
    assert "on line 2" in error
    assert "It cures gout, it’s true" in error


def test_the_page_marks_what_was_matched_and_never_says_who_verified(deck):
    write(deck, "sources/shop.txt", PAGE)
    claims = (
        claim("Results guaranteed.", source="shop", verified_by="Quenby", verified_on="2026-03-02"),
        claim("Only 3 places left.", source="shop", transcribed="video", testimonial=True),
    )
    write_witch(deck, "owl", *claims, sources=SOURCES)
    assert run(deck, "build").exit_code == 0
    page = (deck / "out/site/arithmetic.html").read_text(encoding="utf-8")
    assert "shop, captured 2026-03-01, matched to its source" in page
    assert "shop, captured 2026-03-01, transcribed from video, a testimonial" in page
    assert not any(
        b"Quenby" in data for folder in ("cards", "out") for data in snapshot(deck / folder).values()
    )
    assert read_json(deck / "cards/arithmetic/owl.json")["ledger"]["pressure"][0]["source"]["in_snapshot"]
    (deck / "sources/shop.txt").unlink()
    assert "there is no file" in run(deck, "build").stderr
    assert "matched to its" not in (deck / "out/site/arithmetic.html").read_text(encoding="utf-8")


LONG = "The kettle sings whenever the moon is full."


@pytest.mark.parametrize(
    ("claims", "warning"),
    [
        ([LONG, LONG.replace("sings", "rings")], "nearly the same"),
        (["Results guaranteed.", "Results guaranteed!"], "nearly the same"),
        ([LONG, f"{LONG} The cat leaves the room."], "also part of"),
        ([claim("Results guaranteed.", signals=["certainty"])], "no longer does anything"),
        ([claim("Just $39.", price={"amount": 39, "currency": "USD"})], "no longer does anything"),
        ([claim("It cures gout.", hedged=False)], "no longer does anything"),
        (["Just $39. Write to owl@example.org."], None),  # It is masked.
        (["Just $39, at 12 Mill Lane."], "a street address"),
        ([claim("Just $39.", note="Ring 020 7946 0018.")], "a phone number"),
        ([LONG, LONG.upper(), "It cures gout.", "Only 3 places left."], None),
        (
            [
                claim("Hello.", signals=["certainty"], reject=["upsell"]),
                claim("Just $39.", price={"amount": 9}),
            ],
            None,
        ),
        ([claim("It cures gout.", hedged=True), claim("owl@example.org", status="draft")], None),
    ],
)
def test_check_warns_of_repeats_unused_annotations_and_contact_details(deck, claims, warning):
    write_witch(deck, "owl", *claims)
    result = run(deck, "check")
    assert result.exit_code == 0
    assert [warning in line for line in result.stderr.splitlines()] == ([True] if warning else [])


@pytest.mark.parametrize(
    "words",
    [
        "+27 71 555 0142",
        "(202) 555-0142",
        "555-0142",
        "07700900123",
        "owl (at) example.org",
        "https://example.org/a",
        "moonshop.example",
        "wa.me/12025550142",
        "12 Rookery Lane",
        "PO Box 77",
    ],
)
def test_contact_details_are_found_once_each(words):
    assert [found for _, found in contact_details(f"Reach me: {words}.", False)] == [words]


def test_sums_dates_and_run_on_sentences_are_not_contact_details():
    text = "Won $1 000 000 (or 25000000) by 2026-03-01, 1999-2024, 500-1000 cats.Come at 11:11."
    assert not list(contact_details(text, False))
    assert not list(contact_details("See example.org", True))
