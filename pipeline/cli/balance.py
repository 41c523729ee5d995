"""`witchpress balance`"""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli.reporting import stoppable_progress
from pipeline.cli.sets import set_option
from pipeline.core.problems import did_you_mean, printable

if TYPE_CHECKING:
    from pipeline.games.duel.cards import CardSet
    from pipeline.games.duel.rules.pack import Pack

MATCHES = 20_000


@click.command("balance")
@click.argument("witch_id", metavar="[ID]", required=False)
@click.option(
    "--matches",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many to play: by default 20,000, or 1,500 for ID --fit. Four times more halve the intervals.",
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
@click.option(
    "--fit", is_flag=True, help="Search for powers that bring the deck, or one Witch, into balance."
)
@click.option("--write", is_flag=True, help="With --fit: put the powers in the Witches' files.")
@click.option("--replace", is_flag=True, help="With --fit: powers that you chose may be changed too.")
@click.option(
    "--choice",
    type=click.IntRange(1, 3),
    metavar="N",
    help="With ID --fit --write: which of her three powers to take. By default, the first.",
)
@click.pass_obj
def command(
    deck: Path,
    witch_id: str | None,
    matches: int | None,
    seed: int,
    in_json: bool,
    sets: tuple[str, ...],
    fit: bool,
    write: bool,
    replace: bool,
    choice: int | None,
) -> None:
    """Simulate duels, and say which Witches are too strong or too weak.

    With an ID, report on that Witch alone. The whole deck's charts go to out/site/balance.html.
    With --fit, propose powers instead: one for each Witch who has none, or three for the one ID.
    """
    if (write or replace) and not fit:
        raise click.UsageError("--write and --replace are for --fit")
    if choice and not (write and witch_id):
        raise click.UsageError("--choice is for ID --fit --write")

    from pipeline.games.duel.deckfile import pack_of, read_card_set
    from pipeline.jobs.sets import ids_in_sets

    card_set = read_card_set(deck)
    card_set = card_set.narrowed_to(ids_in_sets(card_set, sets))
    pack = pack_of(card_set)
    only = None if witch_id is None else _find(pack, witch_id)
    if not fit:
        _report(deck, card_set, pack, only, matches or MATCHES, seed, in_json)
        return

    from pipeline.cli.fitting import FitCommand
    from pipeline.games.balance.fit import one_card
    from pipeline.jobs.balance_page import refuse_masked_names

    refuse_masked_names(deck, card_set)
    matches = matches or (MATCHES if only is None else one_card.MATCHES)
    fitting = FitCommand(
        root=deck, pack=pack, matches=matches, seed=seed, in_json=in_json, write=write, replace=replace
    )
    if only is None:
        fitting.whole_deck()
    else:
        fitting.one_card(only, choice or 1)


def _report(
    deck: Path, card_set: CardSet, pack: Pack, only: str | None, matches: int, seed: int, in_json: bool
) -> None:
    from pipeline.games.balance.as_json import as_json
    from pipeline.games.balance.as_text import deck_text, witch_text
    from pipeline.games.balance.figures import report_on
    from pipeline.games.balance.simulate import simulate
    from pipeline.jobs.balance_page import write_balance_page

    task = f"Playing {matches:,} matches"
    with stoppable_progress() as show:
        tally = simulate(pack, matches, seed, on_progress=lambda played: show(task, played, matches))
    report = report_on(pack.cards, tally, seed)
    # The page is written before anything is printed, because writing it runs the leak check.
    (page,) = write_balance_page(deck, card_set, report).paths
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
