"""The arithmetic itself: the lines of one attribute."""

from decimal import Decimal

from pipeline.core.attributes import Counted
from pipeline.core.signals import Signal
from pipeline.detect.findings import Price
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence
from pipeline.score.ledger import CapLine, ClaimLine, Line, PaidPrice
from pipeline.score.ranking import in_dollars, ranked


def attribute_lines(attribute: Counted, evidence: list[Evidence], rubric: Rubric) -> tuple[Line, ...]:
    lines: list[Line] = []
    for signal in rubric.signals_of(attribute):
        lines += _signal_lines(signal, evidence, rubric)
    if (excess := sum(line.points for line in lines) - rubric.cap) > 0:
        lines.append(CapLine(points=-excess, cap=rubric.cap))
    return tuple(lines)


def plain_number(amount: Decimal | None) -> int | float | None:
    """As JSON should show it: 39, not 39.0."""
    if amount is None:
        return None
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def _signal_lines(signal: Signal, evidence: list[Evidence], rubric: Rubric) -> list[ClaimLine]:
    lines = []
    for rank, (share, item) in enumerate(ranked(signal, evidence, rubric), start=1):
        held = item.assessment.held[signal]
        step, points = ladder_pay(signal, share, rank, rubric)
        line = ClaimLine(
            points=points,
            signal=signal,
            by=held.by,
            rule=held.rule,
            implied_by=held.implied_by,
            hedged=held.hedged,
            price=_paid_price(item, rubric) if signal == "price" else None,
            weight=rubric.signals[signal].weight,
            share=share,
            rank=rank,
            step=step,
            **item.quoted(held.spans),
        )
        lines.append(line)
    return lines


def ladder_pay(signal: Signal, share: int, rank: int, rubric: Rubric) -> tuple[int, int]:
    """The ladder's step for the claim of this rank, counted from 1, and the points that it earns there."""
    step = rubric.ladder[min(rank, len(rubric.ladder)) - 1]
    return step, rubric.signals[signal].weight * share * step // 10_000


def _paid_price(item: Evidence, rubric: Rubric) -> PaidPrice:
    price = item.assessment.price or Price()
    return PaidPrice(
        amount=plain_number(price.amount),
        currency=price.currency,
        dollars=in_dollars(price, rubric),
        by="editor" if item.claim.price else "rule",
    )
