"""Reads numbers: digits with separators of either kind, words, and multipliers such as "5k"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from pipeline.core.text.amounts import parse_amount
from pipeline.detect.chart import Chart

_ONES = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_ONES.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
_SCALES = {"hundred": 100, "thousand": 10**3, "grand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= dict.fromkeys(("lakh", "lakhs", "lac", "lacs"), 10**5) | dict.fromkeys(("crore", "crores"), 10**7)
_SUFFIXES = {"k": 10**3, "m": 10**6, "mil": 10**6, "bn": 10**9}
# What a price box puts beside the price: "$49 120 minutes" is not $49,120.
_UNITS = {
    "min",
    "mins",
    "minute",
    "minutes",
    "days",
    "ml",
    "g",
    "mg",
    "grams",
    "capsules",
    "tablets",
    "pages",
}
_LONGEST_IN_WORDS = 12


class Number(NamedTuple):
    start: int
    end: int
    value: Decimal | None  # None where the digits make no clear number.


def is_digits(word: str) -> bool:
    return "0" <= word[-1:] <= "9"


def word_at(words: list[str], position: int) -> str:
    return words[position] if position < len(words) else ""


def numbers_in(chart: Chart) -> Iterator[Number]:
    words, end = chart.words, 0
    for start, word in enumerate(words):
        if start < end:
            continue
        if is_digits(word):
            end, value = _in_digits(chart, start)
        elif word in _WORDS or word in ("hundred", "thousand", "million"):
            end, value = _in_words(words, start)
        elif word == "a" and word_at(words, start + 1) in _SCALES:
            end, value = _in_words(words, start + 1)
        else:
            continue
        yield Number(start, end, value)


def _in_digits(chart: Chart, start: int) -> tuple[int, Decimal | None]:
    words, tokens = chart.words, chart.tokens
    digits, end = words[start], start + 1
    # "1 200 000": groups of three with one space between them.
    while (
        re.fullmatch(r"[1-9]\d{0,2}(\d{3}){0,3}", digits)
        and len(words[start]) <= 3
        and re.fullmatch(r"\d{3}([.,]\d{2})?", word_at(words, end))
        and word_at(words, end + 1) not in _UNITS
        and chart.text[tokens[end - 1].end : tokens[end].start] in (" ", "\xa0", "\u202f", "\u2009")
    ):
        digits, end = digits + words[end], end + 1
    value = parse_amount(digits)
    following = word_at(words, end)
    is_suffix = following in _SUFFIXES and (following != "m" or chart.touches_next(end - 1))
    if scale := _SUFFIXES[following] if is_suffix else _SCALES.get(following):
        return end + 1, value and value * scale
    return end, value


def _in_words(words: list[str], start: int) -> tuple[int, Decimal]:
    total, group, end = 0, 0, start
    while end < min(len(words), start + _LONGEST_IN_WORDS):
        word = words[end]
        if word in _WORDS and (
            group % 100 == 0 or (group % 100 >= 20 and group % 10 == 0 and _WORDS[word] < 10)
        ):
            group += _WORDS[word]
        elif word in _WORDS and not total and group < 20 and _WORDS[word] >= 20:
            group = group * 100 + _WORDS[word]  # "Two ninety-seven".
        elif word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        elif not (word == "and" and words[end - 1] in _SCALES and word_at(words, end + 1) in _WORDS):
            break
        end += 1
    return end, Decimal(total + group)
