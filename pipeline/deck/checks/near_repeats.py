"""Verified claims that are nearly the same words, and so would pay twice for one thing said once."""

from collections.abc import Iterator

from pipeline.records.conform import Location
from pipeline.score.evidence import Evidence

_LEAST_LIKENESS = 90  # Of 100: about one word in a short sentence.
_SHORTEST = 24  # In letters. Shorter claims differ by a letter or two without being the same.


def near_repeats(evidence: list[Evidence]) -> Iterator[tuple[Location, str]]:
    """Warnings about nearly identical claims. Exact repeats get none, because they already count once."""
    from rapidfuzz import fuzz, process

    distinct: dict[str, Evidence] = {}
    for item in sorted(evidence, key=lambda item: item.index):
        distinct.setdefault(item.key, item)
    items = list(distinct.values())
    letters = ["".join(filter(str.isalnum, item.key)) or item.key for item in items]
    for position, (item, own) in enumerate(zip(items, letters, strict=True)):
        least = _LEAST_LIKENESS if len(own) >= _SHORTEST else 100
        if found := process.extractOne(own, letters[:position], scorer=fuzz.ratio, score_cutoff=least):
            yield _caution(item, "is nearly the same as", items[found[2]])
        elif len(own) >= _SHORTEST:
            longer = len(own) * 5 // 4  # One of about the same length is reported as nearly the same.
            wholes = (n for n, other in enumerate(letters) if own in other and len(other) > longer)
            if (whole := next(wholes, None)) is not None:
                yield _caution(item, "is also part of", items[whole])


def _caution(item: Evidence, relation: str, other: Evidence) -> tuple[Location, str]:
    words = other.claim.text if len(other.claim.text) <= 70 else other.claim.text[:70] + "…"
    message = f"this {relation} “{words}”, and near-duplicates both count; dismiss one if she said it once"
    return ("claims", item.index, "text"), message
