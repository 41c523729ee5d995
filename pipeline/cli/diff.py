"""`witchpress diff`"""

import json
from pathlib import Path

import click

from pipeline.cli.reporting import show_made
from pipeline.core.problems import did_you_mean, printable


@click.command()
@click.argument("reference", metavar="[REF]", default="HEAD")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "markdown", "json", "pdf"]),
    default="text",
    help="Markdown is fit for a pull request's comment. pdf writes an edition's errata sheet to out/.",
)
@click.pass_obj
def command(root: Path, reference: str, style: str) -> None:
    """Say which numbers have moved, and why.

    REF is a git revision (HEAD by default), an edition, or another deck's folder.
    """
    from pipeline.core.git import RevisionError
    from pipeline.deck.diff.earlier import changes_since
    from pipeline.deck.loading import load_deck
    from pipeline.render.text.diff import as_markdown, as_text

    if style == "pdf":
        _write_errata(root, reference)
        return
    try:
        comparison = changes_since(load_deck(root), reference)
    except RevisionError as error:
        raise click.BadParameter(
            printable(f"{error}, or give an edition or another deck's folder"), param_hint="REF"
        ) from None
    if style == "json":
        click.echo(json.dumps(comparison.model_dump(mode="json", by_alias=True), indent=2))
    elif style == "markdown":
        click.echo(as_markdown(comparison).encode())  # UTF-8 whatever the console, since it goes to a file.
    else:
        click.echo(as_text(comparison))


def _write_errata(root: Path, name: str) -> None:
    from pipeline.building import write_errata
    from pipeline.deck.loading import load_deck

    deck = load_deck(root)
    if (edition := deck.edition(name)) is None:
        names = [each.name for each in deck.editions]
        fix = did_you_mean(name, names) if names else 'make one with "witchpress release NAME"'
        message = f'an errata sheet is for an edition, and there is none called "{name}"; {fix}'
        raise click.BadParameter(printable(message), param_hint="REF")
    made = write_errata(deck, edition, root / "out")
    show_made(made)
