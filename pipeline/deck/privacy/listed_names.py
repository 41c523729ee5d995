"""Gathers the names that a deck's Witches list, and checks that they can be masked."""

import re
from collections.abc import Iterator
from pathlib import Path

from pipeline.core.files import decode, is_inside
from pipeline.core.problems import DeckError, Problem
from pipeline.deck.privacy.addresses import addresses_in
from pipeline.deck.privacy.mask import NAME, Mask
from pipeline.records.deck import Records
from pipeline.records.document import MAX_FILE_BYTES, Document
from pipeline.records.witch import Witch

_LIST = re.compile(
    r"""(?im)^[ \t]*["']?redact\w*["']? *:(\s*\[[^\]]*|.*(?:\n(?:[ \t]*-|[ \t]+[^\s:]+(?!\S)|[*•–]).*)*)"""
)


def mask_of(root: Path, records: Records) -> Mask:
    documents = records.witches.values()
    names = [name for document in documents for name in _names(root, document)]
    addresses = (address for document in documents for _, address in addresses_in(document.data))
    return Mask(records.settings, names, addresses)


def unmaskable(witch_id: str, document: Document[Witch], witch: Witch, mask: Mask) -> Iterator[Problem]:
    if mask.text(witch_id) != witch_id:
        why = 'the file\'s name holds a name listed under "redact", and goes into addresses'
        yield Problem(document.place(), f"{why}; name the file after her codename")
    printed = {("name",): witch.name, ("epithet",): witch.epithet}
    for at, text in (*printed.items(), (("power", "name"), witch.power.name if witch.power else "")):
        if mask.text(text) != text:
            message = f'this holds a name listed under "redact", so her card prints {NAME}; reword it'
            yield Problem(document.place(*at), message, "warning")


def _names(root: Path, document: Document[Witch]) -> list[str]:
    if document.record:
        return list(document.record.redact)
    # Her file has errors, whose messages may quote it. So her list is read as well as it can be.
    names = [name for name in document.data.get("redact") or () if name]
    path = root / document.file
    try:
        is_readable = is_inside(path, root) and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES
        text = decode(path.read_bytes(), document.file, []) if is_readable else ""
    except (OSError, DeckError):
        text = ""
    names += (name for block in _LIST.findall(text) for name in re.split(r"[,;\n]", block))
    return [name for name in names if sum(map(str.isalnum, name)) > 1]
