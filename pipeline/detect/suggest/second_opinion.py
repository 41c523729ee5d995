"""Weighs a language model's opinion of a claim into its reading."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.assess import Assessment
from pipeline.detect.findings import Span
from pipeline.detect.reading import Reading
from pipeline.records.witch import Claim
from pipeline.rubric.model import Rubric

# Chosen, not fitted, since the model may be any. They put what it reports near the head of the queue, and
# what it passes over further down, where a poor model's oversights can still be found.
_REPORTED_AT_LEAST = 0.85
_PASSED_OVER_SHARE = 0.4
_LEAST_STILL_SUGGESTED = 0.2


class Opinion(NamedTuple):
    by: str
    spans: Mapping[Signal, Span]  # Empty if it read the claim and found nothing.

    def signals(self, rubric: Rubric) -> dict[Signal, Span]:
        """With those implied, and without one that lacks what it needs."""
        spans = {
            implied: span for signal, span in self.spans.items() for implied in rubric.signals[signal].implies
        } | dict(self.spans)
        needs = {signal: set(rubric.signals[signal].needs_one_of) for signal in spans}
        return {s: spans[s] for s in SIGNALS if s in spans and (not needs[s] or needs[s] & spans.keys())}


def with_opinion(
    reading: Reading, opinion: Opinion, claim: Claim, assessment: Assessment, rubric: Rubric
) -> Reading:
    """Whatever an editor has added or rejected stays as it is."""
    reported, held = opinion.signals(rubric), assessment.held
    decided = {
        *claim.signals,
        *claim.reject,
        *(each.signal for each in assessment.set_aside if each.by == "editor"),
    }
    decided |= {
        signal for signal, each in held.items() if each.by == "editor" or (signal == "price" and claim.price)
    }
    probability = dict(reading.probability)
    for signal in probability.keys() - decided:
        was = probability[signal]
        probability[signal] = max(was, _REPORTED_AT_LEAST) if signal in reported else was * _PASSED_OVER_SHARE
    new = reported.keys() - decided - held.keys()
    still = {signal for signal in reading.suggested if probability[signal] >= _LEAST_STILL_SUGGESTED}
    likely = tuple(s for s in SIGNALS if (s in reading.likely if s in decided else s in reported))
    doubted = tuple(signal for signal in held if signal not in likely)
    return replace(
        reading,
        probability=probability,
        likely=likely,
        suggested=tuple(signal for signal in SIGNALS if signal in new | still),
        doubted=doubted,
        spans={s: reading.spans[s] for s in still} | {s: (reported[s],) for s in new},
        origin=dict.fromkeys((*new, *doubted), opinion.by),
    )
