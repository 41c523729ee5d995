"""Reads the pages that a command's FILE arguments name."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli.reporting import show_problems
from pipeline.core.problems import DeckError, Problem, printable, raise_on_errors

if TYPE_CHECKING:
    from pipeline.desk.intake.page import Page


def read_pages(files: tuple[str, ...], column: str | None, url: str | None) -> list[Page]:
    """Nothing is imported unless every file that is named can be read."""
    from pipeline.desk.intake import gathering

    if url and len(files) > 1:
        raise click.BadParameter(
            "it is the address of one file or folder; import each alone", param_hint="--url"
        )
    paths = {file: Path(file) for file in files if file != "-" and not gathering.is_web_address(file)}
    for file, path in paths.items():
        if not (file and path.exists()):
            message = f'there is no file "{file}"; check its path, or begin an address with https://'
            raise click.BadParameter(printable(message), param_hint="FILE")
    pages: list[Page] = []
    problems: list[Problem] = []
    for file in dict.fromkeys(files):
        try:
            if file in paths and paths[file].is_dir():
                pages += gathering.read_folder(paths[file], column, url, problems)
            else:
                pages.append(_read(file, column))
                pages[-1].url = url or pages[-1].url
        except DeckError as error:
            problems += error.problems
    show_problems(raise_on_errors([*problems, *(warning for page in pages for warning in page.warnings)]))
    return pages


def _read(file: str, column: str | None) -> Page:
    from pipeline.desk.intake import gathering
    from pipeline.desk.intake.page import MAX_BYTES
    from pipeline.desk.intake.reading import read_page

    if gathering.is_web_address(file):
        return gathering.read_address(file, column)
    if file != "-":
        return gathering.read_file(Path(file), column)
    with click.open_file(file, "rb") as stream:
        if stream.isatty():
            click.echo("Paste the page, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", err=True)
        return read_page(stream.read(MAX_BYTES + 1), "standard input", column)
