"""Settles which signals one claim carries: the rules' findings, then the editor's word, then implications."""

from dataclasses import dataclass, field, replace
from typing import Literal

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.findings import Findings, Match, Price, Span
from pipeline.records.witch import Claim
from pipeline.rubric.model import Rubric

Author = Literal["rule", "editor"]


@dataclass(frozen=True, slots=True)
class Held:
    signal: Signal
    by: Author
    rule: str | None = None
    spans: tuple[Span, ...] = ()
    hedged: bool = False
    implied_by: Signal | None = None


@dataclass(frozen=True, slots=True)
class SetAside:
    signal: Signal
    by: Author
    spans: tuple[Span, ...]
    reason: str


@dataclass
class Assessment:
    held: dict[Signal, Held] = field(default_factory=dict)
    set_aside: list[SetAside] = field(default_factory=list)
    price: Price | None = None


_UNANNOTATED = Claim(text="-")


def assess(findings: Findings, rubric: Rubric, claim: Claim = _UNANNOTATED) -> Assessment:
    result = Assessment()
    live: dict[Signal, list[Match]] = {}
    for match in findings:
        if match.removed:
            result.set_aside.append(SetAside(match.signal, "rule", match.spans, match.removed))
        else:
            live.setdefault(match.signal, []).append(match)
    added = {*claim.signals, *(("price",) if claim.price else ())}
    for signal in SIGNALS:
        if signal in live or signal in added:
            _weigh(result, rubric, claim, signal, live.get(signal, []), signal in added)
    _apply_implications(result, rubric)
    if "price" in result.held:
        result.price = _price(claim, [m for m in findings if m.signal == "price"])
    return result


def _weigh(
    result: Assessment, rubric: Rubric, claim: Claim, signal: Signal, matches: list[Match], added: bool
) -> None:
    when_hedged = rubric.signals[signal].when_hedged
    flat = [match for match in matches if not match.hedge or when_hedged == "unchanged"]
    hedged = (
        bool(matches and not flat) if claim.hedged is None else claim.hedged and when_hedged != "unchanged"
    )
    best = flat or matches
    if signal == "price":
        best = [_paid(best)] if best else []
    spans = tuple(span for match in best for span in match.spans)
    if signal in claim.reject:
        result.set_aside.append(SetAside(signal, "editor", spans, "struck by the editor"))
    elif not (hedged and when_hedged == "does_not_hold"):
        result.held[signal] = (
            Held(signal, "rule", best[0].rule, spans, hedged)
            if best
            else Held(signal, "editor", hedged=hedged)
        )
    elif claim.hedged:
        result.set_aside.append(SetAside(signal, "editor", spans, "the editor marks the promise as hedged"))
    elif added:
        result.held[signal] = Held(signal, "editor", spans=spans)
    else:
        result.set_aside.append(SetAside(signal, "rule", spans, f"hedged (“{matches[0].hedge}”)"))


def _apply_implications(result: Assessment, rubric: Rubric) -> None:
    for signal, held in list(result.held.items()):
        definition = rubric.signals[signal]
        for implied in definition.implies:
            own = result.held.get(implied)
            if own is None or (own.hedged and not held.hedged):
                result.held[implied] = replace(held, signal=implied, implied_by=signal)
        if definition.needs_one_of:
            support = [result.held[needed] for needed in definition.needs_one_of if needed in result.held]
            if not support:
                reason = f"counts only beside {' or '.join(definition.needs_one_of)}"
                result.set_aside.append(SetAside(signal, "rule", result.held.pop(signal).spans, reason))
            elif all(other.hedged for other in support):
                result.held[signal] = replace(held, hedged=True)
    result.held = {signal: result.held[signal] for signal in SIGNALS if signal in result.held}


def _paid(matches: list[Match]) -> Match:
    """The first price that the buyer pays. A bare number gives way to a sum of money."""
    return next((match for match in matches if match.price and match.price.currency), matches[0])


def _price(claim: Claim, matches: list[Match]) -> Price:
    # Where the editor adds the signal, a sum that context set aside is the one she means.
    candidates = [match for match in matches if not match.removed] or matches
    read = (_paid(candidates).price if candidates else None) or Price()
    if claim.price is None:
        return read
    return Price(claim.price.amount or read.amount, claim.price.currency or read.currency)
