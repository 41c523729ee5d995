"""The `witchpress` command. Each subcommand is the `command` of the module with its name."""

import gc
import importlib
import io
import sys
from pathlib import Path

import click

from pipeline.cli.reporting import show_problems
from pipeline.core.problems import ArgumentError, DeckError, printable
from pipeline.core.version import __version__

COMMANDS = (
    "init",
    "new",
    "import",
    "review",
    "opinion",
    "studio",
    "recheck",
    "rename",
    "remove",
    "check",
    "build",
    "explain",
    "diff",
    "release",
    "scan",
    "eval",
    "print",
    "export",
    "balance",
    "play",
)


class _Commands(click.Group):
    """Imports a command only when it is used, and turns users' errors into messages."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except DeckError as error:
            show_problems(error.problems)
        except ArgumentError as error:
            name = ctx.invoked_subcommand or ""
            within = click.Context(self.get_command(ctx, name) or self, ctx, name)
            raise click.BadParameter(printable(str(error)), within, param_hint=error.argument) from None
        except BrokenPipeError:
            raise  # Click ends quietly when the reader of a pipe has gone.
        except OSError as error:
            where = error.filename or "witchpress"
            reason = error.strerror or str(error)
            click.echo(
                printable(f"{where}: error: {reason}; check the path, its permissions and the free space"),
                err=True,
            )
        raise click.exceptions.Exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "deck",
    metavar="DECK",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    help="The deck's folder. By default, the current one.",
)
@click.version_option(__version__, prog_name="witchpress")
@click.pass_context
def main(ctx: click.Context, deck: Path) -> None:
    """Count Witches' numbers from their verified claims, and print the cards."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can show a seller's emoji.
    # A run keeps nearly all that it makes, so collecting every 700 objects, the default, only costs time.
    gc.set_threshold(100_000)
    ctx.obj = deck
