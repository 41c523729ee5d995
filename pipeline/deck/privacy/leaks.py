"""Reads what is about to be written, and refuses it if a secret got through. It trusts no mask."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.deck.privacy.addresses import addresses_in, bare, own_domain
from pipeline.deck.privacy.output_text import texts_of
from pipeline.deck.privacy.own_words import is_stock
from pipeline.deck.privacy.phrases import Found, Phrases, letters_of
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


def refuse_leaks(
    settings: Settings, documents: Iterable[Document[Witch]], files: Mapping[str, bytes]
) -> None:
    """Raises DeckError at the line that holds each secret found. No message repeats the secret."""
    secrets: dict[str, _Secret] = {}
    for document in documents:
        for phrase, secret in _secrets(document, settings):
            secrets.setdefault(phrase, secret)
    if not (phrases := Phrases(secrets)):
        return
    leaks: dict[_Secret, str] = {}
    for name, data in files.items():
        for text in texts_of(name, data):
            for found in phrases.find(text):
                secret = secrets[found.phrase]
                if secret not in leaks and _is_leak(text, found, secret):
                    leaks[secret] = "a file's name" if text is name else name
    if leaks:
        raise DeckError(
            Problem(place, f"{what} would be published in {name}, so nothing was written; {fix}")
            for ((what, fix), place), name in leaks.items()
        )


def _is_leak(text: str, found: Found, secret: _Secret) -> bool:
    words = text[found.start : found.end]
    if secret.kind is _ADDRESS and re.sub(r"[\r\n\u200b]", "", words).lower() not in found.phrase:
        return False  # The words "moon shop" are not the address moon.shop.
    before = max(found.start - 64, 0)
    hashes = (match.span() for match in _HASH.finditer(text, before, found.end + 64))
    is_in_hash = any(a <= found.start and found.end <= b and b - a > len(words) for a, b in hashes)
    return not (is_in_hash or is_stock(found.phrase))


def _secrets(document: Document[Witch], settings: Settings) -> Iterator[tuple[str, _Secret]]:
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
    """What of a note could not turn up by chance: a name, a code, or a sentence that does not quote her."""
    said = letters_of(" ".join(claim.text for claim in witch.claims))
    for part in {note.strip(), *_SENTENCE_END.split(note)}:
        words = part.split()
        is_name = len(words) > 1 and all(word[0].isupper() and not word.isupper() for word in words)
        is_code = len(words) == 1 and len(part) >= 8 and bool(re.search(r"[^\W\d][\w-]*\d|\w@\w", part))
        if is_name or is_code or (len(words) >= _TELLING_WORDS and letters_of(part) not in said):
            yield part
