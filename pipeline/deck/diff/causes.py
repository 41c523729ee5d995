"""Pairs the lines of two ledgers of one Witch, and gives each difference its cause."""

from collections import Counter
from collections.abc import Iterator

from pipeline.core.attributes import ATTRIBUTES
from pipeline.deck.diff.comparison import Cause, LineChange, Move
from pipeline.deck.privacy.mask import ALL_MASKS
from pipeline.score.fingerprints import fingerprint
from pipeline.score.ledger import ClaimLine, Ledger, Line, RatingLine
from pipeline.score.wording import ordinal


def moves_between(old: Ledger, new: Ledger) -> Iterator[Move]:
    for attribute in ATTRIBUTES:
        before, after = getattr(old.attributes, attribute), getattr(new.attributes, attribute)
        if before == after:
            continue
        old_lines, new_lines = _by_identity(old.ledger[attribute]), _by_identity(new.ledger[attribute])
        changes = [_change(old_lines.get(key), new_lines.get(key), old, new) for key in new_lines | old_lines]
        moved = [change for change in changes if change.difference]
        moved.sort(key=lambda change: (change.cause == "cap", change.cause == "ladder"))
        yield Move(attribute=attribute, before=before, after=after, lines=tuple(moved))


def _by_identity(lines: tuple[Line, ...]) -> dict[object, Line]:
    """The lines, keyed for pairing. Claims that read alike once masked are told apart by a count."""
    copies: Counter[object] = Counter()
    found: dict[object, Line] = {}
    for line in lines:
        key = (line.signal, fingerprint(line.claim)) if isinstance(line, ClaimLine) else line.kind
        copies[key] += 1
        found[key, copies[key]] = line
    return found


def _change(was: Line | None, now: Line | None, old: Ledger, new: Ledger) -> LineChange:
    before, after = (None if line is None else line.points for line in (was, now))
    if isinstance(was, RatingLine) and isinstance(now, RatingLine):
        reason = f"the editor's rating went from {was.rating:g} to {now.rating:g}"
        return LineChange(cause="rating", reason=reason, before=before, after=after)
    was, now = (line if isinstance(line, ClaimLine) else None for line in (was, now))
    if not isinstance(line := now or was, ClaimLine):
        return LineChange(cause="cap", reason="the cut at the cap changed", before=before, after=after)
    cause, reason = _cause(fingerprint(line.claim), was, now, old, new)
    return LineChange(
        cause=cause, reason=reason, signal=line.signal, claim=line.claim, before=before, after=after
    )


def _cause(
    claim: str, was: ClaimLine | None, now: ClaimLine | None, old: Ledger, new: Ledger
) -> tuple[Cause, str]:
    if claim not in old.fingerprints:
        return "claim", "a claim was added, reworded or verified"
    if claim not in new.fingerprints:
        return "claim", "a claim was removed, reworded or retracted"
    rubric_changed = old.rubric.digest != new.rubric.digest
    if was and now and was.share == now.share:
        if was.weight != now.weight:
            return "rubric", f"the rubric's weight went from {was.weight} to {now.weight}"
        if was.rank == now.rank:
            return "rubric", f"the rubric's ladder went from {was.step}% to {now.step}%"
        return "ladder", f"it moved from {ordinal(was.rank)} to {ordinal(now.rank)} on the ladder"
    if old.fingerprints[claim] != new.fingerprints[claim] and (
        not rubric_changed or _shows_editor(claim, was, now, old, new)
    ):
        return "annotation", f"the editor's annotation {_effect(was, now)}"
    if rubric_changed:
        return "rubric", f"a change of rubric {_effect(was, now)}"
    if new.quotations_withheld or any(
        mask in line.claim for line in (was, now) if line for mask in ALL_MASKS
    ):
        return "claim", f"a change in words that are not published {_effect(was, now)}"
    return "claim", f"a change in the claim's spacing or letter case {_effect(was, now)}"


def _shows_editor(claim: str, was: ClaimLine | None, now: ClaimLine | None, old: Ledger, new: Ledger) -> bool:
    """When the rubric and the claim's annotations both changed, whether the editor moved this line."""
    signal = next(line.signal for line in (now, was) if line)
    related = {None, signal, *(line.implied_by for line in (was, now) if line)}

    def acts(ledger: Ledger) -> set[object]:
        remarks = [remark for remark in ledger.remarks if fingerprint(remark.claim) == claim]
        return {(r.action, r.signal) for r in remarks if r.action != "set_aside" and r.signal in related}

    return acts(old) != acts(new) or bool(was and now and now.price and now.price.by == "editor")


def _effect(was: ClaimLine | None, now: ClaimLine | None) -> str:
    if was and now:
        return f"changed its share from {was.share}% to {now.share}%"
    return "added the signal" if now else "removed the signal"
