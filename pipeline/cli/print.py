"""`witchpress print`: the PDFs."""

import math
from pathlib import Path
from typing import Any

import click

from pipeline.cli.reporting import show_made, show_problems
from pipeline.cli.sets import deck_in, set_option
from pipeline.core.problems import DeckError, printable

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


def _print_companion(root: Path, game: str, asked: dict[str, Any], of_a_deck: bool) -> None:
    if of_a_deck:
        options = "--only, --set, --since, --arithmetic and --calibration"
        raise click.UsageError(f"{options} are not for --game {game}")

    from pipeline.render.print.companions import print_companion
    from pipeline.render.print.options import PrintOptions

    made = print_companion(root, game, PrintOptions(**asked))
    show_made(made)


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
    sets = asked.pop("sets", ())
    if arithmetic and calibration:
        raise click.UsageError("--arithmetic and --calibration are different files; ask for one at a time")
    if asked.keys() & {"flip", "offset"} and asked.setdefault("layout", "duplex") != "duplex":
        raise click.UsageError("--flip and --offset are for --layout duplex")
    if (game := asked.pop("game", "duel")) != "duel":
        _print_companion(root, game, asked, of_a_deck=any((only, sets, since, arithmetic, calibration)))
        return
    if not any((only, sets, since, arithmetic, calibration)) and _print_as_built(root, asked):
        return

    from pipeline.core.progress import shown_progress
    from pipeline.deck.loading import load_deck
    from pipeline.render.print.options import PrintOptions, chosen_cards
    from pipeline.render.print.printing import print_calibration, print_deck

    deck = deck_in(load_deck(root), sets)
    show_problems(deck.problems)
    ids = tuple(name.strip() for names in only for name in names.split(",") if name.strip()) if only else None
    if since is not None:
        from pipeline.core.git import RevisionError
        from pipeline.render.print.changed_faces import changed_since

        try:
            changed = changed_since(deck, since, load_deck)
        except RevisionError as error:
            raise click.BadParameter(printable(str(error)), param_hint="--since") from None
        if not (ids := tuple(card.id for card in chosen_cards(deck, ids) if card.id in changed)):
            click.echo(printable(f"No face has changed since {since}, so nothing was written."))
            return
    options = PrintOptions(only=ids, **asked)
    with shown_progress() as progress:
        if arithmetic:
            from pipeline.render.print.booklet import print_booklet

            made = print_booklet(deck, options, progress)
        else:
            made = print_calibration(deck, options) if calibration else print_deck(deck, options, progress)
    show_made(made)


def _print_as_built(root: Path, asked: dict[str, Any]) -> bool:
    """The quick way. After a fault the caller takes the long one, which can say where in a file it is."""
    from pipeline.core.progress import shown_progress
    from pipeline.deck.cache import load_as_built
    from pipeline.render.print.options import PrintOptions
    from pipeline.render.print.printing import print_deck

    if not (deck := load_as_built(root)):
        return False
    try:
        with shown_progress() as progress:
            made = print_deck(deck, PrintOptions(**asked), progress)
    except DeckError:
        return False
    show_made(made)
    return True
