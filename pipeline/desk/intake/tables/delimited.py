"""Parts a CSV file into rows and cells, and refuses one in which a stray comma or quote would cut a claim."""

import csv
import io
import re

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.desk.intake.page import Page, tidy
from pipeline.desk.intake.tables.quotations import (
    ROWS_ABOVE_HEADER,
    Rows,
    address_columns,
    column_named,
    header_row,
    quotations,
)
from pipeline.records.witch import is_address

_DELIMITERS = (",", ";", "\t", "|")
_NO_DELIMITER = "\0"
_COMMA_IN_PROSE = re.compile(r", |(?<=\d),(?=\d{3}\b)")


def read_csv(text: str, name: str, column: str | None) -> Page:
    delimiter, text = _delimited(text, column)
    rows = _rows(text, delimiter, name)
    header = header_row(rows, column)
    if header is not None and len(rows[header][1]) == 1:  # In one column a comma is just a comma.
        rows = _rows(text, _NO_DELIMITER, name)
    elif header is not None:
        lines, headings = text.split("\n"), rows[header][1]
        is_tight = f"{delimiter} " not in lines[rows[header][0] - 1]
        for line, cells in rows[header + 1 :]:
            if why := _cut_short(cells, headings, column, lines[line - 1], delimiter, is_tight):
                fix = f'put any text that holds "{delimiter}" in double quotes'
                raise DeckError([Problem(Place(name, line), f"{why}; {fix}")])
    return quotations([rows], name, column)


def looks_like_csv(text: str) -> bool:
    """For what has no telling name: a heading for quotations, beside others."""
    delimiter, text = _delimited(text, None)
    rows = _first_rows(text, delimiter)[:5]
    header = header_row(rows, None)
    if header is None or not 1 < len(rows[header][1]) == len(rows[-1][1]):
        return False
    return all(len(cell.split()) <= 3 for cell in rows[header][1])


def _cut_short(
    cells: list[str], headings: list[str], column: str | None, written: str, delimiter: str, is_tight: bool
) -> str | None:
    """Why it seems that a delimiter inside the quotation was taken for the end of its cell."""
    if any(map(tidy, cells[len(headings) :])):
        return "this row has more cells than the header"
    at = column_named(headings, column) or 0
    if at + 1 >= len(cells) or f'{cells[at][-20:]}"' in written or "\n" in cells[at]:
        return None
    quotation, following = cells[at], cells[at + 1]
    links = [n for n in address_columns(headings) if at < n < len(cells)]
    is_shifted = any(
        cells[n].strip()
        and not is_address(cells[n].strip())
        and n + 1 not in links
        and any(cell.strip().startswith("http") for cell in cells[n + 1 : n + 2])
        for n in links
    ) and not any(is_address(cells[n].strip()) for n in links)
    in_number = delimiter == "," and re.search(
        r"[$€£₹] ?\d{1,3},\d{2,3}(?:$|[ .,!])", f"{quotation},{following}"[max(len(quotation) - 6, 0) :]
    )
    is_count = following.isdigit() and re.search(
        r"(?i)\b(?:id|no|n|row|page|price|amount|count)\b|#", headings[at + 1]
    )
    in_sentence = is_tight and f"{quotation}{delimiter} " in written and quotation[-1:].isalnum()
    if (
        is_shifted
        or (in_number and not is_count)
        or (in_sentence and following[:1].islower() and not is_address(following))
    ):
        return f"the quotation seems to be cut short at “{tidy(quotation)[-30:]}”"
    return None


def _delimited(text: str, column: str | None) -> tuple[str, str]:
    if declared := re.match(r'"?sep=(.)"?(?=\n)', text):
        return declared[1], text[declared.end() :]

    def fit(delimiter: str) -> tuple[int, bool]:
        rows = _first_rows(text, delimiter)
        header = header_row(rows, column)
        widths = {len(cells) for _, cells in rows[len(rows) // 2 :]}
        if (
            header is None
            and delimiter == ","
            and "," not in _COMMA_IN_PROSE.sub("", text)
            and "://" not in text
        ):
            return 0, False
        return 0 if header is None else len(rows[header][1]), len(widths) == 1 and widths != {1}

    best = max(_DELIMITERS, key=fit)
    return best if any(fit(best)) else _NO_DELIMITER, text  # A bare list of quotations has no delimiter.


def _first_rows(text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text[:50_000]), delimiter=delimiter, skipinitialspace=True)
    return [(reader.line_num, cells) for cells in reader if any(map(tidy, cells))][: ROWS_ABOVE_HEADER * 2]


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
    lines = text.split("\n")
    for (start, _), end in zip(rows, [*(start for start, _ in rows), line][1:], strict=True):
        if end - start > 1 and not _is_well_quoted(lines[start - 1 : end - 1], delimiter):
            message = (
                "a double quote in this row is not closed, and takes in the rows below; close or remove it"
            )
            raise DeckError([Problem(Place(name, start), message)])
        if _has_bare_inner_quote(lines[start - 1], delimiter):
            message = (
                'a double quote inside a quoted cell would garble it; write each such quote twice, as ""'
            )
            raise DeckError([Problem(Place(name, start), message)])
    return [(line, cells) for line, cells in rows if any(map(tidy, cells))]


def _has_bare_inner_quote(line: str, delimiter: str) -> bool:
    """As in `"The "best" cure"`, of which the reader would drop some quotes and keep others."""
    edge = re.escape(delimiter)
    cell = rf'(?:^|{edge}) *"[^"]*[ \\]"\w[^"]*"[^"]*" *(?:{edge}|$)'
    return bool(re.search(cell, line.rstrip())) and not _is_well_quoted([line], delimiter)


def _is_well_quoted(lines: list[str], delimiter: str) -> bool:
    try:
        list(csv.reader(map(str.rstrip, lines), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True
