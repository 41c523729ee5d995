"""Tells cents from footnote marks. Left as they are, both would be read as more digits of a price."""

import re

from pipeline.desk.intake.page import CURRENCY

_DIGITS, RAISED_DIGITS = "0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"
RAISE, _LOWER = str.maketrans(_DIGITS, RAISED_DIGITS), str.maketrans(RAISED_DIGITS, _DIGITS)
_RAISED = re.compile(f" ?([{RAISED_DIGITS}]+)(?:[,˒–-][{RAISED_DIGITS}]+)*")
_WHOLE_AMOUNT = re.compile(rf"({CURRENCY} ?)?(?<![\d.,])([0-9]+(?:[.,][0-9]{{3}})*)([.,]?)$")
_CURRENCY_NEXT = re.compile(rf" ?{CURRENCY}| ?(?:/|per )")


def settle_superscripts(text: str) -> str:
    """ "$49⁹⁹" becomes "$49.99", "$297¹" becomes "$297", and "10⁹" becomes "10^9"."""
    return _RAISED.sub(_settled, text).strip()


def _settled(raised: re.Match[str]) -> str:
    before = raised.string[max(raised.start() - 30, 0) : raised.start()]
    after = raised.string[raised.end() : raised.end() + 8]
    digits = raised[1].translate(_LOWER)
    amount = _WHOLE_AMOUNT.search(before)
    if amount and len(raised[0].strip()) == 2 and (amount[1] or _CURRENCY_NEXT.match(after)):
        return digits if amount[3] else f"{',' if '.' in amount[2] else '.'}{digits}"
    if len(raised[0]) == 2 and re.search(r"(?<![\d.,])\d+€$", before):
        return digits  # In France, 49€99.
    if amount and amount[0] == "10" and not _CURRENCY_NEXT.match(after):
        return f"^{digits}"
    if re.search(r"(?:\b|\d)(?:[ck]?m|mm|ft)$", before) or re.match(r"[/⁄][\d₀-₉]", after):
        return raised[0]  # An area or a fraction.
    if re.search(rf"(?:{CURRENCY}|#|\bNo\.)$", before) and not re.search(rf"\d ?{CURRENCY}$", before):
        return digits
    return " " if after[:1].isalnum() else ""
