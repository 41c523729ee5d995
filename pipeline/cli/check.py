"""`witchpress check`"""

from pathlib import Path

import click

from pipeline.cli.reporting import show_problems
from pipeline.core.problems import DeckError
from pipeline.core.text.counts import counted


@click.command()
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="json and github (annotations for GitHub Actions) go to standard output.",
)
@click.option("--strict", is_flag=True, help="Exit 1 on warnings too.")
@click.option(
    "--staged", is_flag=True, help="Check what git is about to commit. The pre-commit hook runs this."
)
@click.pass_obj
def command(root: Path, style: str, strict: bool, staged: bool) -> None:
    """Report every problem in the deck, and write nothing."""
    from pipeline.jobs.build import check_deck
    from pipeline.jobs.committing import check_commit
    from pipeline.render.text.problem_formats import as_github_annotation, as_json

    try:
        deck = check_commit(root) if staged else check_deck(root)
        problems = deck.problems
    except DeckError as error:
        deck, problems = None, error.problems
    if style == "json":
        click.echo(as_json(problems))
    elif style == "github":
        for problem in problems:
            click.echo(as_github_annotation(problem, root))
    else:
        show_problems(problems)
    if deck is None or (strict and problems):
        raise click.exceptions.Exit(1)
    if style != "json":
        cards = counted(len(deck.published.card_set.cards), "card")
        click.echo(f"{cards}, no errors, {counted(len(problems), 'warning')}.")
