"""Weighs the rules' findings, the model's hunches and the editor's word into one reading of a claim."""

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.assess import Assessment
from pipeline.detect.reading import Reading
from pipeline.detect.suggest.calibration import Calibration, Finding
from pipeline.detect.suggest.hunch import Hunches
from pipeline.records.witch import Claim
from pipeline.rubric.model import Rubric

# F1 is greatest well below one half. This gave the best on the tuning pages whose errors were never read.
_LEAST_LIKELY = 0.3
# Low, since dismissing a suggestion costs one key. About half of all that an editor is shown is then right.
_LEAST_SUGGESTED = 0.07
# These are so rare that false alarms cost little, and so grave that a miss costs much.
_LEAST_SUGGESTED_OF: dict[Signal, float] = {"discourages_care": 0.02, "risky_practice": 0.02}
# The model overrates scraps such as headings, and underrates long sentences. So the odds of a suggestion
# are scaled by the claim's length, as fitted on real pages. At the usual length they stay as they are.
_USUAL_LENGTH, _LENGTH_POWER = 80, 0.85


def weigh(
    claim: Claim, assessment: Assessment, hunches: Hunches | None, rubric: Rubric, calibration: Calibration
) -> Reading:
    """Without hunches, nothing is suggested or doubted, and a probability is the rules' own record."""
    probability = {
        signal: calibration.probability(
            signal, finding_of(signal, assessment), hunches[signal].log_odds if hunches else None
        )
        for signal in SIGNALS
    }
    if hunches:
        scale = (max(len(claim.text), 1) / _USUAL_LENGTH) ** _LENGTH_POWER
        unheld = ((signal, p) for signal, p in probability.items() if signal not in assessment.held)
        probability |= {signal: p * scale / (p * scale + 1 - p) for signal, p in unheld}
    struck = {aside.signal for aside in assessment.set_aside if aside.by == "editor"}
    refused = {*claim.reject, *struck}
    probability |= dict.fromkeys(refused, 0.0)
    probability |= dict.fromkeys((*claim.signals, *(("price",) if claim.price else ())), 1.0)
    origin = _apply_implications(probability, rubric)
    held = assessment.held
    if not hunches:
        return Reading(probability, tuple(held), (), (), {})
    suggested = tuple(
        signal
        for signal in SIGNALS
        if probability[signal] >= _LEAST_SUGGESTED_OF.get(signal, _LEAST_SUGGESTED)
        and signal not in {*held, *refused, *claim.signals}
    )
    likely = tuple(
        signal
        for signal in SIGNALS
        if probability[signal] >= _LEAST_LIKELY and (signal in held or signal in suggested)
    )
    doubted = tuple(signal for signal in held if signal not in likely)
    spans = {signal: hunches[origin.get(signal, signal)].spans for signal in suggested}
    return Reading(probability, likely, suggested, doubted, spans)


def finding_of(signal: Signal, assessment: Assessment) -> Finding:
    if signal in assessment.held:
        return "counted"
    return "set_aside" if any(aside.signal == signal for aside in assessment.set_aside) else "unmatched"


def _apply_implications(probability: dict[Signal, float], rubric: Rubric) -> dict[Signal, Signal]:
    """A signal is as probable as any that implies it, and no more so than those it needs.

    Returns, for each signal that was raised, the one that raised it.
    """
    raised_by = {}
    for signal in SIGNALS:
        for implied in rubric.signals[signal].implies:
            if probability[signal] > probability[implied]:
                probability[implied], raised_by[implied] = probability[signal], signal
    for signal in SIGNALS:
        if needs := rubric.signals[signal].needs_one_of:
            probability[signal] = min(probability[signal], max(probability[needed] for needed in needs))
    return raised_by
