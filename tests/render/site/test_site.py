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


@pytest.fixture
def page(browser, site):
    page = browser.new_page(offline=True, viewport={"width": 360, "height": 740})
    page.goto((site[0] / "arithmetic.html").as_uri())
    yield page
    page.close()


def test_a_reader_with_a_pencil_gets_the_printed_numbers(page, site):
    for card in site[1]:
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


def test_the_gallery_shows_each_card_and_links_to_her_arithmetic(page, site):
    page.goto((site[0] / "index.html").as_uri())
    page.wait_for_function("[...document.images].filter(image => image.naturalWidth).length == 2")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_text("ZOÉ").click()
    assert page.locator(":target h2").inner_text().startswith("ZOÉ")


def test_in_print_each_witch_starts_a_page(page):
    sheets = [sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(page.pdf(format="A4"))]
    assert "Weights" in sheets[0]
    assert sheets[-1].startswith("ZOÉ")
