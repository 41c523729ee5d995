"""`witchpress remove`"""

from pathlib import Path

import click

from pipeline.cli.named_witch import named_witch
from pipeline.core.problems import printable


@click.command()
@click.argument("witch_id", metavar="ID")
@click.option("--undo", is_flag=True, help="Bring her back.")
@click.pass_obj
def command(root: Path, witch_id: str, undo: bool) -> None:
    """Take a Witch out of the deck. One whose card is in an edition is withdrawn instead."""
    from pipeline.desk.upkeep.removing import remove_witch, restore_witch

    if undo:
        lines = [restore_witch(root, witch_id)]
    else:
        file = named_witch(root, witch_id)
        lines = [*remove_witch(file), f"To bring her back: witchpress remove {file.id} --undo"]
    for line in (*lines, "Next: witchpress build"):
        click.echo(printable(line))
