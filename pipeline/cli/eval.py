"""`witchpress eval`"""

from pathlib import Path
from typing import BinaryIO

import click

from pipeline.cli.reporting import show_problems
from pipeline.cli.suggesting import model_option, reader_as_asked, suggest_option
from pipeline.core.problems import DeckError, Place, Problem, printable
from pipeline.core.signals import SIGNALS, Signal


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--signal",
    "chosen",
    metavar="ID",
    multiple=True,
    type=click.Choice(SIGNALS),
    help="Measure only this signal. Repeat it for each one that the file is labelled for.",
)
@click.option(
    "--summary", "only_summary", is_flag=True, help="Leave out the list of misses and false alarms."
)
@suggest_option
@model_option
@click.pass_obj
def command(
    root: Path,
    file: BinaryIO,
    chosen: tuple[Signal, ...],
    only_summary: bool,
    suggest: bool,
    model: Path | None,
) -> None:
    """Measure the detector on labelled text.

    FILE has one {"text": …, "signals": […]} a line.
    """
    from pipeline.detect.evaluate.measures import Outcome
    from pipeline.detect.evaluate.report import mistakes, summary
    from pipeline.records.jsonl import LabelledRow, read_rows

    name = str(getattr(file, "name", "-"))
    rows, warnings = read_rows(file.read(), name, LabelledRow)
    if not rows:
        raise DeckError(
            [Problem(Place(name), 'the file is empty; write one {"text": …, "signals": […]} a line')]
        )
    show_problems(warnings)
    scanned = reader_as_asked(root, model, suggest).scan([row.text for row in rows.values()])
    outcomes = [
        Outcome(line, row, assessment, reading.suggested, reading.likely)
        for (line, row), (_, assessment, reading) in zip(rows.items(), scanned, strict=True)
    ]
    signals = [signal for signal in SIGNALS if signal in chosen or not chosen]
    listed = [] if only_summary else list(mistakes(name, outcomes, signals))
    for line in (*listed, *([""] if listed else []), *summary(outcomes, signals, suggest)):
        click.echo(printable(line))
