"""The site, in a real browser, opened from a file."""

import math
import re
from fractions import Fraction

import pypdfium2
import pytest

import pipeline
from tests.support import claim, write_witch

MARKUP = '<script>document.title = "run"</script> <b>Guaranteed</b> & {{ 7 * 7 }} ' + "w" * 200


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("deck")
    grave = ["cure_claim", "serious_condition", "discourages_care", "risky_practice"]
    write_witch(
        root,
        "method",
        MARKUP,
        "It may cure gout. Only €450.",
        claim("Act now!", reject=["urgency"], signals=["upsell"], note="Said to <i>her</i> cat."),
        claim("Unchecked.", status="draft"),
        *(claim(f"Remark {letter}.", signals=grave) for letter in "abcde"),
    )
    write_witch(root, "zoé", "Only 3 places left.")
    return root / "out/site", pipeline.build(root)["cards"]


@pytest.fixture(params=["arithmetic.html", "w-method.html"])
def page(browser, site, request):
    page = browser.new_page(offline=True, viewport={"width": 360, "height": 740})
    page.goto((site[0] / request.param).as_uri())
    yield page
    page.close()


def test_a_reader_with_a_pencil_gets_the_printed_numbers(page, site):
    for card in site[1] if page.url.endswith("arithmetic.html") else site[1][:1]:
        for attribute, printed in card["attributes"].items():
            table = page.locator(f'[id="{card["id"]}"] table.{attribute}')
            workings = table.locator("th small").all_inner_texts()
            points = [int(text.replace("−", "-")) for text in table.locator(".points").all_inner_texts()]
            assert points == [by_pencil(working) for working in workings]
            assert sum(points) == int(table.locator(".total td").inner_text()) == printed


def by_pencil(working):
    if cut := re.fullmatch(r"(\d+) is cut to (\d+)", working):
        return int(cut[2]) - int(cut[1])
    factors = [re.search(r"([\d.]+)(%?)", factor) for factor in working.split("=")[0].split("×")]
    return math.floor(math.prod(Fraction(found[1]) / (100 if found[2] else 1) for found in factors))


def test_the_page_shows_the_evidence_and_the_editors_hand(page):
    witch = page.locator("#method")
    assert "€450" in witch.locator("table.greed mark").all_inner_texts()
    text = witch.inner_text()
    for expected in (
        "The editor struck “Urgency”",
        "added by the editor",
        "Said to <i>her</i> cat.",
        "1 not yet verified",
    ):
        assert expected in text
    assert "Source: fiction" in text
    assert "FICTIONAL" in text


def test_a_sellers_markup_stays_text_and_nothing_overflows_a_phone(page):
    assert MARKUP in page.locator("q").all_inner_texts()
    assert page.locator("main script, q b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_every_printed_sheet_has_its_cards_name(browser, deck):
    for name, count in (("alder", 12), ("birch", 90)):
        write_witch(
            deck.root, name, *(claim(f"Kettle {'a' * n} is on.", signals=["upsell"]) for n in range(count))
        )
    deck.run("build")
    page = browser.new_page()

    def sheets(name):
        page.goto((deck.root / "out/site" / name).as_uri())
        return [each.get_textpage().get_text_range() for each in pypdfium2.PdfDocument(page.pdf(format="A4"))]

    method, alder, *birch = sheets("arithmetic.html")
    assert "Weights" in method and "ALDER" in alder and "BIRCH" not in alder
    assert len(birch) > 1 and all("BIRCH" in sheet for sheet in birch if "Kettle" in sheet)
    assert len(sheets("w-alder.html")) == 1
    assert all("BIRCH" in sheet for sheet in sheets("w-birch.html") if "Kettle" in sheet)


def test_the_page_of_a_long_sales_letter_is_under_100_kb(deck):
    signals = ["cure_claim", "serious_condition"]
    source = "https://example.org/shop"
    claims = (
        claim(f"Kettle {'a' * n}. " + "It is on the stove. " * 9, signals=signals, source=source)
        for n in range(60)
    )
    write_witch(deck.root, "long", *claims)
    deck.run("build")
    site = deck.root / "out/site"
    assert (site / "w-long.html").read_text("utf-8").count("<q ") >= 120
    assert (site / "w-long.html").stat().st_size < 100_000
