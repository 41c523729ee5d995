"""An evening of Pacts. The save file and the chronicle are written after every act."""

from collections.abc import Callable
from pathlib import Path

from pipeline.core.files import write_atomically
from pipeline.core.problems import printable
from pipeline.core.terminal import Terminal
from pipeline.games.errors import IllegalMoveError, MistypedError
from pipeline.games.pacts.chronicle import chronicle
from pipeline.games.pacts.save_file import load, save
from pipeline.games.pacts.story import Story
from pipeline.games.pacts.story_state import FEWEST, MOST
from pipeline.games.pacts.terminal import display
from pipeline.games.pacts.terminal.parsing import read_act

_THEMES = (
    "This story deals in cruelty: coercion, bloodshed, enslavement and torture. Agree first on what stays "
    "out of it. Anyone may stop or undo a scene, and need not say why."
)
_RECAP = 6  # Entries shown on resuming.


class _Evening:
    def __init__(self, terminal: Terminal, story: Story, path: Path) -> None:
        self._terminal, self._story, self._path = terminal, story, path

    def run(self) -> None:
        """Until the players leave, which raises EOFError."""
        while True:
            typed = _ask(self._terminal, display.prompt(self._story.state))
            try:
                if typed and not self._obey(typed.casefold()):
                    self._act(typed)
            except (MistypedError, IllegalMoveError) as error:
                self._terminal.refuse(str(error))

    def _act(self, typed: str) -> None:
        state = self._story.state
        known = len(state.log)
        self._story.apply(read_act(typed, self._story))
        _keep(self._story, self._path)
        display.show_entries(self._terminal, state.log[known:])
        if any(entry.kind == "scene" for entry in state.log[known:]):
            display.show_standing(self._terminal, state)

    def _undo(self) -> None:
        act = self._story.undo()
        _keep(self._story, self._path)
        self._terminal.say(f"Undone: {self._story.names[act.by]}’s {act.verb}.")
        display.show_standing(self._terminal, self._story.state)

    def _obey(self, command: str) -> bool:
        terminal, state = self._terminal, self._story.state
        commands: dict[str, Callable[[], None]] = {
            "books": lambda: display.show_standing(terminal, state, goals=True),
            "truths": lambda: display.show_truths(terminal, state),
            "scale": lambda: display.show_scale(terminal),
            "log": lambda: display.show_entries(terminal, state.log),
            "undo": self._undo,
            **dict.fromkeys(("help", "?"), lambda: display.show_help(terminal, self._story)),
        }
        if command in commands:
            commands[command]()
        return command in commands


def play_pacts(path: Path, seed: int) -> bool:
    """Resumes the story in `path`, or begins one there with `seed`. Returns False after Ctrl-C."""
    story = load(path) if path.exists() else None
    terminal = Terminal()
    terminal.say(
        ("Pacts. ", "bold"), "You tell the story, and the Department keeps the books. Type help or quit."
    )
    interrupted = False
    try:
        if story:
            terminal.say(f"Resuming {path}. For a new story, name another file with --save.")
            display.show_entries(terminal, story.state.log[-_RECAP:])
            display.show_standing(terminal, story.state, goals=True)
        else:
            story = _begin(terminal, seed)
            display.show_entries(terminal, story.state.log)
        _keep(story, path)
        _Evening(terminal, story, path).run()
    except (EOFError, KeyboardInterrupt) as reason:
        interrupted = isinstance(reason, KeyboardInterrupt)
    terminal.say()
    if story:
        terminal.say(f"The story is saved in {path}, and told in {_chronicle_of(path)}")
    return not interrupted


def _begin(terminal: Terminal, seed: int) -> Story:
    terminal.say(_THEMES)
    while True:
        typed = printable(_ask(terminal, f"Name {FEWEST} to {MOST} wizards, with commas between them:"))
        try:
            return Story([" ".join(name.split()) for name in typed.split(",") if name.strip()], seed)
        except IllegalMoveError as error:
            terminal.refuse(str(error))


def _ask(terminal: Terminal, prompt: str) -> str:
    if (typed := terminal.ask(prompt)).casefold() in ("quit", "exit"):
        raise EOFError
    return typed


def _keep(story: Story, path: Path) -> None:
    save(story, path)
    write_atomically(_chronicle_of(path), chronicle(story.state).encode())


def _chronicle_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}-chronicle.md")
