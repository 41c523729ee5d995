"""Works out what kind of file this is, by its contents first and its name second, and reads it."""

import re
from pathlib import PurePath

from pipeline.core.problems import Problem
from pipeline.desk.intake.decoding import decode_any
from pipeline.desk.intake.lines import plain_passages
from pipeline.desk.intake.page import MAX_BYTES, Page
from pipeline.desk.intake.pdf import read_pdf
from pipeline.desk.intake.superscripts import settle_superscripts
from pipeline.desk.intake.tables.delimited import looks_like_csv, read_csv
from pipeline.desk.intake.tables.workbook import read_workbook
from pipeline.desk.intake.web.cascade import SheetReader
from pipeline.desk.intake.web.markup import no_sheet, read_archive, read_html, read_markdown
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.records.document import MAX_FILE_BYTES

_AS_TEXT = "copy its text into a plain text file, and import that"
_BY_HAND = 'type its words into her file as claims, marked "transcribed: image"'
_UNREADABLE = {
    b"{\\rtf": f"rich text; {_AS_TEXT}",
    b"PK\x03\x04": f"a document or an archive, and no XLSX workbook; {_AS_TEXT}, or save a table as XLSX",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file; save it as XLSX, CSV or plain text",
    b"bplist": 'a Safari web archive; save the page again with the format "Page Source"',
    b"\x1f\x8b": "compressed; unpack it first",
    b"\x89PNG": f"a picture; {_BY_HAND}",
    b"\xff\xd8\xff": f"a picture; {_BY_HAND}",
}
_HTML = re.compile(r"(?i)\s*<(?:!doctype|!--|\?xml|\?php|[a-z][a-z\d-]*(?:/?>|\s[^<>]*=))")
_MARKDOWN = re.compile(r"(?m)^#{1,6} \S|\*\*\w[^*\n]*\*\*|\]\(https?:")
MARKUP_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml", ".php", ".asp", ".aspx")


def read_page(
    data: bytes,
    name: str,
    column: str | None = None,
    content_type: str = "",
    read_sheet: SheetReader = no_sheet,
) -> Page:
    """Raises DeckError if it is too long, of another kind, or without text."""
    if len(data) > MAX_BYTES:
        raise refusal(
            name, f"this is over {MAX_BYTES // 1_000_000} MB; save the page as HTML only, or as text"
        )
    warnings: list[Problem] = []
    page = _read(data, name, column, content_type, read_sheet, warnings)
    page.warnings += warnings
    if page.kind == "quotes" and not page.passages:
        raise refusal(name, 'this table has no quotations; put one in each row, under the heading "quote"')
    if all(passage.role == "menu" for passage in page.passages):
        fix = "if a script draws the page, open it in a browser, select all, and paste that into a text file"
        raise refusal(name, f"there is no text to import here; {fix}")
    if len(page.whole_text.encode()) > MAX_FILE_BYTES:
        raise refusal(name, f"this holds over {MAX_FILE_BYTES // 1_000_000} MB of text; import a part of it")
    return page


def _read(
    data: bytes,
    name: str,
    column: str | None,
    content_type: str,
    read_sheet: SheetReader,
    warnings: list[Problem],
) -> Page:
    suffix = "" if content_type else PurePath(name).suffix.lower()
    if data.startswith(b"PK") and b"xl/workbook" in data:
        return read_workbook(data, name, column)
    if re.match(rb"\s*%PDF-", data[:1024]):
        return read_pdf(data, name)
    for signature, what in _UNREADABLE.items():
        if data.startswith(signature):
            raise refusal(name, f"this is {what}")
    if re.match(rb"(?i)(?:From|MIME-Version):", data) and b"multipart/related" in data[:2000]:
        return read_archive(data, name, warnings)
    charset = re.search(r'(?i)charset="?([\w-]+)', content_type)
    text = decode_any(data, name, charset[1] if charset else None, warnings)
    is_markdown = suffix in (".md", ".markdown") or "markdown" in content_type
    if suffix in MARKUP_SUFFIXES or "html" in content_type or (_HTML.match(text) and not is_markdown):
        return read_html(text, name, read_sheet)
    if column or suffix in (".csv", ".tsv") or "csv" in content_type or looks_like_csv(text):
        return read_csv(text, name, column)
    if is_markdown or _MARKDOWN.search(text):
        return read_markdown(text, name)
    return Page(plain_passages(map(settle_superscripts, text.splitlines())))
