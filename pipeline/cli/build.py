"""`witchpress build`"""

from pathlib import Path

import click

from pipeline.cli.reporting import show_problems
from pipeline.core.problems import printable
from pipeline.core.text.counts import counted


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and exit 1 if cards/ is stale.")
@click.pass_obj
def command(root: Path, check: bool) -> None:
    """Write the card data to cards/ and the site to out/site/."""
    from pipeline.jobs.build import StaleError, build_deck
    from pipeline.jobs.committing import check_built_or_staged

    try:
        deck = check_built_or_staged(root) if check else build_deck(root)
    except StaleError:
        from pipeline.jobs.comparing import unbuilt_report

        if report := unbuilt_report(root):
            click.echo(report)
        raise
    show_problems(deck.problems)
    cards = counted(len(deck.published.card_set.cards), "card")
    if check:
        click.echo(f"cards/ is up to date: {cards}.")
    else:
        click.echo(
            printable(f"Built {cards} in {root / 'cards'}. Open {root / 'out' / 'site' / 'index.html'}")
        )
