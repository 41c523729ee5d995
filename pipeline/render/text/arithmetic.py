"""A Witch's arithmetic as text for a terminal."""

import shutil
import textwrap
from collections.abc import Iterator

import click

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.problems import printable
from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import ClaimLine, Ledger, Line, Quoted

_INDENT = " " * 8
_WIDEST = 100


def explanation(ledger: Ledger, rubric: Rubric, contact: str | None = None) -> str:
    notice = printable(wording.fair_notice(ledger, contact))
    return "\n".join([*_explain(ledger, rubric), *filter(None, [notice])])


def _explain(ledger: Ledger, rubric: Rubric) -> Iterator[str]:
    yield click.style(printable(ledger.name), bold=True) + printable(f": {ledger.epithet}")
    yield wording.affinity_text(ledger)
    if ledger.fictional:
        yield "She is fictional: the seller and her claims are invented."
    for attribute in ATTRIBUTES:
        total = getattr(ledger.attributes, attribute)
        yield click.style(f"\n{attribute.upper()} {total}", bold=True)
        for line in ledger.ledger[attribute]:
            yield from _line(line, rubric)
        if not ledger.ledger[attribute]:
            yield f"{_INDENT}{wording.NOTHING_FOUND}"
    if ledger.remarks:
        yield click.style("\nCHANGED OR SET ASIDE", bold=True)
    for remark in ledger.remarks:
        yield printable(f"  {wording.remark_text(remark, rubric)}")
        yield from _quotation(remark, [])
    if amendments := wording.amendments(ledger):
        yield click.style("\nCORRECTIONS AND REPLY", bold=True)
    for title, text in amendments:
        yield from (f"  {title}", _wrapped(text))
    yield f"\n{wording.tally_text(ledger.claims)} {wording.reviewed_text(ledger.claims)}"
    yield printable(
        f"Rubric {ledger.rubric.version} ({ledger.rubric.digest}). Matched words are in [brackets]."
    )


def _line(line: Line, rubric: Rubric) -> Iterator[str]:
    yield f"{line.points:>+6}  {wording.line_title(line, rubric)}: {wording.working(line)}"
    if isinstance(line, ClaimLine):
        yield from _quotation(line, wording.line_notes(line, rubric))


def _quotation(quoted: Quoted, notes: list[str]) -> Iterator[str]:
    marked = "".join(f"[{text}]" if matched else text for text, matched in wording.pieces(quoted))
    source = " ".join(filter(None, (wording.source_text(quoted.source), quoted.source.url)))
    yield _wrapped(f"“{marked}”")
    yield click.style(_wrapped("; ".join([f"Source: {source}", *notes])), dim=True)
    if quoted.note:
        yield _wrapped(f"Editor’s note: {quoted.note}")


def _wrapped(text: str) -> str:
    width = max(40, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 24)).columns))
    return textwrap.fill(
        printable(text), width, initial_indent=_INDENT, subsequent_indent=_INDENT, break_on_hyphens=False
    )
