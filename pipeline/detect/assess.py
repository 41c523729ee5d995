"""Settles which signals one claim carries: the rules' findings, then the editor's word, then implications."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from pipeline.core.signals import SIGNALS, Signal
from pipeline.detect.findings import Findings, Match, Price, Span
from pipeline.detect.pointed_words import spans_of
from pipeline.records.witch import Claim
from pipeline.rubric.model import Rubric

Author = Literal["rule", "editor"]


@dataclass(frozen=True, slots=True)
class Held:
    signal: Signal
    by: Author
    matches: tuple[Match, ...] = ()
    hedged: bool = False
    implied_by: Signal | None = None
    hedge: str | None = None  # The words that soften it, if a rule found them.
    pointed_at: tuple[Span, ...] = ()  # The words that the editor gives for a signal that no rule found.

    @property
    def rule(self) -> str | None:
        return self.matches[0].rule if self.by == "rule" else None

    @property
    def spans(self) -> tuple[Span, ...]:
        return self.pointed_at or _spans(self.matches)


@dataclass(frozen=True, slots=True)
class SetAside:
    signal: Signal
    by: Author
    matches: tuple[Match, ...]
    reason: str

    @property
    def spans(self) -> tuple[Span, ...]:
        return _spans(self.matches)


def _spans(matches: tuple[Match, ...]) -> tuple[Span, ...]:
    return tuple(span for match in matches for span in match.spans)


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
            result.set_aside.append(SetAside(match.signal, "rule", (match,), match.removed))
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
    best = tuple(flat or matches)
    if signal == "price" and best:
        best = (_paid(best),)
    pointed_at = spans_of(claim.words[signal], claim.text) if signal in claim.words else ()
    if signal in claim.reject:
        result.set_aside.append(SetAside(signal, "editor", best, "struck by the editor"))
    elif not (hedged and when_hedged == "does_not_hold"):
        hedge = best[0].hedge if best and hedged else None
        author: Author = "rule" if best else "editor"
        result.held[signal] = Held(signal, author, best, hedged, None, hedge, () if best else pointed_at)
    elif claim.hedged:
        result.set_aside.append(SetAside(signal, "editor", best, "the editor marks the promise as hedged"))
    elif added:
        result.held[signal] = Held(signal, "editor", best, pointed_at=pointed_at)
    else:
        result.set_aside.append(SetAside(signal, "rule", best, f"hedged (“{matches[0].hedge}”)"))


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
                result.set_aside.append(SetAside(signal, "rule", result.held.pop(signal).matches, reason))
            elif all(other.hedged for other in support):
                result.held[signal] = replace(held, hedged=True, hedge=support[0].hedge)
    result.held = {signal: result.held[signal] for signal in SIGNALS if signal in result.held}


def _paid(matches: Sequence[Match]) -> Match:
    """The first price that the buyer pays. A bare number gives way to a sum of money."""
    return next((match for match in matches if match.price and match.price.currency), matches[0])


def _price(claim: Claim, matches: list[Match]) -> Price:
    # Where the editor adds the signal, a sum that context set aside is the one meant.
    candidates = [match for match in matches if not match.removed] or matches
    read = (_paid(candidates).price if candidates else None) or Price()
    if claim.price is None:
        return read
    return Price(claim.price.amount or read.amount, claim.price.currency or read.currency)
