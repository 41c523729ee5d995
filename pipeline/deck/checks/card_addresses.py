"""Warns of an `arithmetic_url` that will not take a player from a card to its page in one scan."""

from collections.abc import Iterator

from pipeline.core.problems import Problem
from pipeline.deck.page_names import LONGEST_SCANNABLE, address_of, site_folder, web_address
from pipeline.deck.published import PublishedDeck
from pipeline.records.deck import read_optional
from pipeline.records.settings import Settings

_EXAMPLE = "https://example.org/witches/arithmetic.html"
_MOST_NAMED = 3


def address_warnings(deck: PublishedDeck) -> Iterator[Problem]:
    for message in _faults(deck, url) if (url := deck.settings.arithmetic_url) else ():
        place = read_optional(deck.root, "deck", Settings).place("arithmetic_url")
        yield Problem(place, message, "warning")


def _faults(deck: PublishedDeck, url: str) -> Iterator[str]:
    if not web_address(url):
        yield f"this is not a web address, so the cards have no QR code; write one such as {_EXAMPLE}"
        return
    if not site_folder(url):
        yield (
            "the site's folder cannot be told from this, so a card's QR code leads here and not to its own "
            'page; end the address with "/arithmetic.html"'
        )
    names = [card.name for card in deck.card_set.cards if not address_of(card, url).encoded]
    if names:
        others = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        yield (
            f"the address is too long to scan for {', '.join(names[:_MOST_NAMED])}{others}, so no QR code is "
            f"printed there; with the page's name it must be at most {LONGEST_SCANNABLE} characters, so "
            "publish the site at a shorter address, or shorten the id"
        )
