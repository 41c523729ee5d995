"""Checks that protect a seller: a heavy charge is backed up, and nobody is taken for somebody else."""

from collections.abc import Iterator, Mapping

from pipeline.core.problems import Problem
from pipeline.deck.privacy.addresses import addresses_in, own_domain
from pipeline.deck.privacy.phrases import letters_of
from pipeline.records.document import Document
from pipeline.records.settings import Backing
from pipeline.records.witch import FICTION, Claim, Witch
from pipeline.score.evidence import Evidence

_NOTE = 'a "note" that says why it counts'
_SECOND = '"verified_by" and "seconded_by", naming two people'
_FIXES = {"note": _NOTE, "second_verifier": _SECOND, "either": f"{_NOTE}, or {_SECOND}"}


def unbacked_charges(
    document: Document[Witch], evidence: list[Evidence], needs: tuple[Backing, ...]
) -> Iterator[Problem]:
    for item in evidence if needs else ():
        if "discourages_care" not in item.assessment.held or item.citation.label == FICTION:
            continue
        for need in set(needs) - _backing(item.claim):
            message = f"this counts as discourages_care, which deck.yaml wants backed up; add {_FIXES[need]}"
            yield Problem(document.place("claims", item.index), message)


def misplaced_retractions(document: Document[Witch], witch: Witch) -> Iterator[Problem]:
    for index, claim in enumerate(witch.claims):
        if claim.retraction and claim.status == "verified":
            message = 'this claim still counts; set "status: retracted", or remove "retraction"'
            yield Problem(document.place("claims", index, "retraction"), message)


def doubles(documents: Mapping[str, Document[Witch]]) -> Iterator[Problem]:
    """Warns of two Witches who may be one seller. A withdrawn one counts: players may hold its card."""
    names: dict[str, str] = {}
    domains: dict[str, str] = {}
    for document in documents.values():
        if (witch := document.record) is None:
            continue
        if (other := names.setdefault(letters_of(witch.name) or witch.name, document.file)) != document.file:
            message = f"{other} has the same codename; give one of the two another"
            yield Problem(document.place("name"), message, "warning")
        own = {own_domain(address): at for at, address in reversed(list(addresses_in(document.data)))}
        for domain, at in own.items():
            if domain and (other := domains.setdefault(domain, document.file)) != document.file:
                message = f"{other} has a source on the same domain; if they are one seller, merge the files"
                yield Problem(document.place(*at), message, "warning")


def _backing(claim: Claim) -> set[Backing]:
    verifiers = {letters_of(name) for name in (claim.verified_by, claim.seconded_by) if name}
    has: dict[Backing, bool] = {"note": bool(claim.note), "second_verifier": len(verifiers) == 2}
    has["either"] = any(has.values())
    return {backing for backing, holds in has.items() if holds}
