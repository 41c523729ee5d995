"""The editor's pictures, and the sigils that stand in for them."""

import io
from itertools import combinations

import pytest
from PIL import Image
from pytest import approx

from pipeline.render.print.examples import FRACTAL
from pipeline.render.print.sigil import sigil
from tests.render.decks import SVG, witch
from tests.render.measuring import cut, difference

RED, GREEN, BLUE = (220, 0, 0), (0, 200, 0), (0, 0, 220)
WINDOW = (26.2, 23.8, 63.2, 64.8)  # On a single card's page.


def windows(deck) -> list[Image.Image]:
    pdf = deck.print("--cards-only", "--layout", "single")
    return [cut(pdf, page, WINDOW).resize((100, 100)) for page in range(len(pdf))]


def test_each_card_has_its_own_art_in_any_format(deck):
    arts = [
        deck.picture("art/one/same.png", Image.new("RGB", (500, 500), RED)),
        deck.picture("art/two/same.png", Image.new("RGBA", (500, 500), (*GREEN, 254))),
        deck.picture("art/cmyk.jpg", Image.new("RGB", (500, 500), BLUE).convert("CMYK")),
        deck.picture("art/deep.png", Image.new("I;16", (500, 500), 0x8000)),
        deck.picture("art/misnamed.jpg", Image.new("RGB", (500, 500), GREEN), format="PNG"),
        "art/drawn.svg",
    ]
    deck.write("art/drawn.svg", SVG.format('<rect width="9" height="9" fill="#dc0000"/>'))
    for number, art in enumerate(arts):
        deck.add(f"w{number}", witch(art=art))
    expected = [RED, GREEN, BLUE, (128, 128, 128), GREEN, RED]
    assert [window.getpixel((50, 50)) for window in windows(deck)] == [
        approx(colour, abs=6) for colour in expected
    ]


def test_a_photograph_is_turned_upright_and_loses_its_metadata(deck):
    sideways = Image.new("RGB", (600, 500), BLUE)
    sideways.paste(RED, (0, 0, 300, 500))
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "Her Real Name"  # Orientation, and Artist.
    deck.add("a", witch(art=deck.picture("art/a.jpg", sideways, exif=exif, comment="Her Real Name")))
    (window,) = windows(deck)
    assert [window.getpixel((50, y)) for y in (20, 80)] == [approx(RED, abs=6), approx(BLUE, abs=6)]
    assert b"Her Real Name" not in (deck.root / "test.pdf").read_bytes()


def test_wide_art_is_cropped_and_not_squeezed(deck):
    wide = Image.new("RGB", (3000, 1000), RED)
    wide.paste(GREEN, (1000, 0, 2000, 1000))
    deck.add("a", witch(art=deck.picture("art/a.png", wide)))
    (window,) = windows(deck)
    assert [window.getpixel((x, 50)) for x in (0, 99)] == [approx(GREEN, abs=6)] * 2


def test_only_coarse_art_gets_a_warning(deck):
    deck.add("coarse", witch("MOTH", art=deck.picture("art/a.png", Image.new("RGB", (100, 120), RED))))
    deck.add("fine", witch(art=deck.picture("art/b.png", Image.new("RGB", (438, 485), RED))))
    (warning,) = deck.run("print", "--cards-only").stderr.splitlines()
    assert "warning: the art of MOTH prints at 69 dpi" in warning and "438 × 485 pixels" in warning


def _cut_short() -> bytes:
    whole = io.BytesIO()
    Image.effect_noise((200, 200), 60).save(whole, "PNG")
    return whole.getvalue()[:2000]


@pytest.mark.parametrize("content", [b"", b"words", _cut_short(), SVG[:-9].encode()], ids=range(4))
def test_unreadable_art_is_a_clear_error(deck, content):
    deck.write("art/a.png", content)
    deck.add("a", witch("MOTH", art="art/a.png"))
    message = deck.run("print", "--cards-only", status=1).stderr
    assert message.startswith("claims/a.yaml:") and 'error: the art of MOTH, "art/a.png",' in message


def test_any_change_of_a_number_changes_the_stave():
    def stave(name, value):
        card = FRACTAL.model_copy(update={"attributes": FRACTAL.attributes.model_copy(update={name: value})})
        return sigil(card).partition("<g id='b'>")[2].partition("</g>")[0]

    for name in FRACTAL.attributes.model_dump():
        assert len({stave(name, value) for value in range(101)}) == 101


def test_witches_with_the_same_numbers_look_different(deck):
    for number in range(8):
        deck.add(f"w{number}", witch())
    assert min(difference(*pair) for pair in combinations(windows(deck), 2)) > 1
