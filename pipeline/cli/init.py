"""`witchpress init`"""

import shlex
from pathlib import Path

import click

from pipeline.core.problems import printable
from pipeline.core.text.counts import counted


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--starter", is_flag=True, help="Copy the whole starter deck, not just one example.")
@click.option("--update-ci", is_flag=True, help="Have the workflow of the deck in DIR use this witchpress.")
@click.pass_obj
def command(root: Path, folder: Path, starter: bool, update_ci: bool) -> None:
    """Make a new deck in DIR."""
    from pipeline.desk import new_deck

    if starter and update_ci:
        raise click.UsageError(
            "--starter makes a new deck, and --update-ci is for one that exists; choose one"
        )
    folder = root / folder
    if update_ci:
        for name in new_deck.update_ci(folder):
            click.echo(
                f"Kept your {name}, which differs from today's. To replace it, delete it and run this again."
            )
        click.echo(
            printable(f"Copied this witchpress into {folder / '.github'}. Commit that in a pull request.")
        )
        return
    witches = counted(new_deck.make_deck(folder, starter), "fictional Witch", "fictional Witches")
    click.echo(
        printable(f"Made {folder} with {witches}. Next: witchpress -C {shlex.quote(str(folder))} build")
    )
