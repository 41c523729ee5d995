"""How commands tell the user about problems, and about the files that they wrote."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import click

from pipeline.core.problems import Problem, printable

if TYPE_CHECKING:
    from pipeline.render.writer import Made


def show_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(problem, err=True)


def show_made(made: Made) -> None:
    show_problems(made.warnings)
    first, *others = made.paths
    click.echo(printable(f"Wrote {len(made.paths)} files in {first.parent}" if others else f"Wrote {first}"))
