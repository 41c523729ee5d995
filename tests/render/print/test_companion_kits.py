"""The companion games on paper."""

import pytest

from pipeline.render.print.imposition import tiles
from pipeline.render.print.sizes import PAPERS
from tests.render.measuring import Pdf
from tests.support import run, write


def printed(folder, game, *options):
    result = run(folder, "print", "--game", game, *options)
    assert (result.exit_code, result.stderr) == (0, "")
    return Pdf(folder / "out" / f"{game}.pdf")


def test_inquitch_has_its_cards_backs_board_and_rules(tmp_path):
    pdf = printed(tmp_path, "inquitch")
    assert [page for _, page in pdf.bookmarks(0)] == [0, 1, 2, 3, 5, 7, 9, 11]
    fronts = " ".join(pdf.text(page) for page in range(3, 7))
    for side in ("Witches", "Inquisitors"):
        kinds = ("Leader", "Trap", "Commoner", "Throne", "Sacred square")
        assert [fronts.count(f"{side} · {kind}") for kind in kinds] == [5, 5, 5, 1, 2]
    assert (pdf.text().count("GIRL?"), pdf.text().count("TOWNSMAN?")) == (16, 15)  # One is on the cover.
    board = " ".join(pdf.text(page) for page in range(11, len(pdf)))
    assert all(f"{file}{row}" in board for file in "abcde" for row in range(1, 8))
    assert "Oleg Akvan" in pdf.text(1)
    assert "Each leaves the game" in pdf.text(2)


def test_on_both_sides_each_back_is_behind_its_card_and_the_board_has_none(tmp_path):
    write(tmp_path, "deck.yaml", "paper: letter")
    pdf = printed(tmp_path, "inquitch", "--layout", "duplex", "--low-ink", "--size", "2.5x3.5in")
    starts = dict(pdf.bookmarks(0))
    assert pdf.size(0) == pytest.approx(PAPERS["letter"], abs=0.1)
    assert starts["The Witches"] % 2 == starts["The board"] % 2 == 0
    second = starts["The Witches"] + 2
    assert pdf.find(second, "HOLD A COVEN")[0] < 75 < 140 < pdf.find(second + 1, "THE THRONE")[0]
    assert "left blank" in pdf.text(starts["The board"] + 1)


@pytest.mark.parametrize(
    ("game", "layout", "pages"),
    [
        ("inquitch", "single", 72),
        ("inquitch", "gutterfold", 10),
        ("pacts", "single", 54),
        ("pacts", "duplex", 12),
    ],
)
def test_cards_alone(tmp_path, game, layout, pages):
    assert len(printed(tmp_path, game, "--layout", layout, "--cards-only")) == pages


@pytest.mark.parametrize("paper", PAPERS.values())
def test_tiles_hold_every_square_once_and_stay_on_the_paper(paper):
    slots = [slot for sheet in tiles(5, 7, paper, (65.5, 90.9)) for slot in sheet.slots]
    assert sorted(slot.card for slot in slots) == list(range(35))
    assert min(min(slot.x, paper[0] - slot.x) for slot in slots) >= 65.5 / 2 + 5
    assert min(min(slot.y, paper[1] - slot.y) for slot in slots) >= 90.9 / 2 + 10


@pytest.mark.parametrize("options", [(), ("--paper", "letter", "--low-ink")])
def test_pacts_has_every_card_in_full_with_its_aids_and_a_warning_first(tmp_path, options):
    pdf = printed(tmp_path, "pacts", *options)
    assert [page for _, page in pdf.bookmarks(0)] == [0, 1, 3, 4, 7, 13, 15]
    assert pdf.find(1, "THIS GAME IS DARK")[1] < pdf.find(1, "WHAT IT IS ABOUT")[1]
    pack = " ".join(pdf.text(page) for page in range(7, 13))
    assert [pack.count(label) for label in ("DEED", "CHANGE", "COST", "JOKER", "…")] == [54, 54, 54, 2, 0]
    assert pack.count("5 Humanity now, and 5 more next round") == 9
    assert "A lasting change to the surroundings. COST 8 Humanity" in pack
    aids = pdf.text(13) + pdf.text(14)
    assert [aids.count(title) for title in ("YOU ARE OUT", "TOKENS", "WHAT YOU MAY DO")] == [5, 5, 5]
    assert pdf.text().count("Declaration of wizardry") == 5


def test_on_both_sides_character_sheets_have_blank_backs_and_the_pack_begins_a_sheet(tmp_path):
    pdf = printed(tmp_path, "pacts", "--layout", "duplex")
    starts = dict(pdf.bookmarks(0))
    first = starts["Form PA-3: Character sheets"]
    assert ["left blank" in pdf.text(first + n) for n in range(6)] == [False, True] * 3
    assert (first % 2, starts["The pack"]) == (0, first + 6)


def test_a_decks_options_are_refused(tmp_path):
    result = run(tmp_path, "print", "--game", "inquitch", "--arithmetic")
    assert (result.exit_code, "not for --game inquitch" in result.output) == (2, True)
