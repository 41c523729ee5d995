"""axe-core on every kind of page, at a phone's width and a desk's."""

import pytest
from axe_playwright_python.sync_playwright import Axe

PAGES = (
    "index.html",
    "index.html?view=table",
    "w-revised.html",
    "e-first_zoé.html",
    "w-withdrawn.html",
    "arithmetic.html",
    "rules.html",
    "powers.html",
    "404.html",
)


@pytest.mark.parametrize("width", [320, 1280])
def test_no_page_has_a_serious_fault_or_overflows(browser, aged, width):
    page, found = browser.new_page(viewport={"width": width, "height": 800}), []
    page.on("pageerror", lambda error: found.append(str(error)))
    for name in PAGES:
        page.goto(f"{aged.as_uri()}/{name}")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        violations = (
            Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response["violations"]
        )
        found += (
            (name, each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        )
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append((name, "overflows"))
    assert found == []
