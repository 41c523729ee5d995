"""Short hashes by which one ledger's claims are recognised in another."""

import hashlib
from collections.abc import Iterable

from pipeline.core.text.folding import same_words_key
from pipeline.records.witch import Claim


def fingerprint(text: str) -> str:
    return _short_hash(same_words_key(text))


def fingerprints_of(claims: Iterable[Claim]) -> dict[str, str]:
    annotations: dict[str, set[str]] = {}
    for claim in claims:
        found = annotations.setdefault(fingerprint(claim.text), set())
        found.update(f"+{signal}" for signal in claim.signals)
        found.update(f"-{signal}" for signal in claim.reject)
        if claim.price:
            found.add(f"price {claim.price.amount and claim.price.amount.normalize()} {claim.price.currency}")
        if claim.hedged is not None:
            found.add(f"hedged {claim.hedged}")
    return {
        key: _short_hash(" ".join(sorted(found))) if found else ""
        for key, found in sorted(annotations.items())
    }


def _short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
