"""Form SH-3: every Witch's arithmetic, as a booklet."""

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.core.progress import Progress, quietly
from pipeline.deck.published import PublishedDeck
from pipeline.render.output import Output
from pipeline.render.print.design import read_sources
from pipeline.render.print.missing_letters import with_placeholders
from pipeline.render.print.options import PrintOptions, chosen_cards
from pipeline.render.print.pdf import pdf_output
from pipeline.render.print.print_and_play import page_data
from pipeline.render.print.typesetter import typesetting
from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import ClaimLine, Ledger, Line, Quoted

_BATCH = 50  # Witches set at once. Their pages are bound afterwards, so that memory stays low.


def booklet_pdf(deck: PublishedDeck, options: PrintOptions, progress: Progress = quietly) -> Output:
    """No quotation can make it fail: a letter that no font has is named instead."""
    ledgers = [deck.ledgers[card.id] for card in chosen_cards(deck, options.only)]
    task = f"Setting the arithmetic of {len(ledgers)} Witches"
    with typesetting(read_sources(deck.root)) as typesetter:
        common = page_data(typesetter, deck, options)
        index = []
        for start in range(0, len(ledgers), _BATCH):
            progress(task, start, len(ledgers) * 6 // 5)  # The last sixth is the binding.
            files = with_placeholders(
                typesetter, [_file(one, deck) for one in ledgers[start : start + _BATCH]]
            )
            (pdf,) = typesetter.pages("files.typ", {**common, "witches": files}, "pdf")
            ends = typesetter.marks("last-page")
            typesetter.add(f".ready/{start}.pdf", pdf)
            typesetter.forget()
            for file, before, end in zip(files, [0, *ends], ends, strict=False):
                pages = [(f"/.ready/{start}.pdf", number + 1) for number in range(before, end)]
                index.append({key: file[key] for key in ("id", "name", "affinity")} | {"pages": pages})
        method = with_placeholders(typesetter, _method(deck.rubric))
        (pdf,) = typesetter.pages("booklet.typ", {**common, "method": method, "witches": index}, "pdf")
    return pdf_output("arithmetic", pdf, typesetter.warnings)


def _method(rubric: Rubric) -> dict[str, object]:
    return {
        "steps": wording.method(rubric),
        "bands": wording.price_bands(rubric),
        "rubric": f"Rubric version {rubric.version}, digest {rubric.digest}",
        "signals": {
            name: [(one.title, one.holds_when, one.weight) for one in rubric.signals_of(name).values()]
            for name in COUNTED
        },
    }


def _file(ledger: Ledger, deck: PublishedDeck) -> dict[str, object]:
    rubric, reviewed = deck.rubric, wording.reviewed_text(ledger.claims)
    return {
        **ledger.model_dump(include={"id", "name", "epithet", "affinity", "fictional"}),
        "summary": f"{wording.affinity_text(ledger)}. {wording.tally_text(ledger.claims)} {reviewed}",
        "notice": wording.fair_notice(ledger, deck.settings.contact),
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
            {"title": wording.remark_text(remark, rubric), **_quoted(remark, [])} for remark in ledger.remarks
        ],
    }


def _line(line: Line, rubric: Rubric) -> dict[str, object]:
    said = (
        _quoted(line, wording.line_notes(line, rubric))
        if isinstance(line, ClaimLine)
        else {"quote": [], "details": []}
    )
    return {
        "title": wording.line_title(line, rubric),
        "working": wording.working(line),
        "points": line.points,
        **said,
    }


def _quoted(quoted: Quoted, notes: list[str]) -> dict[str, object]:
    source = [f"Source: {wording.source_text(quoted.source)}", quoted.source.url]
    details = [*source, *notes, quoted.note and f"Editor’s note: {quoted.note}"]
    return {"quote": wording.pieces(quoted), "details": [detail for detail in details if detail]}
