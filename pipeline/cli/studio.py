"""`witchpress studio`"""

import sys
from pathlib import Path

import click

from pipeline.cli.review import by_option
from pipeline.cli.suggesting import model_option, no_suggest_option


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="By default 8713, or any free one if that is taken. 0 is any free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@by_option
@no_suggest_option
@model_option
@click.pass_obj
def command(
    root: Path, port: int | None, no_browser: bool, by: str | None, no_suggest: bool, model: Path | None
) -> None:
    """Edit and playtest the deck in a browser, on this computer alone."""
    import threading
    import webbrowser

    from pipeline.desk.editing import editor_name
    from pipeline.desk.studio.server import address_of, make_server
    from pipeline.desk.witch_file import witch_paths

    witch_paths(root)  # A folder that is no deck is refused here, and not in the browser.
    try:
        server, studio = make_server(root, by or editor_name(root), port)
    except OSError as error:
        if error.filename:
            raise
        message = f"port {port} cannot be used ({error.strerror}); choose another, or leave --port out"
        raise click.ClickException(message) from None
    threading.Thread(target=studio.warm_up, args=(model, not no_suggest), daemon=True).start()
    click.echo(
        f"The studio is at {address_of(server)}\nEvery change is saved as you make it. Ctrl-C stops it."
    )
    if sys.stdout.isatty() and not no_browser:
        threading.Thread(target=webbrowser.open, args=(address_of(server),), daemon=True).start()
    server.run()
