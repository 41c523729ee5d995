"""The kits of the companion games. Each is a folder of templates, and what its rules tell them."""

from dataclasses import replace
from pathlib import Path

from pipeline.core.files import write_atomically
from pipeline.core.problems import raise_on_errors
from pipeline.records.deck import read_optional
from pipeline.records.settings import Settings
from pipeline.render.print.design import read_sources
from pipeline.render.print.inquitch import inquitch_kit
from pipeline.render.print.options import Made, PrintOptions
from pipeline.render.print.pacts import pacts_kit
from pipeline.render.print.pages import stock_data
from pipeline.render.print.pdf import unscaled
from pipeline.render.print.typesetter import typesetting

_KITS = {"inquitch": inquitch_kit, "pacts": pacts_kit}


def print_companion(root: Path, game: str, options: PrintOptions) -> Made:
    """`root` need not be a deck. If it is one, its paper, fonts and templates are used."""
    if options.paper is None:
        settings = read_optional(root, "deck", Settings)
        raise_on_errors(settings.problems)
        options = replace(options, paper=(settings.record or Settings()).paper)
    data = stock_data(options) | {"cards_only": options.cards_only} | _KITS[game](options)
    with typesetting(read_sources(root)) as typesetter:
        (pdf,) = typesetter.pages(f"{game}/kit.typ", data, "pdf")
    warnings = raise_on_errors(typesetter.warnings)
    path = options.output or root / "out" / f"{game}.pdf"
    write_atomically(path, unscaled(pdf))
    return Made((path,), warnings)
