"""The kits of the companion games. Each is a folder of templates, and what its rules tell them."""

from pathlib import Path

from pipeline.render.output import Output
from pipeline.render.print.design import read_sources
from pipeline.render.print.inquitch import inquitch_kit
from pipeline.render.print.options import PrintOptions
from pipeline.render.print.pacts import pacts_kit
from pipeline.render.print.pdf import pdf_output
from pipeline.render.print.sheets import stock_data
from pipeline.render.print.typesetter import typesetting

_KITS = {"inquitch": inquitch_kit, "pacts": pacts_kit}


def companion_pdf(root: Path, game: str, options: PrintOptions) -> Output:
    """`root` need not be a deck. If it is one, its fonts and templates are used."""
    data = stock_data(options) | {"cards_only": options.cards_only} | _KITS[game](options)
    with typesetting(read_sources(root)) as typesetter:
        (pdf,) = typesetter.pages(f"{game}/kit.typ", data, "pdf")
    return pdf_output(game, pdf, typesetter.warnings)
