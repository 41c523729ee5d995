"""Kinds of value in a deck's files, each read from text as people type it."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, StringConstraints

from pipeline.core.problems import REORDERING
from pipeline.core.text.amounts import parse_amount, reads_two_ways
from pipeline.records.marks import Mark

MAX_CLAIM_LENGTH = 10_000

# One of these unseen marks would turn round the words printed after it.
_WITHOUT_REORDERING = dict.fromkeys(map(ord, REORDERING))
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CURRENCY_SYMBOLS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "₦": "NGN"}


def _prose(text: str) -> str:
    text = text.translate(_WITHOUT_REORDERING)
    if not text.strip():
        raise ValueError("this is blank; write the text, or remove the line")
    # Composed, so that an accent is the same bytes whichever system typed it.
    return unicodedata.normalize("NFC", text.strip())


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _name(text: str) -> str:
    if sum(map(str.isalnum, unicodedata.normalize("NFKD", text))) < 2:
        raise ValueError("this is too short to mask without masking much else; write the whole name")
    return text


def is_id(text: str) -> bool:
    """Many scripts write their vowels as marks, which `\\w` does not take for letters."""
    return bool(
        re.fullmatch(r"\w[\w.-]{0,99}", "".join(c for c in text if unicodedata.category(c)[0] != "M"))
    )


def _witch_id(text: str) -> str:
    if not is_id(text):
        raise ValueError("this is not an id; write the name that the file had, without .yaml")
    return text


def _rating(value: object) -> Decimal:
    found = re.fullmatch(r"(\d{1,3}(?:[.,]\d0*)?)(?: *(?:/|out of) *10)?", str(value).strip(), re.ASCII)
    if not found or (rating := Decimal(found[1].replace(",", "."))) > 10:
        raise ValueError(f'"{value}" is not a rating; write 0 to 10 with one decimal at most, such as 7.5')
    return rating.quantize(Decimal("0.1"))


def _amount(value: object) -> Decimal:
    text = re.sub(r"[\s_']", "", str(value))
    if reads_two_ways(text):
        whole = text.replace(".", "")
        raise ValueError(f'"{value}" can be read two ways; write {whole}, or {text}0 for the fraction')
    amount = parse_amount(text)
    if amount is None or not re.fullmatch(r"\d{1,15}(\.\d{1,8})?", f"{amount:f}"):
        raise ValueError(f'"{value}" is not an amount; write only the number, such as 39 or 1997.50')
    return amount


def _currency(value: object) -> str:
    text = str(value).strip()
    code = _CURRENCY_SYMBOLS.get(text, text.upper())
    if not re.fullmatch("[A-Z]{3}", code):
        raise ValueError(f'"{value}" is not a currency code; write three letters, such as USD or EUR')
    return code


def _day(value: object) -> date:
    text = str(value).strip()
    with suppress(ValueError):
        return datetime.fromisoformat(text).date()
    readings = set()
    for year, month, day in _date_readings(text.lower()):
        with suppress(ValueError):
            readings.add(date(int(year), int(month), int(day)))
    if len(readings) == 1:
        return readings.pop()
    if readings:
        raise ValueError(f'"{value}" can be read two ways; write {" or ".join(sorted(map(str, readings)))}')
    raise ValueError(f'"{value}" is not a date; write year-month-day, such as 2026-03-01')


def _date_readings(text: str) -> list[tuple[str, str, str]]:
    numbers = re.findall(r"\d{1,8}", text, re.ASCII)
    months = [str(n) for n, month in enumerate(_MONTHS, start=1) if re.search(rf"\b{month}", text)]
    if len(months) == 1 and len(numbers) == 2:
        day, year = sorted(numbers, key=len)
        return [(year, months[0], day)] if len(year) == 4 else []
    if months or len(numbers) != 3:
        return []
    first, second, third = numbers
    if len(first) == 4:
        return [(first, second, third)]
    return [(third, first, second), (third, second, first)] if len(third) == 4 else []


Prose = Annotated[str, StringConstraints(max_length=MAX_CLAIM_LENGTH), AfterValidator(_prose)]
Line = Annotated[str, StringConstraints(max_length=500), AfterValidator(_prose), AfterValidator(_one_line)]
FreeText = Annotated[Prose, Mark.PROSE, Mark.QUOTED]
ProseLine = Annotated[Line, Mark.PROSE]
PrivateNote = Annotated[str, Mark.PROSE, Mark.QUOTED]
Name = Annotated[Line, AfterValidator(_name), Mark.NAMES]
WitchId = Annotated[Line, AfterValidator(_witch_id)]
Rating = Annotated[Decimal, BeforeValidator(_rating)]
Amount = Annotated[Decimal, BeforeValidator(_amount)]
CurrencyCode = Annotated[str, BeforeValidator(_currency)]
Day = Annotated[date, BeforeValidator(_day)]
