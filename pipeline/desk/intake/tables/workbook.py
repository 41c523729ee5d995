"""Parts an XLSX workbook into rows and cells."""

import io
import re
import warnings
import zipfile
from collections import defaultdict
from typing import Any

from pipeline.core.problems import Place, Problem
from pipeline.desk.intake.page import Page
from pipeline.desk.intake.tables.quotations import Linked, Rows, quotations
from pipeline.desk.yaml_edit.saving import refusal

_MOST_UNPACKED = 100_000_000
_MOST_COLUMNS = 200
_LINK_FORMULA = re.compile(r'(?i)=HYPERLINK\( *"([^"]+)"(?: *[,;] *"([^"]*)" *\)$)?')


def read_workbook(data: bytes, name: str, column: str | None) -> Page:
    import openpyxl

    lost: list[Problem] = []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(entry.file_size for entry in archive.infolist()) > _MOST_UNPACKED:
                raise ValueError("it is too large")
            images = sum(entry.startswith("xl/media/") for entry in archive.namelist())
            # The library gives either a formula or its stored value, so the workbook is opened for each.
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), data_only=only) for only in (True, False)
            )
            sheets = [
                _rows(sheet, formulas[sheet.title], name, lost)
                for sheet in values.worksheets
                if sheet.sheet_state == "visible"
            ]
    except Exception as error:  # The library has no one kind of error for a damaged file.
        raise refusal(name, f"this workbook cannot be read ({error}); save it again as XLSX or CSV") from None
    page = quotations(sheets, name, column)
    page.unread.update(["image"] * images)
    page.warnings += lost
    return page


def _rows(sheet: Any, formulas: Any, name: str, lost: list[Problem]) -> Rows:
    rows: dict[int, list[str]] = defaultdict(list)
    unknown = []
    # Only the cells that exist: `iter_rows` would make a million if the last row has so much as a colour.
    for (row, column), cell in sorted(sheet._cells.items()):
        written = formulas.cell(row, column)
        text = _text(cell, str(written.value) if written.data_type == "f" else "")
        if column <= _MOST_COLUMNS and text:
            rows[row] += [*[""] * (column - 1 - len(rows[row])), text]
        elif cell.data_type == "e" or (written.data_type == "f" and cell.data_type == "n"):
            unknown.append(cell)
    if unknown:
        cells = ", ".join(cell.coordinate for cell in unknown[:10]) + (", …" if unknown[10:] else "")
        what = f'a formula has no stored value, and was not read, in {cells} of the sheet "{sheet.title}"'
        fix = "open the workbook in a spreadsheet program, check the formula, and save it again"
        lost.append(Problem(Place(name, unknown[0].row), f"{what}; {fix}", "warning"))
    return list(rows.items())


def _text(cell: Any, formula: str) -> str:
    from openpyxl.utils.escape import unescape

    text = "" if cell.value is None or cell.data_type == "e" else unescape(str(cell.value))
    link = _LINK_FORMULA.match(formula)
    target = link[1] if link else cell.hyperlink and cell.hyperlink.target
    if not target:
        return text
    linked = Linked(text or (link and link[2]) or target)
    linked.target = target
    return linked
