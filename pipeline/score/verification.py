"""Holds verified claims against the snapshots of their sources."""

from collections.abc import Iterator, Mapping

from pipeline.core.problems import Problem
from pipeline.records.document import Document
from pipeline.records.witch import Claim, Witch
from pipeline.score.passages import PageText, page_text

Snapshots = Mapping[str, str]  # Their text, by path as a Witch's file gives it.


def snapshot_name(witch: Witch, claim: Claim) -> str | None:
    key = witch.source_key(claim.source or "")
    return witch.sources[key].snapshot if key else None


def page_of(witch: Witch, claim: Claim, snapshots: Snapshots) -> PageText | None:
    """The saved page that a claim's words must be in, if there is one."""
    name = snapshot_name(witch, claim)
    return page_text(snapshots[name]) if name and name in snapshots and not claim.transcribed else None


def mismatch(witch: Witch, claim: Claim, snapshots: Snapshots) -> str | None:
    """Why a claim cannot stand as verified, and the fix."""
    page = page_of(witch, claim, snapshots)
    if page is None or page.find(claim.text):
        return None
    name = snapshot_name(witch, claim)
    if span := page.nearest(claim.text):
        line = page.text.count("\n", 0, span[0]) + 1
        near = f"the nearest passage, on line {line}, is “{' '.join(page.text[slice(*span)].split())}”"
    else:
        near = "no passage is like them"
    fix = 'copy her words exactly, with … for a cut, or mark the claim as "transcribed: video" or "image"'
    return f"these words are not in {name}: {near}; {fix}"


def mismatches(document: Document[Witch], witch: Witch, snapshots: Snapshots) -> Iterator[Problem]:
    for index, claim in enumerate(witch.claims):
        if claim.status == "verified" and (message := mismatch(witch, claim, snapshots)):
            yield Problem(document.place("claims", index, "text"), message)
