"""How commands tell the user about problems, and about the files that they wrote."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from pipeline.core.problems import Problem, printable
from pipeline.core.progress import Progress, shown_progress

if TYPE_CHECKING:
    from pipeline.render.writer import Made


@contextmanager
def stoppable_progress() -> Iterator[Progress]:
    """For a long job that writes nothing until it ends."""
    try:
        with shown_progress() as progress:
            yield progress
    except KeyboardInterrupt:
        click.echo("Stopped. Nothing was written.", err=True)
        raise click.exceptions.Exit(130) from None


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(problem, err=True)


def show_made(made: Made) -> None:
    show_problems(made.warnings)
    first, *others = made.paths
    click.echo(printable(f"Wrote {len(made.paths)} files in {first.parent}" if others else f"Wrote {first}"))
