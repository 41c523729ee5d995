"""A new Witch's evidence, as items of a Markdown list for whoever reviews a pull request."""

from collections.abc import Callable

from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import ClaimLine, Ledger, Quoted

_LONGEST_QUOTATION = 500

Quote = Callable[[str], str]  # Makes a user's text safe.


def heaviest_weight(ledger: Ledger) -> int:
    return max((line.weight for line in _claim_lines(ledger)), default=0)


def counted_items(ledger: Ledger, rubric: Rubric, quote: Quote) -> list[str]:
    """Each claim once, with its lines under it. The heaviest charges first, and what pays nothing last."""
    by_claim: dict[tuple[str, str], list[ClaimLine]] = {}
    for line in sorted(_claim_lines(ledger), key=lambda line: (not line.points, -line.weight, -line.points)):
        by_claim.setdefault((line.claim, line.source.label), []).append(line)
    return [
        "\n".join([f"- {_quotation(lines[0], quote)}", *(_line(line, rubric, quote) for line in lines)])
        for lines in by_claim.values()
    ]


def editors_items(ledger: Ledger, rubric: Rubric, quote: Quote) -> list[str]:
    """Where the editor overruled the rules, the heaviest signal first."""
    remarks = [remark for remark in ledger.remarks if remark.action != "set_aside"]
    remarks.sort(key=lambda remark: -rubric.signals[remark.signal].weight if remark.signal else 0)
    return [
        f"- The editor {each.action} {each.signal or 'this'}: {_quotation(each, quote)}" for each in remarks
    ]


def _claim_lines(ledger: Ledger) -> list[ClaimLine]:
    return [line for lines in ledger.ledger.values() for line in lines if isinstance(line, ClaimLine)]


def _line(line: ClaimLine, rubric: Rubric, quote: Quote) -> str:
    attribute = rubric.signals[line.signal].attribute.title()
    matched = ", ".join(quote(words[:80]) for words in line.matched[:3])
    how = "**added by the editor**" if line.by == "editor" else matched and f"on {matched}"
    facts = filter(None, (how, line.implied_by and f"follows from {line.implied_by}", wording.working(line)))
    return f"  - **{attribute} +{line.points}** {line.signal}: {'; '.join(facts)}"


def _quotation(quoted: Quoted, quote: Quote) -> str:
    """A long one is cut down to the words around its match."""
    first_match = quoted.spans[0][0] if quoted.spans and len(quoted.claim) > _LONGEST_QUOTATION else 0
    start = max(first_match - _LONGEST_QUOTATION // 3, 0)
    text = ("…" if start else "") + _shortened(quoted.claim[start:])
    note = f" Note: {quote(_shortened(quoted.note))}" if quoted.note else ""
    return f"{quote(text)} From {quote(wording.source_text(quoted.source))}.{note}"


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"
