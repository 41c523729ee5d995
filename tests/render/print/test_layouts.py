"""Sizes, margins, and fronts against backs, measured on the printed file."""

import pypdfium2
import pytest
from PIL import ImageStat
from pytest import approx

from pipeline.render.print import print_and_play
from tests.render.decks import witch
from tests.render.measuring import MM, centre, cut, difference

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
SIZES = {"63x88mm": (63, 88), "2.5x3.5in": (63.5, 88.9)}
every_stock = pytest.mark.parametrize(
    ("paper", "size"), [(paper, size) for paper in PAPERS for size in SIZES]
)


@every_stock
def test_nine_true_cards_a_page_in_order(eleven, paper, size):
    pdf = eleven.print("--cards-only", "--paper", paper, "--size", size)
    assert [pdf.size(page) for page in range(len(pdf))] == [approx(PAPERS[paper], abs=0.01)] * 2
    boxes = [(page, box) for page in (0, 1) for box in pdf.cards(page, *SIZES[size])]
    assert [page for page, _ in boxes] == [0] * 9 + [1] * 2
    assert boxes == sorted(boxes, key=lambda found: (found[0], round(found[1][1]), found[1][0]))
    for number, (page, (left, top, right, bottom)) in enumerate(boxes):
        x, y = pdf.find(page, f"NAME{number:02}")
        assert left < x < right and top < y < bottom


@every_stock
@pytest.mark.parametrize("layout", ["duplex", "gutterfold"])
def test_no_ink_nears_the_edge_and_every_sheet_has_a_ruler(eleven, paper, size, layout):
    pdf = eleven.print("--cards-only", "--paper", paper, "--size", size, "--layout", layout)
    for page in (0, 1, len(pdf) - 1):
        left, top, right, bottom = pdf.ink(page)
        assert min(left, top, PAPERS[paper][0] - right, PAPERS[paper][1] - bottom) >= 4.7
        assert "50 mm" in pdf.text(page)


def test_the_ruler_is_two_inches_long_and_marks_line_up_with_the_cuts(eleven):
    pdf = eleven.print("--cards-only")
    image = pdf.image(0, per_mm=10).convert("L").point(lambda level: 255 * (level < 200))
    ruler = image.crop((0, 2865, 1160, 2910)).getbbox()
    assert (ruler[2] - ruler[0]) / 10 == approx(50.8, abs=0.3)
    marks = {round(x / 10 - 0.5) for x in range(image.width) if image.getpixel((x, 140))}
    assert marks == {10, 73, 136, 199}  # Each cut is half a millimetre further on.


def test_the_decks_paper_is_the_default_and_the_flag_overrides_it(deck):
    deck.add("one", witch())
    deck.write("deck.yaml", "paper: letter")
    assert deck.print("--cards-only").size(0) == approx(PAPERS["letter"], abs=0.01)
    assert deck.print("--cards-only", "--paper", "a4").size(0) == approx(PAPERS["a4"], abs=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_fall_behind_their_fronts_on_a_part_filled_sheet_too(eleven, flip):
    pdf = eleven.print("--cards-only", "--layout", "duplex", "--flip", flip, "--offset", "1.5,-2")
    assert len(pdf) == 4
    for page, count in ((0, 9), (2, 2)):
        fronts = [centre(box) for box in pdf.cards(page, 63, 88)]
        backs = [centre(box) for box in pdf.cards(page + 1, 67, 92)]  # With 2 mm of bleed.
        behind = [(210 - x, y) if flip == "long" else (x, 297 - y) for x, y in fronts]
        assert len(fronts) == count
        assert backs == [approx((x + 1.5, y - 2), abs=0.02) for x, y in behind]


def test_backs_are_all_alike_and_the_right_way_up_for_either_edge(eleven):
    def backs(flip):
        pdf = eleven.print("--cards-only", "--layout", "duplex", "--flip", flip)
        return [cut(pdf, 1, box, inset=3) for box in pdf.cards(1, 67, 92)]

    (first, *others), (turned, *_) = backs("long"), backs("short")
    assert max(difference(first, other) for other in others) < 1
    assert difference(first, turned.rotate(180)) < 1 < difference(first, turned)


def test_a_gutterfold_brings_each_back_behind_its_front_head_to_head(eleven):
    upright = eleven.print("--cards-only", "--layout", "duplex")
    face, back = cut(upright, 0, upright.cards(0, 63, 88)[0]), cut(upright, 1, upright.cards(1, 67, 92)[0], 3)
    pdf = eleven.print("--cards-only", "--layout", "gutterfold")
    assert [len(pdf.cards(page, 88, 63)) for page in range(len(pdf))] == [8, 8, 6]
    boxes = pdf.cards(2, 88, 63)
    for front, behind in zip(boxes[::2], boxes[1::2], strict=True):
        assert centre(behind) == approx((210 - centre(front)[0], centre(front)[1]), abs=0.02)
    left, right = (cut(pdf, 0, box) for box in pdf.cards(0, 88, 63)[:2])
    assert difference(face, left.rotate(-90, expand=True)) < 3
    assert difference(back, right.rotate(90, expand=True)) < 1.5


@pytest.mark.parametrize("size", SIZES)
def test_single_cards_have_a_true_trim_box_and_inked_bleed(eleven, size):
    pdf = eleven.print("--cards-only", "--layout", "single", "--size", size)
    width, height = SIZES[size]
    assert len(pdf) == 11
    assert pdf.size(10) == approx((width + 6.35, height + 6.35), abs=0.01)
    trim = [edge * MM for edge in pdf.document[10].get_trimbox(fallback_ok=False)]
    assert trim == approx([3.175, 3.175, width + 3.175, height + 3.175], abs=0.01)
    assert max(pdf.image(10).getpixel((1, 1))) < 50


def test_low_ink_takes_a_fraction_of_the_ink_and_says_the_same(eleven):
    full, low = eleven.print("--cards-only"), eleven.print("--cards-only", "--low-ink")
    used = [255 - ImageStat.Stat(pdf.image(0).convert("L")).mean[0] for pdf in (full, low)]
    assert used[1] < used[0] / 4
    assert low.text() == full.text()


@pytest.mark.parametrize("layout", ["duplex", "single"])
def test_a_long_deck_set_in_batches_looks_and_reads_the_same(eleven, monkeypatch, layout):
    whole = eleven.print("--cards-only", "--layout", layout)
    monkeypatch.setattr(print_and_play, "MOST_AT_ONCE", 4)
    monkeypatch.setattr(print_and_play, "_BATCH", 4)
    batched = eleven.print("--cards-only", "--layout", layout)
    assert batched.data != whole.data
    assert batched.bookmarks(1) == whole.bookmarks(1)
    assert sorted(batched.text().split()) == sorted(whole.text().split())
    assert max(difference(whole.image(page), batched.image(page)) for page in (0, 2)) < 0.5


def test_readers_are_asked_not_to_scale_and_the_file_is_sound(eleven):
    pdf = eleven.print("--cards-only")
    assert not pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(pdf.document)
    assert pypdfium2.raw.FPDF_DocumentHasValidCrossReferenceTable(pdf.document)


def test_the_calibration_cross_is_central_and_the_ring_shows_the_offset(eleven):
    pdf = eleven.print("--calibration", "--offset", "3,-2")
    assert len(pdf) == 2
    cross = (
        pdf.image(0).crop((0, 400, 840, 788)).convert("L").point(lambda level: 255 * (level < 200)).getbbox()
    )
    assert centre(cross) == approx((420, 194), abs=1)
    red, green, _ = pdf.image(1).split()
    ring = [
        (x, y)
        for x in range(380, 460)
        for y in range(554, 634)
        if red.getpixel((x, y)) > green.getpixel((x, y)) + 50
    ]
    assert [sum(axis) / len(ring) / 4 for axis in zip(*ring, strict=True)] == approx([108, 146.5], abs=0.3)


@pytest.mark.parametrize(
    "words",
    [
        "--offset 1",
        "--offset nan,0",
        "--offset 40,0",
        "--layout nine --flip short",
        "--arithmetic --calibration",
    ],
)
def test_wrong_usage_exits_2(eleven, words):
    assert "Error:" in eleven.run("print", *words.split(), status=2).stderr
