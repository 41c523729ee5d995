"""`witchpress import`"""  # noqa: N999  (A command's module has the command's name.)

from datetime import date
from pathlib import Path

import click

from pipeline.cli.page_arguments import read_pages
from pipeline.cli.suggesting import model_option, no_suggest_option, reader_for
from pipeline.core.problems import printable
from pipeline.core.text.counts import counted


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
    from pipeline.desk.upkeep.rechecking import claims_that_left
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
    pages = read_pages(files or ("-",), column, url)
    reader = reader_for(root, model, no_suggest or keep_all)
    sifted = sift(pages, existing, reader, keep_all)
    target = existing or new_witch.make_witch(root, witch_id, new_witch.name_for(witch_id))
    if not existing:
        click.echo(
            printable(f"Made {target.document.file}. Its epithet and rating are stand-ins: write hers.")
        )
    for line in account_of(sifted, file_drafts(target, sifted, date.today()), reader):
        click.echo(printable(line))
    if existing and (gone := claims_that_left(existing, pages, reader)):
        fix = f"to keep or retract, give the same page to: witchpress recheck {existing.id}"
        click.echo(printable(f"This page has lost {counted(gone, 'verified claim')}; {fix}"))
    if sifted.without_signal or sifted.unneeded:
        click.echo("In review, p lists what was left out. To keep it all, import again with --all.")
    if sifted.kept:
        click.echo(printable(f"Next: witchpress review {target.id}"))
