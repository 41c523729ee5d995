"""`witchpress recheck`"""

import json
from contextlib import suppress
from datetime import date
from pathlib import Path

import click

from pipeline.cli.named_witch import named_witch
from pipeline.cli.page_arguments import read_pages
from pipeline.cli.suggesting import model_option, no_suggest_option, reader_for
from pipeline.core.problems import printable


@click.command()
@click.argument("witch_id", metavar="ID")
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--source", "sources", metavar="KEY", multiple=True, help="The source that this is a newer copy of."
)
@click.option("--keep", is_flag=True, help="Keep every claim that has left the page, without asking.")
@click.option("--retract", is_flag=True, help="Retract every claim that has left the page, without asking.")
@click.option("--json", "in_json", is_flag=True, help="Print what was found as JSON, and change nothing.")
@no_suggest_option
@model_option
@click.pass_obj
def command(
    root: Path,
    witch_id: str,
    files: tuple[str, ...],
    sources: tuple[str, ...],
    keep: bool,
    retract: bool,
    in_json: bool,
    no_suggest: bool,
    model: Path | None,
) -> None:
    """Say which claims are still on a newer copy of a seller's page, reworded or gone, and what is new.

    FILE is anything that import takes. New claims become drafts. For each that has left the page, you choose
    between keeping it as of its date and retracting it.
    """
    from pipeline.desk.editing import Editing, editor_name
    from pipeline.desk.importing import file_drafts, sift
    from pipeline.desk.upkeep import recheck_screen, rechecking

    if keep + retract + in_json > 1:
        raise click.UsageError("give only one of --keep, --retract and --json")
    file = named_witch(root, witch_id)
    pages, reader, today = (
        read_pages(files or ("-",), None, None),
        reader_for(root, model, no_suggest),
        date.today(),
    )
    result = rechecking.recheck(file, pages, reader, sources)
    sifted = sift(pages, file, reader, keep_all=False)
    new = rechecking.new_words(result, sifted)
    if in_json:
        click.echo(json.dumps(recheck_screen.as_json(result, new), indent=2))
        return
    recheck_screen.report(result, new)
    editing = Editing(file_drafts(file, sifted, today).file, reader, editor_name(root))
    rechecking.unmark_returned(editing, result)
    answer = "k" if keep else "r" if retract else None
    with suppress(EOFError):
        recheck_screen.decide(editing, result, today, answer)
    recheck_screen.outcome(editing, result, answer)
    click.echo(printable(f"Next: witchpress review {file.id}" if sifted.kept else "Next: witchpress build"))
