"""The whole kit: what is in it, and that its examples are the published ones."""

import re

import pytest

from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from tests.render.decks import witch
from tests.render.measuring import Pdf


@pytest.fixture(scope="module")
def kit(eleven) -> Pdf:
    eleven.run("print")
    return Pdf(eleven.root / "out" / "print-and-play.pdf")


def test_every_part_and_witch_has_a_bookmark(kit):
    assert kit.bookmarks(1)[-11:] == [(f"NAME{number:02}", 5 + number // 9) for number in range(11)]
    assert kit.bookmarks(0) == [
        ("Cover", 0),
        ("Form SH-1: How to settle a dispute", 1),
        ("Form SH-2: Field guide to powers", 3),
        ("The Witches", 5),
        ("Omens and aids", 7),
        ("Backs", 9),
    ]


def test_the_cover_says_how_to_make_it_and_what_is_fictional(kit):
    for words in ("actual size", "63 × 88 mm", "fictional", "A match needs 18 Witches", "11 cards"):
        assert words in kit.text(0)


def test_a_small_deck_is_repeated_when_asked(eleven, tmp_path):
    eleven.run("print", "--copies", "-o", tmp_path / "twice.pdf")
    pdf = Pdf(tmp_path / "twice.pdf")
    assert "22 cards" in pdf.text(0) and "A match needs" not in pdf.text(0)
    assert "".join(map(pdf.text, range(5, 8))).count("NAME07") == 2


def test_the_examples_are_the_published_ones(kit):
    rules = kit.text(1) + kit.text(2)
    for words in (
        "Pressure 74 49 FRACTAL",
        "Greed 46 23 FRACTAL",
        "Delusion 71 90 SIRIUS",
        "FRACTAL wins 2–1",
        "The 4 Danger sisters gain 15 Pressure, Greed and Delusion",
        "The 3 Greed sisters gain 10",
        "The 2 Delusion sisters gain 5",
        "+5 +10 +15 +20 +20",
    ):
        assert words in rules


def test_the_field_guide_has_every_power_wager_and_snare(kit):
    assert all(family.title in kit.text(3) for family in FAMILIES.values())
    assert all(wager.title in kit.text(4) for wager in WAGERS.values())
    assert all(f"{snare.title} {snare.summary}" in kit.text(4) for snare in SNARES.values())


def test_omens_and_aids_are_true_cards_for_two_players(kit):
    assert [len(kit.cards(page, 63, 88)) for page in (7, 8)] == [9, 9]
    assert all(omen in kit.text(7) for omen in ("THE SILENCE", "THE ECLIPSE", "THE VEIL"))
    assert kit.text(7).count("By order of the Silence") == 5
    assert [kit.text(8).count(aid) for aid in ("EACH FIGHT", "ORDER OF POWERS", "POINTS", "MY BONUSES")] == [
        2
    ] * 4
    assert min(kit.font_sizes(7) | kit.font_sizes(8)) >= 6.5


def test_it_is_vector_with_every_font_embedded(kit):
    assert not re.search(rb"/Subtype ?/Image", kit.data)
    assert len(re.findall(rb"/Type ?/FontDescriptor", kit.data)) == kit.data.count(b"/FontFile") > 0


def test_the_same_deck_elsewhere_gives_the_same_bytes(kit, eleven, deck):
    for path in (eleven.root / "claims").iterdir():
        deck.write(f"claims/{path.name}", path.read_bytes())
    assert deck.print().data == kit.data
    assert b"CreationDate" not in kit.data


def test_on_letter_in_duplex_every_part_begins_a_sheet(eleven):
    pdf = eleven.print("--layout", "duplex", "--paper", "letter", "--flip", "short")
    assert [page for _, page in pdf.bookmarks(0)] == [0, 2, 4, 6, 10]
    assert len(pdf) == 14 and "short edge" in pdf.text(0)
    assert {tuple(map(round, pdf.size(page))) for page in range(14)} == {(216, 279)}


def test_a_print_shop_gets_every_card_with_its_back_and_no_leaflet(deck):
    deck.add("a", witch())
    pdf = deck.print("--layout", "single")
    assert len(pdf) == 2 * (1 + 18)
    assert len({pdf.size(page) for page in range(len(pdf))}) == 1


def test_an_awkward_title_and_a_lone_witch_still_make_a_cover(deck):
    deck.add("a", witch(private="Her Real Name"))
    deck.write("deck.yaml", 'title: "#1 <b> & 🔮"')
    text = deck.print().text()
    assert "#1 <B> & [CRYSTAL BALL]" in text and "Her Real Name" not in text
    deck.write("deck.yaml", f"title: {'W' * 200}")
    assert "error: the title does not fit" in deck.run("print", status=1).stderr


def test_an_empty_deck_is_an_error(deck):
    assert "there are no cards" in deck.run("print", status=1).stderr
