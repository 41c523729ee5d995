import io

import pytest
from PIL import Image

from pipeline.core.problems import DeckError
from tests.desk.intake.helpers import claims, page_of

LONG = (
    "This oil, which "
    + "the Keeper of the Long Marsh stirs by night and " * 4
    + "sells, will not cure cancer."
)
MARKUP = f"""<title>Marsh Oil</title><h1>Results guaranteed</h1><p>{LONG}</p>
<p>Buyers report it cures the following:</p><ul><li>Gout<li>Asthma</ul>
<p style="break-before: page">Now <s>$197</s> $49<sup>99</sup> a jar, or <u>$297</u><sup>1</sup> a crate.</p>
<p><big style="font-size: 30px">$12</big> for 30 days</p><p>The finest offer.</p>"""


def test_a_page_printed_by_a_browser_gives_the_page_s_claims(browser):
    tab = browser.new_page()
    tab.route("**/*", lambda route: route.fulfill(body=MARKUP, content_type="text/html"))
    tab.goto("https://example.org/oil")
    pdf = tab.pdf(display_header_footer=True, margin={"top": "1.5cm", "bottom": "1.5cm"})
    assert claims(pdf, "a.pdf") == [
        "Results guaranteed",
        LONG,
        "Buyers report it cures the following: Gout Asthma",
        "Now … $49.99 a jar, or $297 a crate.",
        "$12 for 30 days",
        "The finest offer.",
    ]
    assert page_of(pdf, "a.pdf").url == "https://example.org/oil"


def test_a_scan_is_refused_with_what_to_do():
    scan = io.BytesIO()
    Image.new("RGB", (200, 200)).save(scan, "PDF")
    with pytest.raises(DeckError, match="only pictures; type its words"):
        page_of(scan.getvalue(), "a.pdf")
