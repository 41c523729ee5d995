"""`export png`: a picture of each card, for print-on-demand services."""

from typing import NamedTuple

from pipeline.core.progress import Progress
from pipeline.deck.published import PublishedDeck
from pipeline.render.export import ExportOptions
from pipeline.render.export.card_images import CardImages, png_bytes
from pipeline.render.output import Output
from pipeline.render.print.design import read_sources
from pipeline.render.print.kit_data import PIECES, SMALL_DECKS
from pipeline.render.print.typesetter import typesetting

DPI = 300


class Preset(NamedTuple):
    """In pixels."""

    trim: tuple[int, int]
    bleed: float


PRESETS = {
    None: Preset((744, 1039), 0),  # 63 × 88 mm
    "thegamecrafter": Preset((750, 1050), 37.5),  # 825 × 1125
    "makeplayingcards": Preset((750, 1050), 36),  # 822 × 1122
}


def export(deck: PublishedDeck, options: ExportOptions, progress: Progress) -> Output:
    """Presets, backs and aids have their own subfolders, where no Witch's id can clash with them."""
    folder = f"out/png/{options.preset}" if options.preset else "out/png"
    with typesetting(read_sources(deck.root)) as typesetter:
        drawn = CardImages(typesetter, deck, *PRESETS[options.preset], DPI)
        pieces = list(dict.fromkeys(PIECES))
        groups = (
            ([f"{card.id}.png" for card in deck.card_set.cards], drawn.witches(progress)),
            ([f"aids/{'-'.join(filter(None, piece))}.png" for piece in pieces], drawn.pieces(pieces)),
            (["backs/witches.png"], [drawn.back()]),
            (
                [f"backs/{name}.png" for name in SMALL_DECKS],
                drawn.pieces([held[0] for held in SMALL_DECKS.values()], "back"),
            ),
        )
        files = {
            f"{folder}/{name}": png_bytes(image, DPI)
            for names, images in groups
            for name, image in zip(names, images, strict=True)
        }
    return Output(folder, files, drawn.warnings, drawn.drawn_from)
