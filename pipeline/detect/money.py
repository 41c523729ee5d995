"""Finds numbers and sums of money. Whether a sum is a price is for the rules to say."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from pipeline.core.text.amounts import parse_amount
from pipeline.core.text.tokens import tokenize
from pipeline.detect.chart import Chart
from pipeline.detect.findings import Price
from pipeline.detect.grammar import Grammar
from pipeline.detect.numbers import Number, is_digits, numbers_in, word_at
from pipeline.rubric.model import entries

_LONGEST_MARK = 5
# Codes that are also words. They are money only in capitals: "TRY 300", not "try 300 times".
_WORDLIKE_CODES = frozenset(("try", "mad", "pen", "cop", "gel", "rub", "ron", "nad", "sar", "dop"))
_SHARED_MARKS = frozenset(("$", "¥", "rs", "rupees", "kr", "kroner", "dollars", "pesos"))
_SMALL_CHANGE = {"cents": "USD", "¢": "USD", "pence": "GBP", "p": "GBP"}
_ROUND_SUMS = frozenset(("k", "grand", "million", "lakh", "lakhs", "crore", "crores"))
_SLANG = {
    "fiver": Price(Decimal(5), "GBP"),
    "tenner": Price(Decimal(10), "GBP"),
    "quid": Price(Decimal(1), "GBP"),
    "dollar": Price(Decimal(1), "USD"),
    "buck": Price(Decimal(1), "USD"),
    "euro": Price(Decimal(1), "EUR"),
}
_AFTER_A_SUM = frozenset(
    ("per", "a", "an", "for", "each", "only", "/", "and", "or", "plus", "including", "to")
)
_RANGE_JOINTS = ("-", "/", "to", "or")
_ARROWS = ("->", "=>", "-->", ">")


class _Mark(NamedTuple):
    """A currency's symbol, code or name. A loose one has other senses: "ten pounds"."""

    start: int
    end: int
    currency: str | None
    loose: bool = False


class _Sum(NamedTuple):
    start: int
    end: int
    price: Price
    loose: bool = False


class MoneyReader:
    def __init__(self, grammar: Grammar) -> None:
        self._terms = {
            name: grammar.terms_of(f"@{name}") for name in ("number", "money", "loose_money", "old_price")
        }
        self._vocabulary = grammar.vocabulary
        self._three_decimals = {
            code for code, each in grammar.rubric.currencies.items() if each.three_decimals
        }
        self._before: dict[tuple[str, ...], str | None] = {}
        self._after: dict[tuple[str, ...], tuple[str | None, bool]] = {}
        self._prefixes: dict[str, str | None] = {}
        for code, currency in (*grammar.rubric.currencies.items(), (None, grammar.rubric.unknown)):
            marks = _spellings(f"{currency.marks}, {code or ''}")
            self._before |= dict.fromkeys(marks, code)
            self._after |= dict.fromkeys(_spellings(currency.loose_names), (code, True))
            self._after |= dict.fromkeys(marks + _spellings(currency.names), (code, False))
            self._prefixes |= dict.fromkeys(entries(currency.prefixes), code)

    def __call__(self, chart: Chart) -> None:
        sums: list[_Sum] = []
        bare: dict[int, Number] = {}  # Numbers without a currency, by where they end.
        for number in numbers_in(chart):
            chart.add(number.start, number.end, self._terms["number"])
            chart.amounts[number.start, number.end] = Price(number.value)
            if sums and (whole := _with_cents(chart, sums[-1], number)):
                sums[-1] = whole
            elif found := self._sum_around(chart, number, taken_until=sums[-1].end if sums else 0):
                sums += _with_range(chart, found, bare) if found.start == number.start else [found]
            else:
                bare[number.end] = number
        for start, end, price, loose in (*sums, *_slang(chart)):
            chart.add(start, end, self._terms["loose_money" if loose else "money"])
            chart.amounts[start, end] = price
        for old in _struck_out(chart, sums):
            chart.add(old.start, old.end, self._terms["old_price"])

    def _sum_around(self, chart: Chart, number: Number, taken_until: int) -> _Sum | None:
        start, end, value = number
        if mark := self._mark_before(chart, start, taken_until) or self._mark_after(chart, end):
            if mark.currency in self._three_decimals and end == start + 1:
                value = parse_amount(chart.words[start], three_decimals=True)
            found = _Sum(min(start, mark.start), max(end, mark.end), Price(value, mark.currency), mark.loose)
            is_shared = " ".join(chart.words[mark.start : mark.end]) in _SHARED_MARKS
            code = self._qualifier(chart, found.end)
            # "$50 CAD" and "650 kr (SEK)" say which. "£50 GBP" only repeats itself.
            if code and (
                code.currency == mark.currency or (is_shared and (mark.currency or code.currency != "USD"))
            ):
                return found._replace(end=code.end, price=replace(found.price, currency=code.currency))
            return found
        following = word_at(chart.words, end)
        if following == "p" and chart.original(end, end + 1) in "рР":  # Cyrillic, folded to a Latin p.
            return _Sum(start, end + 1, Price(value, "RUB"))
        if following in _SMALL_CHANGE and (following != "p" or chart.touches_next(end - 1)):
            return _Sum(start, end + 1, Price(value and value / 100, _SMALL_CHANGE[following]))
        if (code := self._qualifier(chart, end)) and chart.words[code.start - 1] in ("in", "all"):
            return _Sum(start, code.end, Price(value, code.currency))
        if following == "," and word_at(chart.words, end + 1) == "€" and "-" in chart.original(end, end + 1):
            return _Sum(start, end + 2, Price(value, "EUR"))  # "8,- €"
        if self._is_unknown_code(chart, end):
            return _Sum(start, end + 1, Price(value))
        return _Sum(start, end, Price(value), loose=True) if chart.words[end - 1] in _ROUND_SUMS else None

    def _mark_before(self, chart: Chart, end: int, taken_until: int) -> _Mark | None:
        if end <= taken_until or not is_digits(chart.words[end]):
            return None
        for start in range(max(taken_until, end - _LONGEST_MARK), end):
            # "a $5 candle" is not in Australian dollars: a mark of several tokens has no spaces in it.
            joined = all(map(chart.touches_next, range(start, end - 1)))
            if (key := _key(chart, start, end)) in self._before and (joined or len(key[0]) == 3):
                return _Mark(start, end, self._before[key])
            if joined and key[1:] == ("$",) and re.fullmatch("[A-Z]{1,2}", chart.original(start, start + 1)):
                return _Mark(start, end, None)  # Some other country's dollar: "EC$50".
        prefix = chart.original(end - 1, end)
        if prefix in self._prefixes and (chart.touches_next(end - 1) or prefix == "R"):
            is_long = len(chart.words[end]) > 1 or is_digits(word_at(chart.words, end + 1))
            return _Mark(end - 1, end, self._prefixes[prefix]) if is_long else None
        return None

    def _mark_after(self, chart: Chart, start: int) -> _Mark | None:
        words = chart.words
        for end in range(min(start + _LONGEST_MARK, len(words)), start, -1):
            if (key := _key(chart, start, end)) not in self._after:
                continue
            # In "3 $20 candles" the mark belongs to the number after it.
            leads_next = (
                key in self._before and is_digits(word_at(words, end)) and chart.touches_next(end - 1)
            )
            if leads_next and not chart.touches_next(start - 1):
                return None
            if len(key) == 1 or key[-1].isalpha() or chart.touches_next(end - 2):
                return _Mark(start, end, *self._after[key])
        return None

    def _qualifier(self, chart: Chart, start: int) -> _Mark | None:
        """A currency named after a sum: "CAD", "in US dollars", or alone as an aside, "(all USD)"."""
        words, first = chart.words, start
        for filler in ((".",), (",",), ("all",), ("in",)):
            first += word_at(words, first) in filler
        mark = self._mark_after(chart, first)
        if not mark or mark.loose or not words[first].isalpha() or is_digits(word_at(words, mark.end)):
            return None
        is_aside = first > start and words[first - 1] != "in"
        return None if is_aside and chart.phrase_end[mark.end] != mark.end else mark

    def _is_unknown_code(self, chart: Chart, position: int) -> bool:
        """Whether this may be a currency code that we do not know, as in "500 XYZ".

        It must be three capitals that describe no following noun, and are in no word class. To rule a word
        out, list it under `@not_a_currency`.
        """
        word = word_at(chart.words, position)
        if (
            len(word) != 3
            or word in self._vocabulary
            or not re.fullmatch("[A-Z]{3}", chart.original(position, position + 1))
        ):
            return False
        stands_alone = chart.phrase_end[position] == position + 1 or chart.words[position + 1] in _AFTER_A_SUM
        return stands_alone and not chart.touches_next(position - 1)


def _with_cents(chart: Chart, last: _Sum, cents: Number) -> _Sum | None:
    """As in "29€90" and "twelve dollars and fifty cents"."""
    if not (last.price.amount and cents.value and cents.value < 100):
        return None
    price = replace(last.price, amount=last.price.amount + cents.value / 100)
    if cents.start == last.end and chart.words[last.end - 1] == "€" and chart.touches_next(last.end - 1):
        return last._replace(end=cents.end, price=price)
    spelled = cents.start == last.end + 1 and chart.words[last.end] == "and"
    if spelled and word_at(chart.words, cents.end) in ("cents", "pence"):
        return last._replace(end=cents.end + 1, price=price)
    return None


def _with_range(chart: Chart, last: _Sum, bare: dict[int, Number]) -> list[_Sum]:
    """In "40-60 euros" the lower figure is in euros too."""
    sums = [last]
    while (lower := bare.get(sums[0].start - 1)) and chart.words[lower.end] in _RANGE_JOINTS:
        higher = sums[0].price.amount
        if not (lower.value and higher and lower.value < higher <= 10 * lower.value):
            break
        sums.insert(0, _Sum(lower.start, lower.end, replace(last.price, amount=lower.value), last.loose))
    return sums


def _slang(chart: Chart) -> Iterator[_Sum]:
    for start, (article, noun) in enumerate(pairwise(chart.words)):
        if article == "a" and noun in _SLANG:
            yield _Sum(start, start + 2, _SLANG[noun], loose=True)


def _struck_out(chart: Chart, sums: list[_Sum]) -> Iterator[_Sum]:
    """Old prices. Shops strike one out beside the new price, and pasted text keeps only the two sums."""
    for first, second in pairwise(sums):
        a, b = first.price, second.price
        if a.amount and b.amount and a.currency == b.currency and a.amount != b.amount:
            between = chart.text[chart.tokens[first.end - 1].end : chart.tokens[second.start].start]
            is_arrow = a.amount > b.amount and between.strip() in _ARROWS
            if is_arrow or (first.end == second.start and "\n" not in between):
                yield first if a.amount > b.amount else second


def _key(chart: Chart, start: int, end: int) -> tuple[str, ...]:
    is_plain_word = chart.words[start] in _WORDLIKE_CODES and not chart.original(start, start + 1).isupper()
    return () if is_plain_word else tuple(chart.words[start:end])


def _spellings(text: str) -> list[tuple[str, ...]]:
    return [tuple(token.word for token in tokenize(entry)) for entry in entries(text)]
