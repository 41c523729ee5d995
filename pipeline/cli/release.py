"""`witchpress release`"""

from pathlib import Path

import click

from pipeline.cli.reporting import show_problems
from pipeline.core.text.counts import counted


@click.command()
@click.argument("name")
@click.pass_obj
def command(root: Path, name: str) -> None:
    """Freeze the cards, their arithmetic and the rubric as an edition.

    NAME is printed on each card, beside a collector number that never changes.
    """
    from pipeline.deck.editions.folder import file_of
    from pipeline.jobs.release import fault_in_name, release_deck

    if fault := fault_in_name(name):
        raise click.BadParameter(fault, param_hint="NAME")
    deck = release_deck(root, name)
    show_problems(deck.problems)
    cards = counted(len(deck.published.card_set.cards), "card")
    click.echo(f"Released {cards} as {name}. Commit {file_of(name)} and cards/, and publish out/site/.")
