"""Keys and lines from a terminal, or from a pipe. Both raise EOFError when the editor leaves."""

import sys
from contextlib import suppress

import click

from pipeline.core.problems import printable


def read_key() -> str:
    if sys.stdin.isatty():
        return click.getchar()
    while (key := sys.stdin.read(1)) in ("\r", "\n"):
        pass
    if not key:
        raise EOFError
    return key


def read_line(prompt: str, start: str = "") -> str:
    """Where the system can, `start` is there to be edited."""
    if start and sys.stdin.isatty() and sys.platform != "win32":
        with suppress(ImportError):
            import readline

            readline.set_startup_hook(lambda: readline.insert_text(printable(start)))
            try:
                return input(f"{prompt} ").strip()
            finally:
                readline.set_startup_hook()
    return input(f"{prompt} ").strip()
