"""A verified claim with its assessment, in the form in which it may be published."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from pipeline.core.text.folding import same_words_key
from pipeline.detect.assess import Assessment, assess
from pipeline.detect.findings import Findings, Span, merge_spans
from pipeline.records.witch import FICTION, Claim, Witch, is_address
from pipeline.rubric.model import Rubric
from pipeline.score.ledger import Citation
from pipeline.score.verification import Snapshots, page_of

_UNPUBLISHED = {"private", "verified_by", "verified_on", "seconded_by"}


@dataclass(frozen=True)
class Evidence:
    index: int  # Among all the claims in the Witch's file.
    claim: Claim
    key: str  # Shared by copies of the same words.
    citation: Citation
    assessment: Assessment

    def quoted(self, spans: Iterable[Span]) -> dict[str, Any]:
        """The fields of a `Quoted`."""
        merged = merge_spans(spans)
        return {
            "claim": self.claim.text,
            "matched": tuple(self.claim.text[start:end] for start, end in merged),
            "spans": merged,
            "source": self.citation,
            "note": self.claim.note,
        }


def gather(
    witch: Witch,
    findings: Mapping[str, Findings],
    rubric: Rubric,
    publish_sources: bool,
    snapshots: Snapshots | None = None,
) -> list[Evidence]:
    """The Witch's verified claims, in an order that does not depend on the file's."""
    evidence = [
        Evidence(
            index,
            claim,
            same_words_key(claim.text),
            _marked(_cite(witch, claim.source or "", publish_sources), witch, claim, snapshots or {}),
            assess(findings[claim.text], rubric, claim),
        )
        for index, claim in enumerate(witch.claims)
        if claim.status == "verified"
    ]
    return sorted(evidence, key=lambda item: (item.key, item.claim.model_dump_json(exclude=_UNPUBLISHED)))


def _marked(citation: Citation, witch: Witch, claim: Claim, snapshots: Snapshots) -> Citation:
    page = page_of(witch, claim, snapshots)
    marks = {
        "in_snapshot": bool(page and page.find(claim.text)),
        "testimonial": claim.testimonial,
        "transcribed": claim.transcribed,
        "gone_on": claim.gone_on and claim.gone_on.isoformat(),
    }
    held = {name: mark for name, mark in marks.items() if mark}
    return citation.model_copy(update=held) if held else citation


def _cite(witch: Witch, written: str, publish: bool) -> Citation:
    if written.casefold() == FICTION:
        return Citation(label=FICTION)
    key = witch.source_key(written)
    if key is None:
        return Citation(label="web page", url=written if publish else None)
    source = witch.sources[key]
    return Citation(
        label="web page" if is_address(key) else key,
        url=source.url if publish else None,
        captured=source.captured.isoformat() if source.captured else None,
    )
