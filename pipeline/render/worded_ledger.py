"""A ledger as plain words and numbers, ready for the site's templates and the booklet's."""

from typing import Any

from pipeline.core.attributes import ATTRIBUTES
from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import ClaimLine, Ledger, Line, Quoted, Remark

Worded = dict[str, Any]


def worded_ledger(ledger: Ledger, rubric: Rubric, contact: str | None) -> Worded:
    reviewed = wording.reviewed_text(ledger.claims)
    return {
        **ledger.model_dump(include={"id", "name", "epithet", "affinity", "fictional"}),
        "summary": f"{wording.affinity_text(ledger)}. {wording.tally_text(ledger.claims)} {reviewed}",
        "notice": wording.fair_notice(ledger, contact),
        "amendments": wording.amendments(ledger),
        "attributes": [
            {
                "name": name,
                "total": getattr(ledger.attributes, name),
                "lines": [_line(line, rubric) for line in ledger.ledger[name]],
            }
            for name in ATTRIBUTES
        ],
        "remarks": [
            {"title": wording.remark_text(remark, rubric), **_quoted(remark, [])}
            for remark in _untold_remarks(ledger)
        ],
    }


def _untold_remarks(ledger: Ledger) -> list[Remark]:
    """The remarks, less those about an added signal whose line already says that the editor added it."""
    lines = (line for lines in ledger.ledger.values() for line in lines if isinstance(line, ClaimLine))
    told = {("added", line.signal, line.claim) for line in lines if line.by == "editor"}
    return [each for each in ledger.remarks if (each.action, each.signal, each.claim) not in told]


def _line(line: Line, rubric: Rubric) -> Worded:
    if isinstance(line, ClaimLine):
        said = _quoted(line, wording.line_notes(line, rubric))
    else:
        details = ["An opinion, not a count."] if line.kind == "rating" else []
        said = {"quote": [], "details": details, "url": None}
    return {
        "title": wording.line_title(line, rubric),
        "working": wording.working(line),
        "points": line.points,
        **said,
    }


def _quoted(quoted: Quoted, notes: list[str]) -> Worded:
    source = [f"Source: {wording.source_text(quoted.source)}", quoted.source.url]
    details = [*source, *notes, quoted.note and f"Editor’s note: {quoted.note}"]
    return {
        "quote": wording.pieces(quoted),
        "details": [each for each in details if each],
        "url": quoted.source.url,
    }
