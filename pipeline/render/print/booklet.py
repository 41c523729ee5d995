"""The booklet of every card's arithmetic."""

from collections.abc import Iterator

from pipeline.core.attributes import COUNTED
from pipeline.core.progress import Progress, quietly
from pipeline.deck.published import PublishedDeck
from pipeline.render.output import Output
from pipeline.render.print.design import read_sources
from pipeline.render.print.missing_letters import with_placeholders
from pipeline.render.print.options import PrintOptions, chosen_cards
from pipeline.render.print.pdf import pdf_output
from pipeline.render.print.print_and_play import page_data
from pipeline.render.print.typesetter import Typesetter, typesetting
from pipeline.render.worded_ledger import Worded, worded_ledger
from pipeline.rubric.model import Rubric
from pipeline.score import wording

_BATCH = 40  # Files set at once. Their pages are bound afterwards, so that memory stays low.


def booklet_pdf(deck: PublishedDeck, options: PrintOptions, progress: Progress = quietly) -> Output:
    """No quotation can make it fail: a letter that no font has is named instead."""
    ledgers = [deck.ledgers[card.id] for card in chosen_cards(deck, options.only)]
    task = f"Setting the arithmetic of {len(ledgers)} Witches"
    with typesetting(read_sources(deck.root)) as typesetter:
        data = page_data(typesetter, deck, options) | {"nothing_found": wording.NOTHING_FOUND}
        index: list[Worded] = []
        for start in range(0, len(ledgers), _BATCH):
            progress(task, start, len(ledgers) * 6 // 5)  # The last sixth is the binding.
            batch = ledgers[start : start + _BATCH]
            files = [worded_ledger(ledger, deck.rubric, deck.settings.contact) for ledger in batch]
            index += _set_files(typesetter, data, files, f"/.ready/{start}.pdf")
        data["method"] = with_placeholders(typesetter, _method(deck.rubric))
        pdf = _bound(typesetter, data, index)
    return pdf_output("arithmetic", pdf, typesetter.warnings)


def _set_files(typesetter: Typesetter, data: Worded, files: list[Worded], path: str) -> Iterator[Worded]:
    """Leaves a PDF at `path`, and gives each file's entry in the index, with its pages in that PDF."""
    files = with_placeholders(typesetter, files)
    (pdf,) = typesetter.pages("files.typ", {**data, "witches": files}, "pdf")
    ends = typesetter.pages_of("last-page")
    typesetter.add(path[1:], pdf)
    typesetter.forget()
    for file, before, end in zip(files, [0, *ends], ends, strict=False):
        pages = [(path, number + 1) for number in range(before, end)]
        yield {key: file[key] for key in ("id", "name", "affinity")} | {"pages": pages}


def _bound(typesetter: Typesetter, data: Worded, index: list[Worded]) -> bytes:
    """Joins the booklet. A trial of the method and index alone shows on which page each card will begin."""
    unbound = [entry | {"pages": [], "page": 1} for entry in index]
    typesetter.pages("booklet.typ", {**data, "witches": unbound}, "pdf")
    page = 1 + sum(typesetter.pages_of("last-page"))
    typesetter.forget()
    for entry in index:
        entry["page"] = page
        page += len(entry["pages"])
    (pdf,) = typesetter.pages("booklet.typ", {**data, "witches": index}, "pdf")
    typesetter.forget()  # The leak check, which comes next, needs the memory.
    return pdf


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
