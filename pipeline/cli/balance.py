"""`witchpress balance`"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli.sets import set_option
from pipeline.core.problems import did_you_mean, printable

if TYPE_CHECKING:
    from pipeline.games.balance.tally import Tally
    from pipeline.games.duel.rules.pack import Pack


@click.command("balance")
@click.argument("witch_id", metavar="[ID]", required=False)
@click.option(
    "--matches",
    type=click.IntRange(min=1),
    default=20_000,
    show_default=True,
    metavar="N",
    help="How many matches to play. Four times as many halve the intervals.",
)
@click.option(
    "--seed",
    type=int,
    default=0,
    show_default=True,
    metavar="N",
    help="The same seed gives the same figures.",
)
@click.option("--json", "in_json", is_flag=True, help="Print the figures as JSON.")
@set_option
@click.pass_obj
def command(
    deck: Path, witch_id: str | None, matches: int, seed: int, in_json: bool, sets: tuple[str, ...]
) -> None:
    """Simulate duels, and say which Witches are too strong or too weak.

    With an ID, report on that Witch alone. Either way, the whole deck's charts go to out/site/balance.html.
    """
    from pipeline.games.balance.as_json import as_json
    from pipeline.games.balance.as_text import deck_text, witch_text
    from pipeline.games.balance.figures import report_on
    from pipeline.games.duel.deckfile import pack_of, read_card_set
    from pipeline.jobs.balance_page import write_balance_page
    from pipeline.jobs.sets import ids_in_sets

    card_set = read_card_set(deck)
    card_set = card_set.narrowed_to(ids_in_sets(card_set, sets))
    pack = pack_of(card_set)
    only = None if witch_id is None else _find(pack, witch_id)
    report = report_on(pack.cards, _simulate_with_progress(pack, matches, seed), seed)
    (page,) = write_balance_page(deck, card_set, report).paths  # First, since it refuses a masked name.
    if in_json:
        click.echo(json.dumps(as_json(report, only), indent=2))
    elif only is None:
        click.echo(deck_text(report))
    else:
        click.echo(witch_text(report, next(witch for witch in report.witches if witch.card.id == only)))
    if not in_json:
        click.echo(f"\nCharts: {printable(str(page))}")


def _find(pack: Pack, wanted: str) -> str:
    ids = [card.id for card in pack.cards]
    if wanted in ids:
        return wanted
    for card in pack.cards:
        if wanted.casefold() in (card.id.casefold(), card.name.casefold()):
            return card.id
    message = f'cards/deck.json has no Witch "{wanted}"; if she is new, run "witchpress build"; otherwise '
    raise click.BadParameter(printable(message + did_you_mean(wanted, ids)), param_hint="ID")


def _simulate_with_progress(pack: Pack, matches: int, seed: int) -> Tally:
    from pipeline.core.progress import shown_progress
    from pipeline.games.balance.simulate import simulate

    task = f"Playing {matches:,} matches"
    try:
        with shown_progress() as show:
            return simulate(pack, matches, seed, on_progress=lambda played: show(task, played, matches))
    except KeyboardInterrupt:
        click.echo("Stopped. Nothing was written.", err=True)
        raise click.exceptions.Exit(130) from None
