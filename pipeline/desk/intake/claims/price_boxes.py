"""A price box sets "Moon Bath", "$39" and "/month" apart, and they are one claim."""

import re
from collections.abc import Iterator

from pipeline.desk.intake.claims.sentences import Piece
from pipeline.desk.intake.page import CURRENCY, PRICE

_AMOUNT = rf"(?:[A-Z]{{0,2}}{CURRENCY} ?[\d.,]+(?: ?{CURRENCY})?|[\d.,]+ ?{CURRENCY})"
_UNIT = r"(?:/ ?|per |a |an )[\w-]+(?: \w+)?|each|monthly|yearly|one[- ]time(?: \w+)?"
_BARE_PRICE = re.compile(rf"(?i)(?:… )?{_AMOUNT}(?: …)?(?: ?(?:{_UNIT}))?\*?")
# These turn a price into something else, so they must not be left behind.
_NOT_PAID = re.compile(
    r"(?i)(?:you )?save|(?:total |real )?value|worth|was|(?:regular|retail|normal)(?:ly| price)?|rrp"
)
_NO_NAME = re.compile(
    rf"(?i)[\W\d]*|{_UNIT}|\W*(?:order|buy|book|add to|click|get) .*|.*\b(?:left|remaining)\W*"
)
_LONGEST_NAME = 8  # Words.


def boxes(pieces: list[Piece]) -> Iterator[list[int]]:
    for n, piece in enumerate(pieces):
        if not _BARE_PRICE.fullmatch(piece.text):
            continue
        first = last = n
        while first and pieces[first - 1].text == "…":  # The price that it used to be.
            first -= 1
        if first and _names_it(pieces[first - 1], pieces[first]):
            first -= 1
        following = pieces[n + 1].text if n + 1 < len(pieces) else ""
        if re.fullmatch(rf"(?i){_UNIT}|value|off", following):
            last += 1
        if last > first:
            yield list(range(first, last + 1))


def _names_it(name: Piece, price: Piece) -> bool:
    if price.line - name.line > 1 or _NO_NAME.fullmatch(name.text) or PRICE.search(name.text):
        return False
    if _NOT_PAID.fullmatch(name.text.rstrip(":")):
        return True
    is_apart = price.passage.after_gap and price.passage.role != "heading" and name.is_item
    return name.words <= _LONGEST_NAME and name.text[-1] not in ".!?" and not is_apart
