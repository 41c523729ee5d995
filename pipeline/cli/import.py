"""`witchpress import`"""  # noqa: N999  (A command's module has the command's name.)

from __future__ import annotations

import re
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, no_suggest_option, reader_for
from pipeline.core.problems import printable

if TYPE_CHECKING:
    from pipeline.desk.intake.page import Page


@click.command("import")
@click.argument("witch_id", metavar="ID")
@click.argument("file", default="-", metavar="FILE")
@click.option("--all", "keep_all", is_flag=True, help="Keep the claims with no signal too.")
@click.option("--url", metavar="ADDRESS", help="Where the saved page came from.")
@click.option("--column", metavar="HEADING", help="In a table, the column that holds the quotations.")
@no_suggest_option
@model_option
@click.pass_obj
def command(
    root: Path,
    witch_id: str,
    file: str,
    keep_all: bool,
    url: str | None,
    column: str | None,
    no_suggest: bool,
    model: Path | None,
) -> None:
    """Bring in a page's claims as drafts, making the Witch if need be.

    FILE is a saved web page, text, Markdown, a CSV or XLSX of quotations, or an address.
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
    witch = existing.witch if existing else None
    page = _read(file, column)
    page.url = url or page.url
    show_problems(page.warnings)
    sifted = sift(page, witch, reader_for(root, model, no_suggest or keep_all), keep_all)
    target = existing or new_witch.make_witch(root, witch_id, new_witch.name_for(witch_id))
    if not existing:
        click.echo(
            printable(f"Made {target.document.file}. Its epithet and rating are stand-ins: write hers.")
        )
    for line in account_of(page, sifted, file_drafts(target, page, sifted, date.today())):
        click.echo(printable(line))
    if sifted.without_signal:
        click.echo("To keep those with no signal too, import again with --all.")
    if sifted.kept:
        click.echo(printable(f"Next: witchpress review {target.id}"))


def _read(file: str, column: str | None) -> Page:
    from pipeline.desk.intake.fetching import fetch
    from pipeline.desk.intake.page import MAX_BYTES
    from pipeline.desk.intake.reading import read_page

    if re.match(r"(?i)https?://", file):
        fetched = fetch(file)
        page = read_page(fetched.data, file, column, fetched.content_type)
        page.url = max((fetched.url, file), key=lambda url: len(url) <= 500)
        return page
    if file != "-" and (not Path(file).exists() or Path(file).is_dir()):
        message = f'there is no file "{file}"; check its path, or begin an address with https://'
        raise click.BadParameter(printable(message), param_hint="FILE")
    with click.open_file(file, "rb") as stream:
        if stream.isatty():
            click.echo("Paste the page, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", err=True)
        return read_page(stream.read(MAX_BYTES + 1), "standard input" if file == "-" else file, column)
