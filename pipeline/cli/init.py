"""`witchpress init`"""

import shlex
from pathlib import Path

import click

from pipeline.core.problems import printable
from pipeline.core.text.counts import counted


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--starter", is_flag=True, help="Copy the whole starter deck, not just one example.")
@click.pass_obj
def command(root: Path, folder: Path, starter: bool) -> None:
    """Make a new deck in DIR."""
    from pipeline.desk.new_deck import make_deck

    folder = root / folder
    witches = counted(make_deck(folder, starter), "fictional Witch", "fictional Witches")
    click.echo(
        printable(f"Made {folder} with {witches}. Next: witchpress -C {shlex.quote(str(folder))} build")
    )
