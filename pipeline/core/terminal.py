"""Lines out and lines in. Everything shown passes through here, so that a card's text stays text."""

from rich.console import Console
from rich.text import Text

from pipeline.core.problems import printable

# Home, erase the screen, erase the scrollback: a hand must not be found by scrolling up.
_WIPE = "\x1b[H\x1b[2J\x1b[3J"
_WIDEST = 100

Piece = str | tuple[str, str]


class Terminal:
    def __init__(self) -> None:
        self._console = Console(highlight=False, markup=False, emoji=False)

    def say(self, *pieces: Piece, indent: int = 0) -> None:
        """One paragraph. A piece is text, or text and its style."""
        text = Text.assemble(
            *(
                printable(piece) if isinstance(piece, str) else (printable(piece[0]), piece[1])
                for piece in pieces
            )
        )
        width = max(min(self._console.width, _WIDEST) - indent, 1)
        for line in text.wrap(self._console, width):
            line.rstrip()
            self._console.print(Text(" " * indent) + line, soft_wrap=True)

    def heading(self, title: str) -> None:
        self.say()
        self._console.rule(Text(printable(title), "bold"), style="dim", align="left")

    def ask(self, prompt: str) -> str:
        """Raises EOFError when there is no more input."""
        try:
            return input(f"{printable(prompt)} ").strip()
        except UnicodeDecodeError:
            return "\ufffd"  # Not an answer to anything, so the question is put again.

    def confirm(self, question: str) -> bool:
        """Anything but a yes is a no. Raises EOFError when there is no more input."""
        return self.ask(f"{question} (yes, no):").casefold() in ("y", "yes")

    def pause(self, prompt: str) -> None:
        """Waits for Enter. Raises EOFError if the player leaves instead."""
        self.say()
        if self.ask(prompt).casefold() in ("quit", "exit"):
            raise EOFError

    def refuse(self, reason: str) -> None:
        """Why what was typed did nothing, as a sentence."""
        stop = "" if reason.endswith("?") else "."
        self.say((f"{reason[0].upper()}{reason[1:]}{stop}", "yellow"))

    def wipe(self) -> None:
        if self._console.is_terminal and not self._console.is_dumb_terminal:
            self._console.file.write(_WIPE)
            self._console.file.flush()
        else:
            self._console.line(self._console.height)
