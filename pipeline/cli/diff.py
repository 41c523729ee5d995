"""`witchpress diff`"""

from pathlib import Path

import click

from pipeline.cli.reporting import show_made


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
    from pipeline.jobs.comparing import diff_report, write_errata

    if style == "pdf":
        show_made(write_errata(root, reference))
        return
    report = diff_report(root, reference, style)
    click.echo(report.encode() if style == "markdown" else report)  # For a file, UTF-8 whatever the console.
