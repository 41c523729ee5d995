"""The options that every command with suggestions shares."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.core.problems import printable

if TYPE_CHECKING:
    from pipeline.desk.reader import ClaimReader

suggest_option = click.option("--suggest", is_flag=True, help="Also give the signals that a model suspects.")
no_suggest_option = click.option("--no-suggest", is_flag=True, help="Use the rules alone, without the model.")
model_option = click.option(
    "--model",
    metavar="DIR",
    envvar="WITCHPRESS_MODEL",
    show_envvar=True,
    type=click.Path(path_type=Path),
    help="Load the sentence encoder from this folder instead of downloading it.",
)


def reader_as_asked(root: Path, model: Path | None, suggest: bool) -> ClaimReader:
    """For commands with --suggest, which fail if that cannot be done."""
    from pipeline.detect.suggest.errors import SuggestionsUnavailableError
    from pipeline.detect.suggest.loading import load_suggester

    reader = reader_for(root, model, rules_alone=True)
    if suggest:
        try:
            reader.suggester = load_suggester(root, model)
        except SuggestionsUnavailableError as error:
            raise click.ClickException(printable(str(error))) from None
    return reader


def reader_for(root: Path, model: Path | None, rules_alone: bool) -> ClaimReader:
    """For commands that suggest when they can, and otherwise say so and carry on."""
    from pipeline.deck.loading import load_rubric
    from pipeline.desk.opinion.store import Opinions
    from pipeline.desk.reader import ClaimReader

    reader = ClaimReader(load_rubric(root), Opinions(root))
    if not rules_alone and (why_not := reader.load_suggestions(root, model)):
        click.echo(printable(why_not), err=True)
    return reader
