"""`witchpress scan`"""

import json
from pathlib import Path
from typing import BinaryIO

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, reader_as_asked, suggest_option


@click.command()
@click.argument("text", required=False)
@click.option(
    "--jsonl",
    metavar="FILE",
    type=click.File("rb"),
    help='Read one {"text": …} a line (- for standard input), and write one result a line.',
)
@suggest_option
@model_option
@click.pass_obj
def command(root: Path, text: str | None, jsonl: BinaryIO | None, suggest: bool, model: Path | None) -> None:
    """Show the signals in some text.

    It needs no deck. In one, it uses the deck's rubric.yaml, and suggestions learn from its annotations.
    """
    if (text is None) == (jsonl is None):
        raise click.UsageError("give either TEXT, in quotes, or --jsonl FILE")

    from pipeline.records.jsonl import TextRow, read_rows
    from pipeline.render.text.scan import scan_json, scan_text

    texts = [text or ""]
    if jsonl:
        rows, warnings = read_rows(jsonl.read(), str(getattr(jsonl, "name", "-")), TextRow)
        show_problems(warnings)
        texts = [row.text for row in rows.values()]
    for each, assessment, reading in reader_as_asked(root, model, suggest).scan(texts):
        shown = reading if suggest else None
        click.echo(
            json.dumps(scan_json(assessment, shown)) if jsonl else scan_text(each, assessment, shown, root)
        )
