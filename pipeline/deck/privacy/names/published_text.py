"""The parts of a Witch's file that are published as they were typed, and so could hold a real name."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.records.conform import Location
from pipeline.records.witch import FICTION, Witch, is_address


class Passage(NamedTuple):
    at: Location
    text: str
    is_quotation: bool


def published_passages(witch: Witch, with_quotations: bool = True) -> Iterator[Passage]:
    """Invented claims are left out, and so is all that is said of a wholly invented Witch."""
    kept = [(n, claim) for n, claim in enumerate(witch.claims) if claim.status in ("verified", "retracted")]
    real = [(n, claim) for n, claim in kept if (claim.source or "").casefold() != FICTION]
    if kept and not real:
        return
    for index, correction in enumerate(witch.corrections):
        yield Passage(("corrections", index, "text"), correction.text, False)
    if witch.status == "withdrawn":
        return
    if witch.reply:
        yield Passage(("reply", "text"), witch.reply.text, True)
    for index, claim in real:
        counts = claim.status == "verified"
        if counts and with_quotations:
            yield Passage(("claims", index, "text"), claim.text, True)
        if text := claim.note if counts else claim.retraction:
            yield Passage(("claims", index, "note" if counts else "retraction"), text, False)
    labels = {witch.source_key(claim.source or "") for _, claim in real if claim.status == "verified"}
    yield from (Passage(("sources", k), k, False) for k in witch.sources if k in labels and not is_address(k))
