"""`witchpress export`: the cards for print shops, virtual tables and spreadsheets."""

from pathlib import Path

import click

from pipeline.cli.reporting import show_made
from pipeline.cli.sets import set_option
from pipeline.render.export import EXPORTS, ExportOptions


@click.command()
@click.argument("kind", type=click.Choice(list(EXPORTS)))
@click.option(
    "--preset",
    type=click.Choice(["thegamecrafter", "makeplayingcards"], case_sensitive=False),
    help="For png: that service's size and bleed, in a folder of its name.",
)
@click.option(
    "--url", metavar="ADDRESS", help="For tts: the address of the folder that the pictures will be in."
)
@set_option
@click.pass_obj
def command(root: Path, /, kind: str, sets: tuple[str, ...], **given: str | None) -> None:
    """Write the cards as 300 dpi pictures, for Tabletop Simulator, or as a table."""
    for option, value in given.items():
        if value and option not in EXPORTS[kind]:
            owners = " and ".join(name for name, options in EXPORTS.items() if option in options)
            raise click.UsageError(f"--{option} is for {owners}")

    from pipeline.core.progress import shown_progress
    from pipeline.jobs.exporting import export_deck

    with shown_progress() as progress:
        made = export_deck(root, kind, ExportOptions(**given), sets, progress)
    show_made(made)
    if kind == "tts" and not given["url"]:
        here = made.paths[0].parent.resolve().as_uri()
        click.echo(
            f"Tabletop Simulator needs the pictures' address. To play on this computer, add --url {here}"
        )
