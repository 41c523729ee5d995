"""A released Witch who has been renamed is still the one in the edition, and keeps that collector number."""

from collections.abc import Iterator, Mapping

from pipeline.core.problems import Problem
from pipeline.records.document import Document
from pipeline.records.witch import Witch
from pipeline.score.edition import Edition

Documents = Mapping[str, Document[Witch]]


def present_ids(documents: Documents) -> dict[str, str]:
    """Each renamed Witch's present id, by former id. Read from raw data, so files with errors count too."""
    pairs = ((old, key) for key, each in documents.items() for old in each.data.get("former_ids") or ())
    return {old: key for old, key in pairs if old and old not in documents}


def under_present_ids(edition: Edition, present: Mapping[str, str]) -> Edition:
    if not present.keys() & edition.ledgers.keys():
        return edition
    # If the edition has both ids, they were two Witches, and must stay so.
    ids = {key: key if present.get(key, key) in edition.ledgers else present[key] for key in edition.ledgers}
    cards = tuple(card.model_copy(update={"id": ids[card.id]}) for card in edition.cards)
    ledgers = {ids[key]: each.model_copy(update={"id": ids[key]}) for key, each in edition.ledgers.items()}
    return edition.model_copy(update={"cards": cards, "ledgers": ledgers})


def reused_ids(documents: Documents) -> Iterator[Problem]:
    """The address on a printed card must never lead to another seller."""
    owners = {key.casefold(): document.file for key, document in documents.items()}
    for document in documents.values():
        for index, old in enumerate(document.record.former_ids if document.record else ()):
            if (other := owners.setdefault(old.casefold(), document.file)) != document.file:
                message = f"cards with this id are in print, and {other} has it too; give that Witch another"
                yield Problem(document.place("former_ids", index), message)
