"""Reads quotations from a CSV file or a workbook, wherever in it the table begins."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from pipeline.core.problems import DeckError, Place, Problem, did_you_mean
from pipeline.desk.intake.page import Page, Passage, tidy
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.records.witch import is_address

Rows = list[tuple[int, list[str]]]  # Those that are not empty, each with its line.

_HEADINGS = ("text", "quote", "quotation", "claim", "statement", "sentence", "testimonial")
_DELIMITERS = (",", ";", "\t", "|")
_NO_DELIMITER = "\0"
_ROWS_ABOVE_HEADER = 30
_MOST_UNPACKED = 100_000_000
_MOST_COLUMNS = 200


def read_csv(text: str, name: str, column: str | None) -> Page:
    delimiter, text = _delimited(text, column)
    rows = _rows(text, delimiter, name)
    header = _header(rows, column)
    if header is not None and len(rows[header][1]) == 1:  # In one column a comma is just a comma.
        rows = _rows(text, _NO_DELIMITER, name)
    elif header is not None:
        width = len(rows[header][1])
        if line := next((line for line, cells in rows[header:] if any(map(tidy, cells[width:]))), None):
            message = (
                f'this row has more cells than the header; put any text that holds "{delimiter}" in quotes'
            )
            raise DeckError([Problem(Place(name, line), message)])
    return _quotations([rows], name, column)


def looks_like_csv(text: str) -> bool:
    """For what has no telling name: a heading for quotations, beside others."""
    delimiter, text = _delimited(text, None)
    rows = _first_rows(text, delimiter)[:5]
    header = _header(rows, None)
    if header is None or not 1 < len(rows[header][1]) == len(rows[-1][1]):
        return False
    return all(len(cell.split()) <= 3 for cell in rows[header][1])


def read_workbook(data: bytes, name: str, column: str | None) -> Page:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNPACKED:
                raise ValueError("it is too large")
            images = sum(entry.startswith("xl/media/") for entry in archive.namelist())
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # Some programs write false ones.
                values = sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)
                cells = (["" if value is None else str(value) for value in row] for row in values)
                sheets.append([(line, row) for line, row in enumerate(cells, start=1) if any(row)])
    except Exception as error:  # The library has no one kind of error for a damaged file.
        raise refusal(name, f"this workbook cannot be read ({error}); save it again as XLSX or CSV") from None
    page = _quotations(sheets, name, column)
    page.unread.update(["image"] * images)
    return page


def _delimited(text: str, column: str | None) -> tuple[str, str]:
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text):
        return declared[1], text[declared.end() :]

    def fit(delimiter: str) -> tuple[int, bool]:
        rows = _first_rows(text, delimiter)
        header = _header(rows, column)
        widths = {len(cells) for _, cells in rows[len(rows) // 2 :]}
        return 0 if header is None else len(rows[header][1]), len(widths) == 1 and widths != {1}

    best = max(_DELIMITERS, key=fit)
    return best if any(fit(best)) else _NO_DELIMITER, text  # A bare list of quotations has no delimiter.


def _first_rows(text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter, skipinitialspace=True)
    return [(reader.line_num, cells) for cells in reader if any(map(tidy, cells))][: _ROWS_ABOVE_HEADER * 2]


def _rows(text: str, delimiter: str, name: str) -> Rows:
    # An unclosed quote would swallow every later row, and this last one with them.
    reader = csv.reader(io.StringIO(f"{text}\n\ufdd0"), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        rows.append((line, []))
    line, last = rows.pop()
    if last != ["\ufdd0"]:
        raise DeckError(
            [
                Problem(
                    Place(name, line),
                    "a double quote in this row is never closed, or a cell is far too long; mend the row",
                )
            ]
        )
    return [(line, cells) for line, cells in rows if any(map(tidy, cells))]


def _column(cells: list[str], wanted: str | None) -> int | None:
    if wanted:
        return next((n for n, cell in enumerate(cells) if tidy(cell).lower() == tidy(wanted).lower()), None)
    bare = [
        re.sub(r"^(?:her|the|exact|full)|(?<=.)text$|s$", "", re.sub(r"\(.*\)|[\W_]", "", c[:80].lower()))
        for c in cells
    ]
    return next((bare.index(heading) for heading in _HEADINGS if heading in bare), None)


def _header(rows: Rows, column: str | None) -> int | None:
    """The first row that names the quotations' column, unless that is a title over a wider one."""
    top = [cells for _, cells in rows[:_ROWS_ABOVE_HEADER]]
    named = [n for n, cells in enumerate(top) if _column(cells, column) is not None]
    return min(named, key=lambda n: sum(map(bool, top[n])) == 1, default=None)


def _quotations(sheets: list[Rows], name: str, wanted: str | None) -> Page:
    page = Page(kind="quotes")
    headed = [(rows, header) for rows in sheets if (header := _header(rows, wanted)) is not None]
    for rows, header in headed:
        line, headings = rows[header]
        column = _column(headings, wanted) or 0
        page.passages += _passages(rows[header:], column, wanted)
        for other in () if wanted else (*headings[:column], *headings[column + 1 :]):
            if _column([other], None) is not None:
                message = f'the column "{tidy(other)}" was not read; import the file again with --column'
                page.warnings.append(Problem(Place(name, line), message, "warning"))
    filled = [rows for rows in sheets if rows]
    if filled and not headed:
        rows = max(filled, key=len)
        if wanted:
            headings = max((cells for _, cells in rows[:_ROWS_ABOVE_HEADER]), key=lambda c: sum(map(bool, c)))
            raise refusal(
                name, f'there is no column "{wanted}"; {did_you_mean(wanted, filter(None, headings))}'
            )
        page.passages += _passages(rows, _wordiest(rows, name, page), None)
    if len(filled) > max(len(headed), 1):
        message = 'some sheets have no column headed "quote" or "text", and were not read; add that heading'
        page.warnings.append(Problem(Place(name), message, "warning"))
    return page


def _wordiest(rows: Rows, name: str, page: Page) -> int:
    words = [0] * max(len(cells) for _, cells in rows)
    for _, cells in rows:
        for position, cell in enumerate(cells):
            words[position] += len(cell.split())
    best = words.index(max(words))
    if sum(map(bool, words)) > 1:
        what = f'no column is headed "quote" or "text", so column {best + 1}, the wordiest, was read'
        page.warnings.append(Problem(Place(name), f"{what}; name another with --column", "warning"))
    return best


def _passages(rows: Rows, column: int, wanted: str | None) -> Iterator[Passage]:
    headings = [cell.lower() for cell in rows[0][1]]
    links = [n for n, cell in enumerate(headings) if re.search(r"url|link|source|address|page", cell)]
    is_praise = column < len(headings) and "testimonial" in headings[column]
    for _, cells in rows:
        text = tidy(cells[column]) if column < len(cells) else ""
        if text and _column([text], wanted) is None:  # The header, which may also be repeated further down.
            urls = (tidy(cells[n]) for n in links if n < len(cells))
            url = next((url for url in urls if is_address(url) and len(url) <= 500), None)
            yield Passage(text, testimonial=is_praise, is_quotation=True, url=url)
