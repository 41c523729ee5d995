"""Editors' words print as typed, or the editor is told why not."""

import pytest

from pipeline.core.bundled import TEMPLATES
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from pipeline.render.print import print_and_play
from pipeline.render.print.design import read_sources
from pipeline.render.print.typesetter import typesetting
from tests.render.decks import claim, witch
from tests.render.fonts import font_with

AWKWARD = [
    "#1 $5 *a* _b_",
    "<b>&amp;</b> &",
    "007",
    "None",
    '#read("x") \\ //',
    "ÉLÈNE ŁÓDŹ",
    "ВЕДЬМА",
    "a--b...~@c",
]


def test_text_prints_as_typed(deck):
    for number, text in enumerate(AWKWARD):
        deck.add(f"w{number}", witch(text, epithet=text, power={"name": text, "family": "ward"}))
    pdf = deck.print("--cards-only", "--layout", "single")
    assert [pdf.text(page).count(text) for page, text in enumerate(AWKWARD)] == [3] * len(AWKWARD)


def test_every_power_fits_whole_at_a_legible_size(deck):
    powers = [{"family": name, **family.example} for name, family in FAMILIES.items()]
    powers += [{"family": "risk", "wager": name} for name in WAGERS]
    powers += [{"family": "trap", "snare": name} for name in SNARES]
    for number, power in enumerate(powers):
        deck.add(f"w{number:02}", witch(power={"name": "A POWER", **power}))
    pdf = deck.print("--cards-only", "--layout", "single")
    for page, card in enumerate(deck.load().card_set.cards):
        assert card.power.text in pdf.text(page)
        assert min(pdf.font_sizes(page)) == 6.5


def test_every_family_and_affinity_has_its_own_glyph(deck):
    names = [*FAMILIES, "pressure", "greed", "delusion", "danger", "no such glyph"]
    source = (
        '#import "glyphs.typ": glyph\n#for name in json("data.json").names { page(glyph(name, 1cm, black)) }'
    )
    with typesetting(read_sources(deck.root)) as typesetter:
        typesetter.add("each.typ", source.encode())
        assert len(set(typesetter.pages("each.typ", {"names": names}, "svg"))) == len(names)


def test_long_text_shrinks_and_stays_whole_and_inside_the_card(deck):
    name, epithet = (
        "THE RIGHT REVEREND MOTHER OF INVENTION",
        "Results Pending, Invoice Enclosed, No Refunds After Dusk",
    )
    deck.add("long", witch(name, epithet=epithet))
    pdf = deck.print("--cards-only", "--layout", "single")
    assert name in pdf.text() and epithet in pdf.text()
    text = pdf.document[0].get_textpage()
    assert max(text.get_charbox(n)[2] for n in range(text.count_chars())) < (3.175 + 60) / 25.4 * 72


@pytest.mark.parametrize("most_at_once", [630, 1])
def test_all_text_that_cannot_fit_is_reported_with_witch_field_and_fix(deck, monkeypatch, most_at_once):
    monkeypatch.setattr(print_and_play, "MOST_AT_ONCE", most_at_once)
    deck.add("a", witch("VESPER", epithet="Very " * 40))
    deck.add("b", witch("W" * 39))
    deck.add("c", witch("MOTH", power={"name": "LONG " * 30, "family": "ward"}))
    first, second, third = deck.run("print", "--cards-only", status=1).stderr.splitlines()
    assert (
        first.startswith("claims/a.yaml:2:10: error: the epithet of VESPER does not fit")
        and "shorten" in first
    )
    assert second.startswith("claims/b.yaml:1:7: error: the name of WWW")
    assert third.startswith("claims/c.yaml:6:9: error: the power's name of MOTH")
    assert not (deck.root / "out").exists()


def test_the_length_that_the_error_suggests_does_fit(deck):
    epithet = "Results Pending and Invoice Enclosed " * 5
    deck.add("a", witch(epithet=epithet))
    room = int(deck.run("print", "--cards-only", status=1).stderr.split()[-2])
    deck.add("a", witch(epithet=epithet[:room]))
    assert room > 60 and epithet[:room].strip() in deck.print("--cards-only").text()


def test_a_letter_that_no_font_has_is_an_error_until_the_deck_brings_a_font(deck):
    deck.add("a", witch("VESPER", epithet="Sees 🔮 Clearly"))
    message = deck.run("print", "--cards-only", status=1).stderr
    assert message.startswith('claims/a.yaml:2:10: error: the epithet of VESPER holds "🔮" (U+1F52E)')
    assert "fonts/" in message
    deck.write("fonts/own.otf", font_with("🔮"))
    assert "🔮" in deck.print("--cards-only").text()


def test_a_damaged_font_is_a_warning(deck):
    deck.add("a", witch())
    deck.write("fonts/broken.ttf", b"not a font")
    assert deck.run("print", "--cards-only").stderr.startswith("fonts/broken.ttf:1:1: warning:")


def test_a_card_says_where_her_arithmetic_is_and_whether_she_is_fictional(deck):
    deck.add("real", witch(claims=[claim(source="https://example.org/shop")]))
    deck.add("x" * 90, witch("LONG"))
    pdf = deck.print("--cards-only", "--layout", "single")
    assert "Form SH-3, file real" in pdf.text(0) and "FICTIONAL" not in pdf.text(0)
    assert "Arithmetic: Form SH-3" in pdf.text(1) and "FICTIONAL" in pdf.text(1)
    deck.write("deck.yaml", "arithmetic_url: https://example.org/sums.html")
    assert "example.org/w-real.html" in deck.print("--cards-only").text()
    deck.write("deck.yaml", f"arithmetic_url: https://example.org/{'long/' * 30}")
    assert 'deck.yaml:1:1: error: "arithmetic_url"' in deck.run("print", "--cards-only", status=1).stderr


def test_a_decks_template_replaces_the_built_in_one(deck):
    deck.add("a", witch())
    theme = (TEMPLATES / "press" / "theme.typ").read_text(encoding="utf-8")
    deck.write("templates/press/theme.typ", theme.replace("Dept. of Settled Disputes", "Other Office"))
    assert "OTHER OFFICE" in deck.print("--cards-only").text()


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("#undefined-thing", "unknown variable"),
        ('#import "@preview/cetz:0.3.0"', "packages are not used"),
        ('#read("/claims/a.yaml")', "file not found"),
    ],
)
def test_a_faulty_template_is_reported_at_its_line(deck, line, said):
    deck.add("a", witch(private="her real name"))
    deck.write("templates/press/face.typ", f"#let face(card, stock) = none\n{line}\n")
    message = deck.run("print", "--cards-only", status=1).stderr
    assert message.startswith("templates/press/face.typ:2:") and said in message
    assert "witchpress-" not in message
