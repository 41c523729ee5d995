"""Finds the column of quotations, wherever in a sheet the table begins."""

import re
from collections.abc import Iterator

from pipeline.core.problems import Place, Problem, did_you_mean
from pipeline.desk.intake.page import LONGEST_ADDRESS, Page, Passage, tidy
from pipeline.desk.intake.superscripts import settle_superscripts
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.records.witch import is_address

Rows = list[tuple[int, list[str]]]  # Those that are not empty, each with its line.

ROWS_ABOVE_HEADER = 30
_HEADINGS = ("text", "quote", "quotation", "claim", "statement", "sentence", "testimonial")


class Linked(str):
    """A cell's text, with the address that a click on it opens."""

    target: str


def address_columns(headings: list[str]) -> list[int]:
    return [n for n, cell in enumerate(headings) if re.search(r"(?i)url|link|source|address|page", cell)]


def column_named(cells: list[str], wanted: str | None) -> int | None:
    if wanted:
        return next((n for n, cell in enumerate(cells) if tidy(cell).lower() == tidy(wanted).lower()), None)
    bare = [
        re.sub(r"^(?:her|the|exact|full)|(?<=.)text$|s$", "", re.sub(r"\(.*\)|[\W_]", "", c[:80].lower()))
        for c in cells
    ]
    return next((bare.index(heading) for heading in _HEADINGS if heading in bare), None)


def header_row(rows: Rows, column: str | None) -> int | None:
    """The first row that names the quotations' column, unless that is a title over a wider one."""
    top = [cells for _, cells in rows[:ROWS_ABOVE_HEADER]]
    named = [
        n
        for n, cells in enumerate(top)
        if column_named(cells, column) is not None and (column or not _is_among_data(top, n))
    ]
    return min(named, key=lambda n: sum(map(bool, top[n])) == 1, default=None)


def _is_among_data(rows: list[list[str]], n: int) -> bool:
    """Whether a row that looks like a header is data, such as a subtitle that reads "Testimonials"."""
    filled = [tidy(cell) for cell in rows[n] if tidy(cell)]
    if len(filled) > 1:
        return any(cell.startswith("http") or (len(cell.split()) > 2 and cell[-1] in ".!") for cell in filled)
    return n > 0 and (filled[0].lower() not in _HEADINGS or any(sum(map(bool, row)) > 1 for row in rows[:n]))


def quotations(sheets: list[Rows], name: str, wanted: str | None) -> Page:
    page = Page(kind="quotes")
    headed = [(rows, header) for rows in sheets if (header := header_row(rows, wanted)) is not None]
    for rows, header in headed:
        line, headings = rows[header]
        column = column_named(headings, wanted) or 0
        # With one column, a row above the heading may be a title or a quotation. It is kept, to lose no
        # claim.
        start = header if sum(map(bool, headings)) > 1 else 0
        page.passages += _passages(rows[start:], column, headings)
        for other in () if wanted else (*headings[:column], *headings[column + 1 :]):
            if column_named([other], None) is not None:
                message = f'the column "{tidy(other)}" was not read; import the file again with --column'
                page.warnings.append(Problem(Place(name, line), message, "warning"))
    filled = [rows for rows in sheets if rows]
    if filled and not headed:
        rows = max(filled, key=len)
        if wanted:
            headings = max((cells for _, cells in rows[:ROWS_ABOVE_HEADER]), key=lambda c: sum(map(bool, c)))
            raise refusal(
                name, f'there is no column "{wanted}"; {did_you_mean(wanted, filter(None, headings))}'
            )
        page.passages += _passages(rows, _wordiest(rows, name, page), [])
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


def _passages(rows: Rows, column: int, headings: list[str]) -> Iterator[Passage]:
    heading = tidy(headings[column]).lower() if headings else None
    for _, cells in rows:
        text = tidy(settle_superscripts(cells[column])) if column < len(cells) else ""
        if text and text.lower() != heading:  # The header may be repeated further down.
            links = address_columns(headings) if headings else range(len(cells))
            sources = [cells[n] for n in links if n < len(cells) and n != column]
            urls = [cell.target for cell in (*sources, cells[column]) if isinstance(cell, Linked)]
            urls += map(tidy, sources)
            url = next((url for url in urls if len(url) <= LONGEST_ADDRESS and is_address(url)), None)
            yield Passage(text, "quotation", "testimonial" in (heading or ""), url=url)
