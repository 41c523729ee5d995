"""Reads the text of a PDF, such as a browser's "Print to PDF" makes of a page."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from pipeline.core.problems import Place, Problem
from pipeline.desk.intake.lines import FINISHED, LIST_MARK, plain_passages
from pipeline.desk.intake.page import PRICE, STRIKE_OFF, STRIKE_ON, Page, web_address
from pipeline.desk.intake.superscripts import RAISE, settle_superscripts
from pipeline.desk.yaml_edit.saving import refusal

_MOST_SHEETS = 300
_MARGIN = 36  # Points. A browser prints its date, title, address and page number within this of the edge.
_NARROWEST_TEXT = 400  # Points. Where no line is this wide, none has reached the edge of the paper.
_PAGE_NUMBER = re.compile(r"(?i)(?:page )?\d{1,3}(?: ?(?:/|of) ?\d{1,3})?")


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def height(self) -> float:
        return self.top - self.bottom


@dataclass
class _Line:
    text: str
    box: _Box  # Of its tallest letter.
    in_margin: bool
    left: float
    width: float = 0


def read_pdf(data: bytes, name: str) -> Page:
    import pypdfium2

    page = Page()
    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > _MOST_SHEETS:
                raise refusal(name, f"this PDF has over {_MOST_SHEETS} pages; import a part of it")
            sheets = [_read_sheet(sheet, page) for sheet in document]
    except pypdfium2.PdfiumError:
        raise refusal(name, "this PDF is damaged or has a password; save it again without one") from None
    if not any(sheets):
        fix = 'type its words into the Witch\'s file as claims, marked "transcribed: image"'
        raise refusal(name, f"this PDF holds only pictures; {fix}")
    if blank := [str(number) for number, lines in enumerate(sheets, start=1) if not lines]:
        message = f"there is no text on page {', '.join(blank)}; if it is a picture, type its claims yourself"
        page.warnings.append(Problem(Place(name), message, "warning"))
    margins = " ".join(line.text for lines in sheets for line in lines if line.in_margin)
    page.url = next((word for word in margins.split() if web_address(word) and word[-1] not in ".…"), None)
    page.passages = plain_passages(_spaced(list(_without_running_lines(sheets))))
    return page


def _read_sheet(sheet: Any, page: Page) -> list[_Line]:
    import pypdfium2.raw as pdfium

    rules = []  # Thin strokes, one of which may strike a price through.
    for drawn in sheet.get_objects(max_depth=1):
        box = _Box(*drawn.get_bounds())
        if drawn.type == pdfium.FPDF_PAGEOBJ_PATH and box.height < 4 < box.right - box.left:
            rules.append(box)
        elif drawn.type == pdfium.FPDF_PAGEOBJ_IMAGE and box.height > 36:
            page.unread["image"] += 1
    letters, sheet_height = sheet.get_textpage(), sheet.get_height()
    lines: list[_Line] = []
    gap, last = "", 0.0  # Since the last letter, and its height.
    for index in range(letters.count_chars()):
        letter = chr(min(pdfium.FPDFText_GetUnicode(letters, index), 0x10FFFF)).replace("\x02", "\xad")
        if letter.isspace():
            gap = " "
            continue
        box = _Box(*letters.get_charbox(index, loose=True))
        if not lines or not _shares_line(lines[-1].box, box):
            lines.append(_Line("", box, box.top < _MARGIN or box.bottom > sheet_height - _MARGIN, box.left))
        line = lines[-1]
        # Small digits above the line, or straight after larger ones, are cents or a footnote mark.
        is_small = box.height < 0.87 * line.box.height
        is_lifted = box.bottom > line.box.bottom + 0.25 * line.box.height
        follows_digit = not gap and line.text[-1:].isdigit()
        if is_small and (is_lifted or (follows_digit and (box.height < 0.87 * last or line.text[-1] > "9"))):
            letter = letter.translate(RAISE)
        if any(_strikes(rule, box) for rule in rules[:500]):
            letter = f"{STRIKE_ON}{letter}{STRIKE_OFF}"
        line.text, gap, last = line.text + gap + letter, "", box.height
        line.width = box.right - line.left
        line.box = max(line.box, box, key=lambda each: each.height)
    for line in lines:
        line.text = settle_superscripts(re.sub(f"{STRIKE_OFF}( ?){STRIKE_ON}", r"\1", line.text))
    return lines


def _shares_line(line: _Box, letter: _Box) -> bool:
    return min(line.top, letter.top) - max(line.bottom, letter.bottom) >= min(line.height, letter.height) / 2


def _strikes(rule: _Box, letter: _Box) -> bool:
    level = (rule.bottom + rule.top) / 2 - letter.bottom
    is_across = rule.left < (letter.left + letter.right) / 2 < rule.right
    return is_across and 0.3 * letter.height < level < 0.7 * letter.height


def _without_running_lines(sheets: list[list[_Line]]) -> Iterator[_Line]:
    """A header or footer is read once at most, so that it does not cut a sentence that runs over a page."""
    ends = Counter(text for lines in sheets for text in {line.text for line in (*lines[:2], *lines[-2:])})
    repeated: dict[str, _Line] = {}
    for lines in sheets:
        for position, line in enumerate(lines):
            is_at_end = line.in_margin or position in (0, 1, len(lines) - 2, len(lines) - 1)
            is_printers = line.in_margin and re.match(r"\w+://|\d+[/.-]\d+[/.-]\d+|.*\d:\d\d", line.text)
            is_number = _PAGE_NUMBER.fullmatch(line.text) and position in (0, len(lines) - 1)
            if is_printers or is_number:
                continue
            if is_at_end and ends[line.text] > max(1, len(sheets) / 2) and not PRICE.search(line.text):
                repeated.setdefault(line.text, line)
            else:
                yield line
    yield from repeated.values()


def _spaced(lines: list[_Line]) -> Iterator[str]:
    """Whole paragraphs, with a blank line wherever the size of the type changes, or there is room for one."""
    widest = max([_NARROWEST_TEXT, *(line.width for line in lines)])
    text = lines[0].text if lines else ""
    for above, line in pairwise(lines):
        room = (above.box.bottom - line.box.top) / (above.box.height or 1)
        is_resized = abs(above.box.height - line.box.height) > 0.15 * above.box.height
        next_word = line.width * (len(line.text.partition(" ")[0]) + 1) / (len(line.text) or 1)
        was_wrapped = (above.width + next_word > 0.9 * widest and len(above.text) > 24 and room < 0.75) or (
            line.text[:1].islower() and len(above.text) > 24 and room < 1.5
        )
        if was_wrapped and not (is_resized or LIST_MARK.match(line.text) or FINISHED.search(above.text[-4:])):
            text += f" {line.text}"
            continue
        yield from (text, "") if is_resized or room > 0.75 else (text,)
        text = line.text
    yield text
