"""Form SH-9: the errata sheet."""

from pathlib import Path

from pipeline.core.problems import raise_on_errors
from pipeline.deck.scoring import ScoredDeck
from pipeline.render.print.design import read_sources
from pipeline.render.print.missing_letters import with_placeholders
from pipeline.render.print.options import Made, PrintOptions
from pipeline.render.print.pdf import write_pdf
from pipeline.render.print.printing import page_data
from pipeline.render.print.typesetter import typesetting
from pipeline.score.wording import contact_text


def print_errata(deck: ScoredDeck, edition: str, entries: list[dict[str, object]], path: Path) -> Made:
    words = {
        "edition": edition,
        "entries": entries,
        "address": deck.settings.arithmetic_url,
        "contact": contact_text(deck.settings.contact),
    }
    with typesetting(read_sources(deck.root)) as typesetter:
        data = page_data(typesetter, deck, PrintOptions()) | with_placeholders(typesetter, words)
        (pdf,) = typesetter.pages("errata.typ", data, "pdf")
    deck.refuse_leaks({"the PDF": pdf})
    write_pdf(path, pdf)
    return Made((path,), raise_on_errors(typesetter.warnings))
