"""Measures a PDF as a reader renders it, in millimetres from each page's top left corner."""

from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops

MM = 25.4 / 72
Box = tuple[float, float, float, float]


class Pdf:
    def __init__(self, path: Path) -> None:
        self.data = path.read_bytes()
        self.document = pypdfium2.PdfDocument(self.data)

    def __len__(self) -> int:
        return len(self.document)

    def size(self, page: int) -> tuple[float, float]:
        width, height = self.document[page].get_size()
        return width * MM, height * MM

    def text(self, page: int | None = None) -> str:
        pages = range(len(self)) if page is None else [page]
        text = " ".join(self.document[number].get_textpage().get_text_bounded() for number in pages)
        return " ".join(text.replace("\u200b", "").split())

    def find(self, page: int, words: str) -> tuple[float, float]:
        """Where the words begin."""
        text = self.document[page].get_textpage()
        index, _ = text.search(words, match_case=True).get_next()
        left, _, _, top = text.get_charbox(index)
        return left * MM, self.size(page)[1] - top * MM

    def font_sizes(self, page: int) -> set[float]:
        text = self.document[page].get_textpage()
        letters = (n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip())
        return {round(pypdfium2.raw.FPDFText_GetFontSize(text, n), 2) for n in letters}

    def bookmarks(self, level: int) -> list[tuple[str, int]]:
        marks = (mark for mark in self.document.get_toc() if mark.level == level)
        return [(mark.get_title(), mark.get_dest().get_index()) for mark in marks]

    def image(self, page: int, per_mm: float = 4) -> Image.Image:
        return self.document[page].render(scale=per_mm * MM).to_pil().convert("RGB")

    def ink(self, page: int) -> Box:
        """Round everything that is printed."""
        return tuple(edge / 4 for edge in ImageChops.invert(self.image(page)).getbbox())

    def cards(self, page: int, width: float, height: float) -> list[Box]:
        """Every filled shape of this size, in the order drawn. A card's border is one."""
        boxes = []
        for shape in self.document[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            left, bottom, right, top = (edge * MM for edge in shape.get_bounds())
            if abs(right - left - width) < 0.02 and abs(top - bottom - height) < 0.02:
                boxes.append((left, self.size(page)[1] - top, right, self.size(page)[1] - bottom))
        return boxes


def centre(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def cut(pdf: Pdf, page: int, box: Box, inset: float = 1) -> Image.Image:
    """Resampled, because a card's edges fall between pixels."""
    image, (width, height) = pdf.image(page), pdf.size(page)
    left, top, right, bottom = box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset
    across, down = image.width / width, image.height / height
    size = round(4 * (right - left)), round(4 * (bottom - top))
    return image.resize(size, box=(left * across, top * down, right * across, bottom * down))


def difference(first: Image.Image, second: Image.Image) -> float:
    """The mean difference in grey, from 0 to 255, with fine detail blurred away."""
    small = [image.convert("L").resize((30, 42)) for image in (first, second)]
    return sum(ImageChops.difference(*small).tobytes()) / (30 * 42)
