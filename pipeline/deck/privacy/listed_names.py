"""Gathers the names that a deck's Witches list, and checks that they can be masked."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from pathlib import Path

from pipeline.core.files import decode, is_inside
from pipeline.core.problems import DeckError, Problem
from pipeline.deck.privacy.addresses import addresses_in
from pipeline.deck.privacy.mask import NAME, Mask
from pipeline.deck.privacy.names.finder import possible_names
from pipeline.deck.privacy.phrases import Phrases
from pipeline.records.deck import Records
from pipeline.records.document import MAX_FILE_BYTES, Document
from pipeline.records.typed_text import split_names
from pipeline.records.witch import Witch

_LIST = re.compile(
    r"""(?im)^[ \t]*["']?redact\w*["']? *:(\s*\[[^\]]*|.*(?:\n(?:[ \t]*-|[ \t]+[^\s:]+(?!\S)|[*•–]).*)*)"""
)


def mask_of(root: Path, records: Records) -> Mask:
    documents = records.witches.values()
    names = [name for document in documents for name in listed_in(root, document)]
    addresses = (address for document in documents for _, address in addresses_in(document.data))
    return Mask(records.settings, names, addresses)


def unmaskable(witch_id: str, document: Document[Witch], witch: Witch, mask: Mask) -> Iterator[Problem]:
    if mask.text(witch_id) != witch_id:
        why = 'the file\'s name holds a name listed under "redact", and goes into addresses'
        fix = f'name the file after her codename, with: witchpress rename "{witch.name}"'
        if mask.text(witch.name) != witch.name:
            fix = "give this Witch a codename, with: witchpress rename PRESENT_ID --name CODENAME"
        yield Problem(document.place(), f"{why}; {fix}")
    printed = {("name",): witch.name, ("epithet",): witch.epithet}
    for at, text in (*printed.items(), (("power", "name"), witch.power.name if witch.power else "")):
        if mask.text(text) != text:
            message = f'this holds a name listed under "redact", so her card prints {NAME}; reword it'
            yield Problem(document.place(*at), message, "warning")


def unmatched(records: Records, pages: Mapping[str, str], mask: Mask) -> Iterator[Problem]:
    """A listed name that is found nowhere is often misspelt, and then the true spelling goes unmasked."""

    @cache
    def in_any_claim() -> set[str]:  # A name may be listed for the sake of another seller's words.
        texts = (text_of(each.record) for each in records.witches.values() if each.record)
        return {found.phrase for text in texts for found in mask.names.find(text, loosely=True)}

    for document in records.witches.values():
        if not (witch := document.record) or not witch.redact:
            continue
        own = [source.snapshot for source in witch.sources.values() if source.snapshot]
        missing, names = set(witch.redact), Phrases(witch.redact)
        for text in chain([text_of(witch)], (pages[name] for name in own if name in pages)):
            missing -= {found.phrase for found in names.find(text, loosely=True)} if missing else set()
        if missing and all(name in pages for name in own):  # Or it may be in a page that is not here.
            yield from _not_found(document, witch, missing - in_any_claim())


def _not_found(document: Document[Witch], witch: Witch, missing: set[str]) -> Iterator[Problem]:
    for entry in witch.redact:  # "Orr, T." is listed both whole and in pieces, and one match will do.
        if not missing.issuperset(pieces := split_names(entry, is_whole_list=False)):
            missing -= {entry, *pieces}
    for index, name in enumerate(witch.redact):
        if name in missing:
            fix = "check its spelling, and that a comma stands between two names, or take it out"
            message = f"name {index + 1} of those to mask matches nothing in the claims or saved pages; {fix}"
            yield Problem(document.place("redact", index), message, "warning")


def text_of(witch: Witch) -> str:
    """All of the file that could be published, or cited."""
    texts = [text for each in witch.claims for text in (each.text, each.note, each.retraction, each.source)]
    texts += (statement.text for statement in (*witch.corrections, witch.reply) if statement)
    texts += (witch.name, witch.epithet, witch.power.name if witch.power else None, *witch.sources)
    return "\n;;;;\n".join(filter(None, [*texts, *(source.url for source in witch.sources.values())]))


def _run_together(witch: Witch) -> Iterator[str]:
    """The names inside an entry such as `[Luna Vale Priya]`, which may be a list that lacks its commas."""
    entries = [entry for entry in witch.redact if " " in entry]
    text = text_of(witch) if entries else ""
    for entry in (entry for entry in entries if not any(Phrases([entry]).find(text))):
        names = {text[start:end] for start, end in possible_names(text)}
        inside = {name for name in names if any(Phrases([name]).find(entry))}
        yield from inside if len(inside) > 1 or len(entry.split()) > 2 else ()


def listed_in(root: Path, document: Document[Witch]) -> list[str]:
    if document.record:
        return [*document.record.redact, *_run_together(document.record)]
    # The file has errors, whose messages may quote it. So its list is read as well as it can be.
    names = [name for name in document.data.get("redact") or () if name]
    path = root / document.file
    try:
        is_readable = is_inside(path, root) and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES
        text = decode(path.read_bytes(), document.file, []) if is_readable else ""
    except (OSError, DeckError):
        text = ""
    names += (name for block in _LIST.findall(text) for name in re.split(r"[,;\n]", block))
    return [name for name in names if sum(map(str.isalnum, name)) > 1]
