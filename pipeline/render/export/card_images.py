"""Cards as pixels."""

import io
from collections.abc import Iterator, Sequence

from PIL import Image, PngImagePlugin

from pipeline.core.problems import Problem, raise_on_errors
from pipeline.core.progress import Progress
from pipeline.deck.published import PublishedDeck
from pipeline.render.own_templates import own_templates
from pipeline.render.print.art import FOR_PRINT
from pipeline.render.print.face_data import Face, describe, prepare_faces, problems_of
from pipeline.render.print.imposition import Side
from pipeline.render.print.kit_data import Piece, kit_data
from pipeline.render.print.options import chosen_cards
from pipeline.render.print.sigil import seal
from pipeline.render.print.sizes import INCH, Stock
from pipeline.render.print.typesetter import Typesetter

_BATCH = 25
_MAKER = "witchpress"


class CardImages:
    """Draws cards at an exact size in pixels. Every face is checked first, so that a fault shows at once."""

    def __init__(
        self, typesetter: Typesetter, deck: PublishedDeck, trim: tuple[int, int], bleed: float, dpi: float
    ) -> None:
        self._typesetter, self._deck, self._dpi = typesetter, deck, dpi
        self._stock = Stock(trim[0] * INCH / dpi, trim[1] * INCH / dpi, bleed * INCH / dpi)._asdict()
        self._faces, faults = prepare_faces(typesetter, deck, chosen_cards(deck), FOR_PRINT)
        words = str([deck.settings.title, [describe(deck, card) for card in deck.card_set.cards]])
        self.drawn_from = {"the pictures": words.encode(), **own_templates(deck.root, ".typ")}
        for batch in self._batches():
            typesetter.pages("faces.typ", {"stock": self._stock, "cards": batch}, "svg")
            faults += typesetter.faults()
            typesetter.forget()
        self.warnings: tuple[Problem, ...] = raise_on_errors(
            [*problems_of(deck, faults, "error"), *typesetter.warnings]
        )

    def witches(self, progress: Progress) -> Iterator[Image.Image]:
        """In the deck's order, a few at a time."""
        total = len(self._faces)
        for number, batch in enumerate(self._batches()):
            progress(f"Drawing {total} cards", number * _BATCH, total)
            yield from self._draw("faces.typ", cards=batch)

    def back(self) -> Image.Image:
        return next(self._draw("others.typ", seal=seal(), wanted=[(None, "back")]))

    def pieces(self, pieces: Sequence[Piece], side: Side = "front") -> Iterator[Image.Image]:
        return self._draw(
            "others.typ", seal=seal(), kit=kit_data(self._deck), wanted=[(piece, side) for piece in pieces]
        )

    def _batches(self) -> Iterator[list[Face]]:
        return (self._faces[start : start + _BATCH] for start in range(0, len(self._faces), _BATCH))

    def _draw(self, entry: str, **data: object) -> Iterator[Image.Image]:
        pages = self._typesetter.pages(entry, {"stock": self._stock, **data}, "png", self._dpi)
        self._typesetter.forget()
        return (Image.open(io.BytesIO(page)).convert("RGB") for page in pages)


def png_bytes(image: Image.Image, dpi: float) -> bytes:
    tags = PngImagePlugin.PngInfo()
    tags.add(b"sRGB", b"\0")
    tags.add_text("Software", _MAKER)
    output = io.BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), pnginfo=tags, compress_level=3)
    return output.getvalue()
