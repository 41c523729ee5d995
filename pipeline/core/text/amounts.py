"""Reads a number in digits, whichever way its country writes the separators."""

import re
from decimal import Decimal

_LONGEST = 24
_COMMA_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
_COMMA_FRACTION = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d{1,2})?|\d*,\d{1,2}")
_TWO_WAYS = re.compile(r"[1-9]\d{0,2}\.\d{3}")


def parse_amount(digits: str, three_decimals: bool = False) -> Decimal | None:
    """Reads 1,997.50, 1.997,50, 1'997.50 and 1,00,000 alike.

    Three digits after a lone separator are thousands, unless the currency is written with three decimals.
    """
    digits = digits.replace("'", "")
    if len(digits) > _LONGEST:
        return None
    if _COMMA_THOUSANDS.fullmatch(digits):
        digits = digits.replace(",", "")
    elif _COMMA_FRACTION.fullmatch(digits) and not (three_decimals and reads_two_ways(digits)):
        digits = digits.replace(".", "").replace(",", ".")
    return Decimal(digits) if re.fullmatch(r"\d*\.?\d+", digits, re.ASCII) else None


def reads_two_ways(digits: str) -> bool:
    """Whether the digits are ambiguous: "12.500" is 12,500 in Berlin, and 12.5 in Kuwait."""
    return bool(_TWO_WAYS.fullmatch(digits))
