"""Annotations that no longer do anything, usually because the rules have caught up with the editor."""

from collections.abc import Iterator

from pipeline.detect.assess import Assessment, assess
from pipeline.detect.findings import Findings
from pipeline.records.conform import Location
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence


def unused_annotations(item: Evidence, findings: Findings, rubric: Rubric) -> Iterator[tuple[Location, str]]:
    """`reject` is never unused: where the rules find nothing to strike, it dismisses a suggestion."""
    claim, at = item.claim, ("claims", item.index)

    def is_same_with(**change: object) -> bool:
        return effect_of(assess(findings, rubric, claim.model_copy(update=change))) == effect_of(
            item.assessment
        )

    for position, signal in enumerate(claim.signals):
        others = claim.signals[:position] + claim.signals[position + 1 :]
        if signal in item.assessment.held and is_same_with(signals=others):
            why = f"{signal} counts without being added, so this no longer does anything"
            yield (*at, "signals", position), f"{why}; remove it"
    if claim.price and is_same_with(price=None):
        yield (*at, "price"), "the rules read this same price, so this no longer does anything; remove it"
    if claim.hedged is not None and is_same_with(hedged=None):
        why = 'the claim counts the same without "hedged", so this no longer does anything'
        yield (*at, "hedged"), f"{why}; remove it"


def effect_of(assessment: Assessment) -> object:
    return {signal: held.hedged for signal, held in assessment.held.items()}, assessment.price
