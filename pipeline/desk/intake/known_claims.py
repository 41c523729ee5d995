"""Recognises the candidates that a Witch's file already has, even after an editor trimmed or joined them."""

from collections.abc import Iterable

from pipeline.core.text.folding import same_words_key
from pipeline.desk.intake.claims.candidates import Candidate
from pipeline.records.witch import Claim, Witch
from pipeline.score.passages import PageText, page_text
from pipeline.score.verification import Snapshots, page_of, snapshot_name


def wording(text: str) -> str:
    """A key for comparing claims. It ignores a final "." or "!", so a headline matches the same sentence."""
    return same_words_key(text).rstrip(".!")


def known_claims(
    candidates: Iterable[Candidate], snapshot: str, witch: Witch, snapshots: Snapshots
) -> dict[Candidate, Claim]:
    """For each candidate on file, the claim that stands for it."""
    keys = {candidate: wording(candidate.text) for candidate in candidates}
    on_file = {wording(claim.text): claim for claim in witch.claims}
    known = {candidate: on_file[key] for candidate, key in keys.items() if key in on_file}
    fresh = [candidate for candidate in keys if candidate not in known]
    unchanged = set(keys.values())
    for key, claim in on_file.items() if fresh else ():
        words = claim.text.rstrip(".!")
        if key in unchanged or not (span := page_text(snapshot).find(words)):
            continue
        opening = wording(words.split()[0])
        for candidate in fresh:
            overlaps = candidate.start < span[1] and span[0] < candidate.end
            is_part = overlaps and PageText(claim.text).find(candidate.text.rstrip(".!"))
            is_source = (overlaps or (len(words.split()) > 2 and opening in keys[candidate])) and PageText(
                candidate.text
            ).find(words)
            if is_part or (is_source and _was_on_its_page(candidate, claim, witch, snapshots)):
                known.setdefault(candidate, claim)
    return known


def _was_on_its_page(candidate: Candidate, claim: Claim, witch: Witch, snapshots: Snapshots) -> bool:
    """Whether the candidate was on the page that the claim came from, and so may be the claim untrimmed.

    "Results guaranteed" on one page is not a trimmed "Results guaranteed in a day" from another.
    """
    page = page_of(witch, claim, snapshots)
    return bool(page.find(candidate.text) if page else snapshot_name(witch, claim))
