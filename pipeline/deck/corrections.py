"""What stands beside a Witch's arithmetic to put it right: corrections, retractions and a seller's reply."""

from collections import defaultdict

from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.redaction import as_published
from pipeline.records.witch import Statement, Witch
from pipeline.score.fingerprints import fingerprint
from pipeline.score.ledger import ClaimLine, Dated, Ledger, Line, Withdrawal


def with_corrections(ledger: Ledger, witch: Witch, mask: Mask) -> Ledger:
    """The ledger with today's corrections, reply and reasons for retracting, even if it is an old one."""
    reasons = (claim.retraction for claim in witch.claims if claim.status == "retracted")
    update = {
        "corrections": _corrections(witch, mask),
        "retractions": tuple(sorted(mask.text(reason) for reason in reasons if reason)),
        "reply": witch.reply and _dated(witch.reply, mask.quotation(witch.reply.text)),
    }
    is_same = all(getattr(ledger, key) == value for key, value in update.items())
    return ledger if is_same else ledger.model_copy(update=update)


def with_retractions_marked(ledger: Ledger, witch: Witch, mask: Mask) -> Ledger:
    """Marks the claims that an edition counted and that have since been retracted."""
    keys: dict[str, set[str]] = defaultdict(set)
    for index, claim in enumerate(witch.claims):
        keys[claim.status].add(fingerprint(as_published(claim.text, index, mask)))
    gone = keys["retracted"] - keys["verified"]

    def marked(line: Line) -> Line:
        if not (isinstance(line, ClaimLine) and fingerprint(line.claim) in gone):
            return line
        return line.model_copy(
            update={"note": f"This claim has since been retracted. {line.note or ''}".strip()}
        )

    lines = {attribute: tuple(map(marked, own)) for attribute, own in ledger.ledger.items()}
    return ledger.model_copy(update={"ledger": lines})


def withdrawal_of(witch_id: str, witch: Witch, mask: Mask) -> Withdrawal:
    return Withdrawal(id=witch_id, name=mask.text(witch.name), corrections=_corrections(witch, mask))


def _corrections(witch: Witch, mask: Mask) -> tuple[Dated, ...]:
    in_order = sorted(witch.corrections, key=lambda correction: correction.date)
    return tuple(_dated(correction, mask.text(correction.text)) for correction in in_order)


def _dated(statement: Statement, text: str) -> Dated:
    return Dated(date=statement.date.isoformat(), text=text)
