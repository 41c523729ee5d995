"""`witchpress print`: the PDFs."""

import math
from pathlib import Path
from typing import Any

import click

from pipeline.cli.reporting import show_made, show_problems
from pipeline.cli.sets import set_option
from pipeline.core.problems import printable

_MOST_OFFSET = 10


def _offset(ctx: click.Context, param: click.Parameter, value: str | None) -> tuple[float, float] | None:
    if value is None:
        return None
    try:
        right, down = map(float, value.replace("−", "-").split(","))
    except ValueError:
        right = down = math.inf
    if not (abs(right) <= _MOST_OFFSET and abs(down) <= _MOST_OFFSET):
        raise click.BadParameter(
            f"give two distances in mm, each from -{_MOST_OFFSET} to {_MOST_OFFSET}, such as 1.5,-2"
        )
    return right, down


@click.command()
@click.option(
    "--game",
    type=click.Choice(["duel", "inquitch", "pacts"], case_sensitive=False),
    help="By default, the duel. A companion game needs no deck, and goes to out/GAME.pdf.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    help="By default, deck.yaml's, or A4.",
)
@click.option("--cards-only", is_flag=True, help="Only the Witches: no cover, rules or aids.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="By default, out/print-and-play.pdf.",
)
@click.option(
    "--layout",
    type=click.Choice(["nine", "duplex", "gutterfold", "single"]),
    help="Nine a sheet (the default); backs behind; backs across a fold; or one a page, with bleed.",
)
@click.option("--size", type=click.Choice(["63x88mm", "2.5x3.5in"]), help="Of a card. By default, the first.")
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    help="The edge your printer turns a sheet on. By default, long.",
)
@click.option(
    "--offset", metavar="RIGHT,DOWN", callback=_offset, help="Move duplex backs by these millimetres."
)
@click.option("--low-ink", is_flag=True, help="Line work on white.")
@click.option(
    "--only", metavar="ID", multiple=True, help="Only this Witch. Repeat it, or list ids with commas."
)
@set_option
@click.option(
    "--copies", "with_copies", is_flag=True, help="Repeat a deck of under 18 until a match can be dealt."
)
@click.option("--since", metavar="REF", help="Only Witches changed since this edition or git revision.")
@click.option(
    "--arithmetic", is_flag=True, help="Write the arithmetic booklet instead, to out/arithmetic.pdf."
)
@click.option(
    "--calibration", is_flag=True, help="Write the sheet that finds your --offset, to out/calibration.pdf."
)
@click.pass_obj
def command(
    root: Path, /, only: tuple[str, ...], since: str | None, arithmetic: bool, calibration: bool, **asked: Any
) -> None:
    """Write the print-and-play PDF: cover, rules, cards and aids."""
    asked = {name: value for name, value in asked.items() if value}
    sets, output, game = asked.pop("sets", ()), asked.pop("output", None), asked.pop("game", "duel")
    if arithmetic and calibration:
        raise click.UsageError("--arithmetic and --calibration are different files; ask for one at a time")
    if asked.keys() & {"flip", "offset"} and asked.setdefault("layout", "duplex") != "duplex":
        raise click.UsageError("--flip and --offset are for --layout duplex")
    if "with_copies" in asked and (game != "duel" or arithmetic or calibration):
        raise click.UsageError("--copies is for the duel's cards")
    if game != "duel" and any((only, sets, since, arithmetic, calibration)):
        raise click.UsageError(
            f"--only, --set, --since, --arithmetic and --calibration are not for --game {game}"
        )

    from pipeline.core.progress import shown_progress
    from pipeline.jobs.printing import Form, print_companion, print_deck
    from pipeline.render.print.options import PrintOptions

    ids = tuple(name.strip() for names in only for name in names.split(",") if name.strip()) if only else None
    options = PrintOptions(only=ids, **asked)
    if game != "duel":
        show_made(print_companion(root, game, options, output))
        return
    form: Form = "arithmetic" if arithmetic else "calibration" if calibration else "cards"
    with shown_progress() as progress:
        made = print_deck(root, options, form=form, sets=sets, since=since, output=output, progress=progress)
    if made.paths:
        show_made(made)
    else:
        show_problems(made.warnings)
        click.echo(printable(f"No face has changed since {since}, so nothing was written."))
