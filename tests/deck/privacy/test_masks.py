"""What is masked in a piece of text, and what is left alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.core.problems import Place, Problem
from pipeline.deck.privacy.mask import Mask, covered, moved
from pipeline.records.settings import Settings

NAMES = ["Luna Vale", "Ann", "Isa", "Zoë", "Ульяна", "王芳", "O'Brien"]
MASK = Mask(Settings(), NAMES, ["https://moonwell.xyz/offer"])


@pytest.mark.parametrize(
    "name",
    [
        *("luna vale", "LUNA\nVALE", "Luna-Vale", "LunaVale", "luna_vale", "𝓛𝓾𝓷𝓪 𝓥𝓪𝓵𝓮", "ʟᴜɴᴀ ᴠᴀʟᴇ", "ⒶⓃⓃ"),
        *("Lu\u200bna Vаlе", "A N N", "ZOE", "Zoe\u0308", "УЛЬЯНА", "王芳", "O’BRIEN", "🇦🇳🇳"),
    ],
)
def test_a_name_is_masked_however_it_is_written(name):
    assert MASK.text(f"Ask {name}'s clients.") == "Ask [name]'s clients."


def test_a_name_is_masked_inside_a_hashtag_and_among_many_others():
    crowded = Mask(Settings(), [*NAMES, *(f"Seller {n}" for n in range(100))])
    for mask in (MASK, crowded):
        assert mask.text("#lunavalehealing AnnHeals ann88 我是王芳老师") == (
            "#[name]healing [name]Heals [name]88 我是[name]老师"
        )


@pytest.mark.parametrize(
    "text",
    [
        "It is a lunar valentine, and you cannot plan an annual one.",
        "Was $1,997.50, now 39.99; Rs 1,50,000; €1 000 000; 497-1997 dollars; $197-497-1997; USD 1250-3750.",
        "From 2026-03-01 10:30 to 14.03.2026, or 14 03 2026, in 2024 2025 2026. Pay 39 (2026-03-01).",
        "14/03/2026, 24/7/365, 120/80 140/90, 528/639/741 Hz, 1500 - 2000, Rs 1500/2500, 2024 - 2025.",
        "In 30 - 60 - 90 - 120 days, 1000000000cfu for 5000000 followers. It is #annual.",
        "01.03.2026-14.03.2026 at 19.99 29.99 39.99. It works.Net profit, 3.50/month.",
    ],
)
def test_other_words_prices_and_dates_are_left_alone(text):
    assert MASK.quotation(text) == text


@pytest.mark.parametrize(
    ("words", "mask"),
    [
        ("ann@moon.example", "[e-mail]"),
        ("ｈｉ＠ｍｏｏｎ．ｃｏｍ", "[e-mail]"),
        ("+44 20 7946 0958", "[phone]"),
        ("(555) 010-2026", "[phone]"),
        *((number, "[phone]") for number in ("07700/900123", "202 - 555 - 0143", "202-555-0143x12")),
        *((number, "[phone]") for number in ("(202) 555 – 0143", "202/555/0143", "202·555·0143 ext. 12")),
        ("06.12.34.56.78", "[phone]"),
        ("https://example.org/a?b=1", "[web address]"),
        ("Moonwell.XYZ/buy", "[web address]"),
    ],
)
def test_contact_details_are_masked_beside_a_price(words, mask):
    assert MASK.quotation(f"Pay $39 to {words} $5 more.") == f"Pay $39 to {mask} $5 more."


@given(st.lists(st.sampled_from(["Luna Vale", "𝐀𝐧𝐧", "a@b.com", "cures", "now"]), min_size=1), st.data())
def test_a_highlight_keeps_its_words(words, data):
    first = data.draw(st.integers(0, len(words) - 1))
    chosen = " ".join(words[first : data.draw(st.integers(first + 1, len(words)))])
    text, start = " ".join(words), len(" ".join([*words[:first], ""]))
    covers = MASK.covers(text, is_quotation=True)
    span = moved((start, start + len(chosen)), covers)
    assert covered(text, covers)[slice(*span)] == MASK.quotation(chosen)


def test_a_highlight_that_ends_inside_a_name_takes_in_the_whole_mask():
    assert moved((0, 8), MASK.covers("Ask Luna Vale now", is_quotation=True)) == (0, len("Ask [name]"))


def test_a_message_keeps_no_half_of_a_name():
    problem = Problem(Place("claims/a.yaml"), "this is nearly “Thanks to Luna Va…”")
    assert MASK.problem(problem).message == "this is nearly “Thanks to [name]…”"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Tel.2025550143 or WhatsApp2025550143today", "Tel.[phone] or WhatsApp[phone]today"),
        ("202.555.0143,2025550144", "[phone],[phone]"),
        ("Call us on 987 654 321, not 987 654 321", "Call us on [phone], not 987 654 321"),
        ("Lunas #teamluna @luna_heals lunar", "[name]s #team[name] @[name]_heals lunar"),
        ("**Lu**na and Pri-\nya", "**[name] and [name]"),
    ],
)
def test_what_is_glued_or_broken_is_masked_too(text, shown):
    assert Mask(Settings(), ["Luna", "Priya"]).quotation(text) == shown


def test_a_message_keeps_no_surname_at_the_start_of_a_passage_and_no_name_in_a_path():
    problem = MASK.problem(Problem(Place("claims/Luna Vale notes.txt"), "the nearest is “Vale cured me”"))
    assert (problem.place.file, problem.message) == (
        "claims/[name] notes.txt",
        "the nearest is “[name] cured me”",
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        *((f"202{mark}555{mark}0143", "[phone]") for mark in ("~", "|", "_", "+", ",", "\n", "  -  ")),
        ("[202] 555-0143, 1-800-MOONLIT or 800-555-MOON", "[phone], [phone] or [phone]"),
        ("My number is 91234567. Viber 612 345 678.", "My number is [phone]. Viber [phone]."),
        ("Call 0803 555 0143 naira only", "Call [phone] naira only"),
        ("spells @ gmail.com, spells@gmail .com or spells@yahoo", "[e-mail], [e-mail] or [e-mail]"),
        ("spells at gmail dot com or o'spell [at] moon [dot] org", "[e-mail] or [e-mail]"),
        ("See love-spells dot com", "See [web address]"),
    ],
)
def test_contact_details_are_masked_however_they_are_disguised(text, shown):
    assert MASK.quotation(text) == shown


@pytest.mark.parametrize(
    "text",
    ["Angel numbers 111|222|333", "1500~2000 people", "Meet @ 5.30", "The dot com boom", "100,000,000 sold"],
)
def test_what_only_resembles_a_disguise_is_left_alone(text):
    assert MASK.quotation(text) == text
