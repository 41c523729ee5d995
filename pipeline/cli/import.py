"""`witchpress import`"""  # noqa: N999  (A command's module has the command's name.)

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, no_suggest_option, reader_for
from pipeline.core.problems import DeckError, Problem, printable, raise_on_errors

if TYPE_CHECKING:
    from pipeline.desk.intake.page import Page


@click.command("import")
@click.argument("witch_id", metavar="ID")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option("--all", "keep_all", is_flag=True, help="Keep the claims with no signal too.")
@click.option("--url", metavar="ADDRESS", help="Where the saved page or site came from.")
@click.option("--column", metavar="HEADING", help="In a table, the column that holds the quotations.")
@no_suggest_option
@model_option
@click.pass_obj
def command(
    root: Path,
    witch_id: str,
    files: tuple[str, ...],
    keep_all: bool,
    url: str | None,
    column: str | None,
    no_suggest: bool,
    model: Path | None,
) -> None:
    """Bring in a seller's claims as drafts, making the Witch if need be.

    Each FILE is a saved web page, a PDF, text, Markdown, a CSV or XLSX of quotations, a folder of
    those, or an address. Each page becomes a source of its own.
    Without one, or with -, standard input is read.
    """
    from pipeline.desk import new_witch
    from pipeline.desk.importing import account_of, file_drafts, sift
    from pipeline.desk.witch_file import WitchFile, find_witch
    from pipeline.records.witch import is_address

    if url is not None and not is_address(url):
        raise click.BadParameter("give an address such as https://example.org/offer", param_hint="--url")
    path = find_witch(root, witch_id)
    try:
        witch_id = witch_id if path else new_witch.checked_id(witch_id)
    except ValueError as error:
        raise click.BadParameter(printable(str(error)), param_hint="ID") from None
    existing = WitchFile.read(root, path) if path else None
    pages = _read_all(files or ("-",), column, url)
    reader = reader_for(root, model, no_suggest or keep_all)
    sifted = sift(pages, existing, reader, keep_all)
    target = existing or new_witch.make_witch(root, witch_id, new_witch.name_for(witch_id))
    if not existing:
        click.echo(
            printable(f"Made {target.document.file}. Its epithet and rating are stand-ins: write hers.")
        )
    for line in account_of(sifted, file_drafts(target, sifted, date.today()), reader):
        click.echo(printable(line))
    if sifted.without_signal:
        click.echo("To keep those with no signal too, import again with --all.")
    if sifted.kept:
        click.echo(printable(f"Next: witchpress review {target.id}"))


def _read_all(files: tuple[str, ...], column: str | None, url: str | None) -> list[Page]:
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
