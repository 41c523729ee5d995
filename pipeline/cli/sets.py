"""The `--set` option, which print, export and balance share."""

import click

set_option = click.option(
    "--set", "sets", metavar="NAME", multiple=True, help="Only the Witches of this set. Repeat it for more."
)
