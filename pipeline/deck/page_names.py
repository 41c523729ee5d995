"""The name of each card's page in the site, and the address that the card prints.

Paper cannot be changed, so neither can these names. They are in lower case, because a page must have the
same name on a disk that ignores case. Their prefixes keep any id clear of the site's other pages.
"""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import quote

from pipeline.games.duel.cards import Card

# In bytes. It fills a QR code of 41 squares a side, each 0.36 mm on a card. Home printers blur finer ones.
LONGEST_SCANNABLE = 134

_WEB_ADDRESS = re.compile(r"(?i)(?:(https?)://)?((?:[\w-]+\.)+[\w-]+(?::\d+)?)([/?].*)?")
_FOLDER = re.compile(r"(?i)([^?]*/)(?:[^/?]+\.html?|arithmetic)?")


class Address(NamedTuple):
    written: str  # For a person to read and type.
    encoded: str | None  # For a QR code. None unless it is a web address, and short enough to scan.


def page_name(witch_id: str, edition: str | None = None) -> str:
    """An edition's name never holds an underscore, so no two cards get one name."""
    stem = f"e-{edition}_{witch_id}" if edition else f"w-{witch_id}"
    return unicodedata.normalize("NFC", stem.casefold()) + ".html"


def web_address(arithmetic_url: str) -> str | None:
    """With its scheme, and without any fragment. None for other words, such as "Ask at the counter"."""
    found = _WEB_ADDRESS.fullmatch(arithmetic_url.partition("#")[0])
    return found and f"{(found[1] or 'https').lower()}://{found[2]}{found[3] or '/'}"


def site_folder(arithmetic_url: str) -> str | None:
    """The address of the site's folder. None if unclear: `example.org/deck` may be a short link."""
    scheme, _, rest = (web_address(arithmetic_url) or "").partition("://")
    found = _FOLDER.fullmatch(rest)
    return found and f"{scheme}://{found[1]}"


def address_of(card: Card, arithmetic_url: str) -> Address:
    if folder := site_folder(arithmetic_url):
        address = folder + page_name(card.id, card.edition)
    elif page := web_address(arithmetic_url):
        address = f"{page}#{card.id}"
    else:
        return Address(f"{arithmetic_url.partition('#')[0]}#{card.id}", None)
    encoded = _in_ascii(address)
    return Address(address.removeprefix("https://"), encoded if len(encoded) <= LONGEST_SCANNABLE else None)


def _in_ascii(address: str) -> str:
    """Percent-encodes letters outside ASCII, which scanners disagree about and browsers decode."""
    return quote(address, safe="%/:?#=&~+@!$,;")
