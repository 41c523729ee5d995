"""`witchpress rename`"""

from pathlib import Path

import click

from pipeline.cli.named_witch import named_witch
from pipeline.core.problems import ArgumentError, printable


@click.command()
@click.argument("witch_id", metavar="ID")
@click.argument("new_id", metavar="[NEW_ID]", required=False)
@click.option("--name", metavar="CODENAME", help="Give her this codename too.")
@click.pass_obj
def command(root: Path, witch_id: str, new_id: str | None, name: str | None) -> None:
    """Give a Witch another id, moving the file and its snapshots.

    Without a NEW_ID, the id is made from the codename. A released card keeps its collector number, and the
    address printed on it still works.
    """
    from pipeline.desk.new_witch import checked_id, checked_line, id_for
    from pipeline.desk.upkeep.renaming import rename_witch

    file = named_witch(root, witch_id)
    try:
        name = None if name is None else checked_line(name)
    except ValueError as error:
        raise ArgumentError("--name", str(error)) from None
    try:
        new_id = checked_id(id_for(name or file.witch.name) if new_id is None else new_id)
    except ValueError as error:
        raise ArgumentError("NEW_ID", str(error)) from None
    for line in (*rename_witch(file, new_id, name).account, "Next: witchpress build"):
        click.echo(printable(line))
