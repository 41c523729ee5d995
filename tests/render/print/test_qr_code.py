"""Each card's QR code, read by a real decoder from a 200 dpi grey picture of the page."""

from urllib.parse import unquote

import pytest
import zxingcpp
from PIL import Image, ImageFilter

from pipeline.deck.page_names import LONGEST_SCANNABLE
from tests.render.decks import Deck, witch

SITE = "https://example.org/deck/"
# The longest address that is let through, and so the finest code.
LONG_ID = "-".join(["long"] * 30)[: LONGEST_SCANNABLE - len(f"{SITE}w-.html") - 6] + "é"
PAGES = {"a": "w-a.html", "Heron.2": "w-heron.2.html", LONG_ID: f"w-{LONG_ID[:-1]}%C3%A9.html"}


def scanned(image, blur=0):
    grey = image.convert("L").filter(ImageFilter.GaussianBlur(blur))
    return sorted(code.text for code in zxingcpp.read_barcodes(grey, formats=zxingcpp.BarcodeFormat.QRCode))


def codes_in(pdf, blur=0):
    return sorted(code for page in range(len(pdf)) for code in scanned(pdf.image(page, 200 / 25.4), blur))


@pytest.fixture(scope="module")
def coded(tmp_path_factory):
    deck = Deck(tmp_path_factory.mktemp("coded"))
    deck.write("deck.yaml", f"arithmetic_url: {SITE}arithmetic.html")
    for number, key in enumerate(PAGES):
        deck.add(key, witch(f"NAME{number}", number))
    return deck


@pytest.mark.parametrize("more", ["", "--low-ink --paper letter --size 2.5x3.5in"])
@pytest.mark.parametrize("layout", ["nine", "duplex", "gutterfold", "single"])
def test_every_card_scans_in_every_layout(coded, layout, more):
    pdf = coded.print("--cards-only", "--layout", layout, *more.split())
    expected = sorted(SITE + page for page in PAGES.values())
    assert max(map(len, expected)) == LONGEST_SCANNABLE
    assert codes_in(pdf) == codes_in(pdf, blur=0.6) == expected


def test_each_code_names_a_page_of_the_site_and_exports_have_it_too(coded):
    assert coded.run("build").stderr == ""
    assert all((coded.root / "out/site" / unquote(page)).is_file() for page in PAGES.values())
    coded.run("export", "png")
    assert scanned(Image.open(coded.root / "out/png/a.png")) == [SITE + PAGES["a"]]


def test_a_released_card_leads_to_its_edition_until_it_changes(deck):
    deck.write("deck.yaml", "arithmetic_url: hedgerow-press.example.org/the-witches/")
    deck.add("accountable", witch())
    deck.add("b", witch("B"))
    deck.run("release", "2026.1")
    deck.add("b", witch("B", 1))
    pdf, site = deck.print("--cards-only"), "hedgerow-press.example.org/the-witches/"
    assert codes_in(pdf) == [f"https://{site}e-2026.1_accountable.html", f"https://{site}w-b.html"]
    assert f"{site} e-2026.1_accountable.html" in pdf.text() and f"{site} w-b.html" in pdf.text()


@pytest.mark.parametrize(
    ("url", "code", "warning"),
    [
        ("https://example.org", "https://example.org/w-a.html", ""),
        ("HTTP://example.org:8000/A/index.html#top", "http://example.org:8000/A/w-a.html", ""),
        ("example.org/my deck/arithmetic", "https://example.org/my%20deck/w-a.html", ""),
        ("example.org/short", "https://example.org/short#a", "the site's folder cannot be told"),
        (
            "example.org/?page=a.html",
            "https://example.org/?page=a.html#a",
            "the site's folder cannot be told",
        ),
        ("Ask at the counter", None, "this is not a web address"),
        (f"example.org/{'il/' * 37}", None, "the address is too long to scan for MERIDIAN"),
    ],
)
def test_an_address_as_an_editor_types_it(deck, url, code, warning):
    deck.write("deck.yaml", f"title: Witches\narithmetic_url: '{url}'")
    deck.add("a", witch())
    said = deck.run("check").stderr
    assert said.startswith(f"deck.yaml:2:17: warning: {warning}") if warning else said == ""
    assert codes_in(deck.print("--cards-only", "--layout", "single")) == ([code] if code else [])
