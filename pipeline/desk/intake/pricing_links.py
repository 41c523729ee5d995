"""Picks the links that are likely to lead to a seller's prices."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urljoin

from pipeline.desk.intake.page import Link, Page

_HINTS = (  # The likeliest first.
    "prices?|pricing|rates|fees?|costs?|tariffs?|investment|tuition",
    "packages?|plans|shop|store|buy|order|checkout|purchase|enrol+|book(?:ing)?s?|membership",
    "services?|products?|sessions?|readings?|treatments?|courses?|classes"
    "|program(?:me)?s?|offer(?:ing)?s?|work with",
)
_NO_PAGE = re.compile(
    r"(?i)#|(?!https?:)\w+:|.*[…{]|.*(?:facebook|instagram|twitter|youtube)\.com|.*\bterms\b"
)
_MOST_LINKS = 3


def pricing_links(pages: Sequence[Page]) -> list[Link]:
    """With whole addresses where the page's own is known, and none to the pages themselves."""
    seen = {(page.url or "").rstrip("/") for page in pages}
    found = []
    for hint in (re.compile(rf"(?i)(?<![a-z])(?:{words})(?![a-z])") for words in _HINTS):
        for page in pages:
            for label, target in page.links:
                path = re.sub(r"^\w*:?//[^/]*", "", target)
                if not target or _NO_PAGE.match(target) or not hint.search(f"{label[:40]} {path}"):
                    continue
                with suppress(ValueError):
                    address = urljoin(page.url or "", target).partition("#")[0]
                    if address.rstrip("/") not in seen and len(address) <= 200:
                        seen.add(address.rstrip("/"))
                        found.append(Link(label[:40].strip(), address))
    return found[:_MOST_LINKS]
