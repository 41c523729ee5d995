"""`witchpress new`"""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from pipeline.core.problems import printable

T = TypeVar("T")


@click.command()
@click.argument("witch_id", metavar="[ID]", required=False)
@click.option("--name", help="Her codename. By default, her id in capitals.")
@click.option("--epithet", help="The line under her name.")
@click.option("--rating", metavar="0-10", help="Your opinion of her. Her Witchcraft is ten times this.")
@click.pass_obj
def command(
    root: Path, witch_id: str | None, name: str | None, epithet: str | None, rating: str | None
) -> None:
    """Make a Witch's file, asking for whatever is not given."""
    from pipeline.desk import new_witch
    from pipeline.desk.witch_file import witch_paths

    witch_paths(root)  # A folder that is no deck is refused before any question.
    if witch_id is None:
        name = _answer(name, "--name", "Her codename", new_witch.checked_line)
        witch_id = new_witch.id_for(name) or None
    witch_id = _answer(witch_id, "ID", "Her id, which names her file", new_witch.checked_id)
    new_witch.require_free(root, witch_id)
    file = new_witch.make_witch(
        root,
        witch_id,
        _answer(
            new_witch.name_for(witch_id) if name is None else name,
            "--name",
            "Her codename",
            new_witch.checked_line,
        ),
        _answer(epithet, "--epithet", "Her epithet (the line under her name)", new_witch.checked_line),
        _answer(rating, "--rating", "Your rating, 0 to 10", new_witch.checked_rating),
    )
    click.echo(printable(f"Made {file.path}. Next: witchpress import {witch_id} FILE"))


def _answer(given: str | None, option: str, question: str, check: Callable[[str], T]) -> T:
    """A wrong option ends the command, and a wrong answer is asked for again."""

    def read(typed: str) -> T:
        try:
            return check(typed)
        except ValueError as error:
            raise click.BadParameter(printable(str(error)), param_hint=option) from None

    if given is not None:
        return read(given)
    try:
        answer: T = click.prompt(question, value_proc=read)
    except click.Abort:
        click.echo()
        raise click.UsageError(f"nothing was made; answer the question, or give {option}") from None
    return answer
