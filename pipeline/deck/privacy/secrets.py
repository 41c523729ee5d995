"""What a deck must not publish, and the leak check that looks for it in finished outputs."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from pipeline.core.problems import Place, Problem
from pipeline.deck.privacy.addresses import addresses_in, bare, own_domain
from pipeline.deck.privacy.listed_names import mask_of
from pipeline.deck.privacy.output_text import texts_of
from pipeline.deck.privacy.own_words import is_own_wording
from pipeline.deck.privacy.phrases import Found, Phrases, letters_of
from pipeline.records.deck import Records
from pipeline.records.document import Document
from pipeline.records.settings import Settings
from pipeline.records.witch import Witch

_NAME = "this name", "take it out of the title, contact, set, rubric, art or template that holds it"
_NOTE = "this private note", 'reword the text that repeats it or, if it is a name, list it under "redact"'
_ADDRESS = "this address", 'take it out of the text that holds it, or set "publish_sources: true"'
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_TELLING_WORDS = 5
_HASH = re.compile(r"\b[0-9a-f]{8,}\b")


class _Secret(NamedTuple):
    kind: tuple[str, str]  # What it is, and the fix.
    place: Place


class Secrets:
    def __init__(self, root: Path, records: Records) -> None:
        self.mask = mask_of(root, records)
        self.files: set[str] = set()  # The Witches' files that hold any.
        self._by_phrase: dict[str, _Secret] = {}
        for document in records.witches.values():
            for phrase, secret in _secrets_in(document, records.settings):
                self._by_phrase.setdefault(phrase, secret)
                self.files.add(document.file)
        self._phrases = Phrases(self._by_phrase)

    def leaks_in(self, outputs: Mapping[str, bytes]) -> list[Problem]:
        """Reads the bytes, and trusts no mask. Each error is at the secret's line, and does not repeat it."""
        leaks: dict[_Secret, str] = {}
        first_with: dict[bytes, str] = {}  # A PDF and the site's copy of it are read once.
        for name, data in sorted(outputs.items()) if self._phrases else ():
            is_copy = name.endswith(".pdf") and first_with.setdefault(data, name) != name
            for text in [name] if is_copy else texts_of(name, data):
                for found in self._phrases.find(text):
                    secret = self._by_phrase[found.phrase]
                    if secret not in leaks and _is_leak(text, found, secret):
                        leaks[secret] = "a file's name" if text is name else name
        return [_problem(secret, where) for secret, where in leaks.items()]

    def names_in(self, typed: Mapping[str, str]) -> list[Problem]:
        """Errors for listed names in text that is published as typed, even names among our own words."""
        return [
            _problem(secret, where)
            for where, text in typed.items()
            for found in self._phrases.find(text)
            if (secret := self._by_phrase[found.phrase]).kind is _NAME
        ]


def _problem(secret: _Secret, where: str) -> Problem:
    what, fix = secret.kind
    return Problem(secret.place, f"{what} would be published in {where}, so nothing was written; {fix}")


def _is_leak(text: str, found: Found, secret: _Secret) -> bool:
    words = text[found.start : found.end]
    if secret.kind is _ADDRESS:  # The words "moon shop" are not the address moon.shop.
        return re.sub(r"[\r\n\u200b]", "", words).lower() in found.phrase
    before = max(found.start - 64, 0)
    hashes = (match.span() for match in _HASH.finditer(text, before, found.end + 64))
    is_in_hash = any(a <= found.start and found.end <= b and b - a > len(words) for a, b in hashes)
    return not (is_in_hash or is_own_wording(found.phrase))


def _secrets_in(document: Document[Witch], settings: Settings) -> Iterator[tuple[str, _Secret]]:
    if (witch := document.record) is None:
        return
    for index, name in enumerate(witch.redact):
        yield name, _Secret(_NAME, document.place("redact", index))
    notes = [(witch.private, document.place("private"))] if witch.private else []
    notes += (
        (c.private, document.place("claims", n, "private")) for n, c in enumerate(witch.claims) if c.private
    )
    for note, place in notes:
        yield from ((part, _Secret(_NOTE, place)) for part in _telling_parts(note, witch))
    chosen = f"{settings.title} {settings.contact} {settings.arithmetic_url}".lower()
    for at, address in () if settings.publish_sources else addresses_in(document.data):
        for part in {own_domain(address), bare(address) if "/" in bare(address) else None}:
            if part and part not in chosen:
                yield part, _Secret(_ADDRESS, document.place(*at))


def _telling_parts(note: str, witch: Witch) -> Iterator[str]:
    """The parts of a private note that could not be in an output by chance.

    Those are a name, a code, or a sentence that quotes no claim.
    """
    said = letters_of(" ".join(claim.text for claim in witch.claims))
    for part in {note.strip(), *_SENTENCE_END.split(note)}:
        words = part.split()
        is_name = len(words) > 1 and all(word[0].isupper() and not word.isupper() for word in words)
        is_code = len(words) == 1 and len(part) >= 8 and bool(re.search(r"[^\W\d][\w-]*\d|\w@\w", part))
        if is_name or is_code or (len(words) >= _TELLING_WORDS and letters_of(part) not in said):
            yield part
