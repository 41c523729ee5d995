"""The arithmetic itself: the lines of one attribute."""

from decimal import Decimal

from pipeline.core.attributes import Counted
from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment
from pipeline.detect.findings import Price
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence
from pipeline.score.ledger import CapLine, ClaimLine, Line, PaidPrice


def attribute_lines(attribute: Counted, evidence: list[Evidence], rubric: Rubric) -> tuple[Line, ...]:
    lines: list[Line] = []
    for signal in rubric.signals_of(attribute):
        lines += _signal_lines(signal, evidence, rubric)
    if (excess := sum(line.points for line in lines) - rubric.cap) > 0:
        lines.append(CapLine(points=-excess, cap=rubric.cap))
    return tuple(lines)


def in_dollars(price: Price, rubric: Rubric) -> int | None:
    currency = rubric.currencies.get(price.currency or "")
    if price.amount is None or currency is None or currency.per_dollar is None:
        return None
    return int(price.amount / currency.per_dollar)


def plain_number(amount: Decimal | None) -> int | float | None:
    """As JSON should show it: 39, not 39.0."""
    if amount is None:
        return None
    return int(amount) if amount == amount.to_integral_value() else float(amount)


def _signal_lines(signal: Signal, evidence: list[Evidence], rubric: Rubric) -> list[ClaimLine]:
    # Most valuable first, down a ladder that never rises: so one more claim can never lower the sum.
    holding = (item for item in evidence if signal in item.assessment.held)
    holders = [(share_of(signal, item.assessment, rubric), item) for item in holding]
    holders.sort(key=lambda pair: (-pair[0], pair[1].assessment.held[signal].by == "editor"))
    best_copies: dict[str, tuple[int, Evidence]] = {}
    for share, item in holders:
        best_copies.setdefault(item.key, (share, item))
    lines = []
    for rank, (share, item) in enumerate(best_copies.values(), start=1):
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


def share_of(signal: Signal, assessment: Assessment, rubric: Rubric) -> int:
    if signal == "price":
        dollars = in_dollars(assessment.price or Price(), rubric) or 0
        return max(band.percent for band in rubric.price_bands if band.from_dollars <= dollars)
    return rubric.hedged_percent if assessment.held[signal].hedged else 100


def _paid_price(item: Evidence, rubric: Rubric) -> PaidPrice:
    price = item.assessment.price or Price()
    return PaidPrice(
        amount=plain_number(price.amount),
        currency=price.currency,
        dollars=in_dollars(price, rubric),
        by="editor" if item.claim.price else "rule",
    )
