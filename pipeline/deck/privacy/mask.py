"""What a deck hides, and text with that hidden."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pipeline.core.problems import Problem
from pipeline.core.text.folding import fold
from pipeline.deck.privacy.addresses import bare, own_domain
from pipeline.deck.privacy.contacts import contact_spans
from pipeline.deck.privacy.phrases import Phrases
from pipeline.records.settings import Settings

NAME = "[name]"
WEB_ADDRESS = "[web address]"
MASKS = {"an e-mail address": "[e-mail]", "a web address": WEB_ADDRESS, "a phone number": "[phone]"}
ALL_MASKS = (NAME, *MASKS.values())
# Most claims have none of these, and so need no closer look.
_MAY_HOLD_CONTACTS = re.compile(r"\.\w|://|@|(?i:\bdot\b)|\d(?:[\W_]{0,7}\d){6}|\d{3}-[A-Z]")
_DOTTED = re.compile(r"(?i)(?<![\w.-])(?:https?://)?[\w-]+(?:\.[\w-]+)+(?:/\S*\w)?")
_QUOTED = re.compile(r"“(.*)”", re.DOTALL)
_WORD = re.compile(r"\w+")
_MAYBE_LATE = re.compile(r"[“…]\s?(?=\w)")
_MAYBE_CUT = re.compile(r'(?<=\w)\s?[…"”]')


class Cover(NamedTuple):
    start: int
    end: int
    mask: str


class Mask:
    """One for the whole deck, since sellers name each other too."""

    def __init__(self, settings: Settings, names: Iterable[str] = (), addresses: Iterable[str] = ()) -> None:
        self.settings = settings
        self._listed, self._addresses = tuple(names), set(addresses)
        self.names = Phrases(self._listed)
        hidden = () if settings.publish_sources else self._addresses
        self._domains = {domain for address in hidden if (domain := own_domain(address))}

    def with_names(self, names: Collection[str]) -> "Mask":
        return Mask(self.settings, (*self._listed, *names), self._addresses) if names else self

    def covers(self, text: str, *, is_quotation: bool) -> list[Cover]:
        """The stretches to mask, in order and without overlaps.

        Contact details are masked only in a quotation. In an editor's own words they may be citations.
        """
        found = [Cover(start, end, NAME) for start, end, _ in self.names.find(text, loosely=True)]
        if is_quotation and self.settings.mask_contacts:
            found += self._contacts(text)
        merged: list[Cover] = []
        for cover in sorted(found, key=lambda cover: (cover.start, -cover.end)):
            if merged and cover.start < merged[-1].end:
                merged[-1] = merged[-1]._replace(end=max(cover.end, merged[-1].end))
            else:
                merged.append(cover)
        return merged

    def text(self, text: str) -> str:
        return covered(text, self.covers(text, is_quotation=False))

    def quotation(self, text: str) -> str:
        return covered(text, self.covers(text, is_quotation=True))

    def problem(self, problem: Problem) -> Problem:
        """The problem with names and addresses masked, so that it is safe in a public log."""
        publishes = self.settings.publish_quotations
        message = _QUOTED.sub(lambda m: f"“{self.quotation(m[1]) if publishes else '…'}”", problem.message)
        message = _DOTTED.sub(lambda m: WEB_ADDRESS if self._is_a_source(m[0]) else m[0], message)
        place = replace(problem.place, file=self.text(problem.place.file))
        return replace(problem, place=place, message=self._without_stumps(self.text(message)))

    def _contacts(self, text: str) -> Iterator[Cover]:
        plain, origins = fold(text)
        if not _MAY_HOLD_CONTACTS.search(plain):
            return
        spans = list(contact_spans(plain, self.settings.publish_sources))
        spans += (("a web address", *m.span()) for m in _DOTTED.finditer(plain) if self._is_a_source(m[0]))
        for kind, start, end in spans:
            if kind in MASKS:
                yield Cover(origins[start], max(origins[end], origins[end - 1] + 1), MASKS[kind])

    def _is_a_source(self, words: str) -> bool:
        return bare(words).partition("/")[0] in self._domains

    def _without_stumps(self, message: str) -> str:
        """Masks half a name, which is left where a message has shortened a quotation."""
        for cut in reversed([found.start() for found in _MAYBE_CUT.finditer(message)] if self.names else []):
            starts = [word.start() for word in _WORD.finditer(message[:cut])][-4:]
            start = next((start for start in starts if self.names.begins_one(message[start:cut])), None)
            if start is not None:
                message = message[:start] + NAME + message[cut:]
        for start in reversed([found.end() for found in _MAYBE_LATE.finditer(message)] if self.names else []):
            ends = [word.end() for word in _WORD.finditer(message, start)][:4]
            end = next((end for end in reversed(ends) if self.names.ends_one(message[start:end])), None)
            if end is not None:
                message = message[:start] + NAME + message[end:]
        return message


def covered(text: str, covers: list[Cover]) -> str:
    for start, end, mask in reversed(covers):
        text = text[:start] + mask + text[end:]
    return text


def moved(span: tuple[int, int], covers: list[Cover]) -> tuple[int, int]:
    """A span's position in the masked text. A span that overlaps a mask grows to include all of it."""
    start, end = span
    for cover in covers:
        start = cover.start if cover.start < start < cover.end else start
        end = cover.end if cover.start < end < cover.end else end

    def shift(position: int) -> int:
        return sum(len(c.mask) - (c.end - c.start) for c in covers if c.end <= position)

    return start + shift(start), end + shift(end)
