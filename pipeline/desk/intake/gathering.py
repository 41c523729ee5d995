"""Reads all that an editor names: files, folders of a saved site, and addresses."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote, unquote

from pipeline.core.files import is_inside
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.desk.intake.fetching import fetch
from pipeline.desk.intake.page import LONGEST_ADDRESS, MAX_BYTES, Page
from pipeline.desk.intake.reading import MARKUP_SUFFIXES, read_page
from pipeline.desk.yaml_edit.saving import refusal

MOST_PAGES = 200
_SUFFIXES = (*MARKUP_SUFFIXES, ".mhtml", ".mht", ".md", ".markdown", ".txt", ".pdf", ".csv", ".tsv", ".xlsx")
# Cannot be read, and the editor is told so.
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".xls", ".ods", ".webarchive")
# What comes with a saved site, and is none of the seller's pages.
_NOT_PAGES = re.compile(
    r"(?i)[.~].*|node_modules|__MACOSX|hts-.*|(?:robots|ads|humans|licen[cs]e)\.(?:txt|md)"
)
_MOST_SHEET_BYTES = 3_000_000


def is_web_address(given: str) -> bool:
    return bool(re.match(r"(?i)https?://", given))


def read_address(address: str, column: str | None) -> Page:
    fetched = fetch(address)
    page = read_page(fetched.data, address, column, fetched.content_type)
    page.url = max((fetched.url, address), key=lambda url: len(url) <= LONGEST_ADDRESS)
    return page


def read_file(path: Path, column: str | None, site: Path | None = None) -> Page:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise refusal(
            str(path), f"this cannot be read ({error.strerror}); check that you may open it"
        ) from None
    return read_page(
        data, str(path), column, read_sheet=partial(_saved_sheet, path.parent, site or path.parent)
    )


def read_folder(folder: Path, column: str | None, url: str | None, warnings: list[Problem]) -> list[Page]:
    """The front page first. One that cannot be read adds a warning. `url` is the address of the folder."""
    paths = sorted(_files_in(folder), key=lambda path: (len(path.parts), path.stem.lower() != "index", path))
    if len(paths) > MOST_PAGES:
        raise refusal(str(folder), f"this holds over {MOST_PAGES} pages; name the files or folders that sell")
    pages = []
    for path in paths:
        try:
            page = read_file(path, column, folder)
        except DeckError as error:
            warnings += (
                Problem(each.place, f"left out: {each.message}", "warning") for each in error.problems
            )
            continue
        if url and not page.url:
            within = re.sub(r"(^|/)index\.\w+$", r"\1", path.relative_to(folder).as_posix())
            page.url = f"{url.rstrip('/')}/{quote(os.fsencode(within))}"
        pages.append(page)
    if not pages:
        message = "there is no page to import in this folder; save the seller's pages into it"
        raise DeckError([*warnings, Problem(Place(str(folder)), message)])
    return pages


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        # A browser keeps the pictures and frames of "Offer.html" in "Offer_files", in the user's language.
        stems = "|".join(
            re.escape(Path(name).stem) for name in files if name.lower().endswith(MARKUP_SUFFIXES)
        )
        belongings = re.compile(
            rf"(?:{stems})[_.-](?:files|Dateien|fichiers|archivos|arquivos|bestanden|file|filer)"
        )
        folders[:] = (
            name for name in folders if not (_NOT_PAGES.fullmatch(name) or belongings.fullmatch(name))
        )
        for path in (Path(parent, name) for name in files if not _NOT_PAGES.fullmatch(name)):
            if (
                path.suffix.lower() in (*_SUFFIXES, *_DOCUMENTS)
                and is_inside(path, folder)
                and path.is_file()
            ):
                yield path


def _saved_sheet(beside: Path, site: Path, href: str) -> str | None:
    """A style sheet that was saved with the page. None is fetched, or read from outside the site's folder."""
    name = unquote(re.split("[?#]", href)[0])
    if not name or re.match(r"//|\w+:|\\", name):
        return None
    path = site / name.lstrip("/") if name.startswith("/") else beside / name
    try:
        is_there = is_inside(path, site) and path.is_file() and path.stat().st_size <= _MOST_SHEET_BYTES
        return path.read_text("utf-8-sig", "replace") if is_there else None
    except OSError:
        return None
