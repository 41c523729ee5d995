"""What stands behind the lines: each thing the editor changed, and each match that was set aside."""

from collections.abc import Iterator

from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence
from pipeline.score.ledger import Remark
from pipeline.score.ranking import ranked


def remarks_on(item: Evidence) -> list[Remark]:
    by_editor = list(_by_editor(item))
    if item.claim.note and not by_editor and not item.assessment.held:
        by_editor.append(Remark(action="noted", **item.quoted(())))
    by_context = [
        Remark(action="set_aside", signal=aside.signal, reason=aside.reason, **item.quoted(aside.spans))
        for aside in item.assessment.set_aside
        if aside.by == "rule"
    ]
    return by_editor + by_context


def repeated_prices(evidence: list[Evidence], rubric: Rubric) -> list[Remark]:
    """The claims that have no price line, because another claim has already paid for the same price."""
    paid = {item.key for _, item in ranked("price", evidence, rubric)}
    unpaid = {item.key: item for item in evidence if "price" in item.assessment.held and item.key not in paid}
    reason = "the same price as another claim"
    return [
        Remark(
            action="set_aside",
            signal="price",
            reason=reason,
            **item.quoted(item.assessment.held["price"].spans),
        )
        for item in unpaid.values()
    ]


def _by_editor(item: Evidence) -> Iterator[Remark]:
    claim, held = item.claim, item.assessment.held
    for signal in held:
        if held[signal].by == "editor" and signal in claim.signals:
            yield Remark(action="added", signal=signal, **item.quoted(held[signal].pointed_at))
    for aside in item.assessment.set_aside:
        if aside.by == "editor" and aside.signal not in held:
            yield Remark(
                action="struck", signal=aside.signal, reason=aside.reason, **item.quoted(aside.spans)
            )
    if claim.price and "price" in held:
        yield Remark(action="priced", signal="price", **item.quoted(held["price"].spans))
    if claim.hedged is not None:
        yield Remark(action="hedged" if claim.hedged else "unhedged", **item.quoted(()))
