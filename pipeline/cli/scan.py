"""`witchpress scan`"""

import json
from pathlib import Path
from typing import BinaryIO

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, suggest_option, suggester_for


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

    from pipeline.deck.loading import load_rubric
    from pipeline.detect.assess import assess
    from pipeline.detect.detector import Detector
    from pipeline.records.jsonl import TextRow, read_rows
    from pipeline.render.text.scan import scan_json, scan_text

    texts = [text or ""]
    if jsonl:
        rows, warnings = read_rows(jsonl.read(), str(getattr(jsonl, "name", "-")), TextRow)
        show_problems(warnings)
        texts = [row.text for row in rows.values()]
    rubric = load_rubric(root)
    suggester = suggester_for(root, rubric, model) if suggest else None
    detector = Detector(rubric)
    assessments = [assess(detector.read(each), rubric) for each in texts]
    suggestions = suggester.suggest(texts, assessments) if suggester else [None] * len(texts)
    for each, assessment, suggested in zip(texts, assessments, suggestions, strict=True):
        click.echo(
            json.dumps(scan_json(assessment, suggested)) if jsonl else scan_text(each, assessment, suggested)
        )
