"""`witchpress export`: the cards for print shops, virtual tables and spreadsheets."""

from pathlib import Path

import click

from pipeline.cli.reporting import show_made, show_problems
from pipeline.cli.sets import deck_in, set_option


@click.command()
@click.argument("kind", type=click.Choice(["png", "tts", "csv"]))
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
def command(root: Path, kind: str, preset: str | None, url: str | None, sets: tuple[str, ...]) -> None:
    """Write the cards as 300 dpi pictures, for Tabletop Simulator, or as a table."""
    if preset and kind != "png":
        raise click.UsageError("--preset is for png")
    if url and kind != "tts":
        raise click.UsageError("--url is for tts")

    from pipeline.core.progress import shown_progress
    from pipeline.deck.loading import load_deck
    from pipeline.render.export.csv import export_csv
    from pipeline.render.export.png import export_png
    from pipeline.render.export.tts import export_tts

    deck = deck_in(load_deck(root), sets)
    show_problems(deck.problems)
    with shown_progress() as progress:
        if kind == "png":
            made = export_png(deck, preset, progress)
        else:
            made = export_tts(deck, url or "", progress) if kind == "tts" else export_csv(deck)
    show_made(made)
    if kind == "tts" and not url:
        here = made.paths[0].parent.resolve().as_uri()
        click.echo(
            f"Tabletop Simulator needs the pictures' address. To play on this computer, add --url {here}"
        )
