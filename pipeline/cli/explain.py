"""`witchpress explain`"""

from pathlib import Path

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, reader_as_asked, suggest_option
from pipeline.core.problems import printable


@click.command()
@click.argument("witch_id", metavar="ID")
@suggest_option
@model_option
@click.pass_obj
def command(root: Path, witch_id: str, suggest: bool, model: Path | None) -> None:
    """Print a Witch's arithmetic."""
    from pipeline.jobs.explaining import explain_witch

    arithmetic, witch_id, deck = explain_witch(root, witch_id)
    show_problems(deck.problems)
    click.echo(arithmetic)
    if suggest:
        document, reader = deck.documents[witch_id], reader_as_asked(root, model, suggest)
        found = []
        for index, claim in enumerate(document.record.claims if document.record else ()):
            if claim.status in ("verified", "draft") and (signals := reader.reading(claim).suggested):
                found.append((document.place("claims", index), claim.text, signals))
        click.secho("\nSUGGESTED, AND NOT COUNTED", bold=True)
        for place, text, signals in found:
            click.echo(printable(f"  {place}: {', '.join(signals)}? “{deck.secrets.mask.quotation(text)}”"))
        click.echo(
            'Accept one under the claim\'s "signals", or dismiss it under "reject".' if found else "  None."
        )
