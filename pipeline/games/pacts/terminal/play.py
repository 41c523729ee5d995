"""An evening of Pacts. The save file and the chronicle are written after every act."""

from collections.abc import Callable
from pathlib import Path

from pipeline.core.problems import printable
from pipeline.core.terminal import Terminal
from pipeline.games.errors import IllegalMoveError, MistypedError
from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.save_file import SaveFile
from pipeline.games.pacts.story import Story
from pipeline.games.pacts.story_state import FEWEST, HUMANITY, MOST
from pipeline.games.pacts.terminal import display
from pipeline.games.pacts.terminal.parsing import read_act
from pipeline.games.saved_games import ChangedElsewhereError

_THEMES = (
    "This story deals in cruelty: coercion, bloodshed, enslavement and torture. Agree first on what stays "
    "out of it. Anyone may stop or undo a scene, and need not say why."
)
_RECAP = 6  # Entries shown on resuming.


class _Evening:
    def __init__(self, terminal: Terminal, story: Story, file: SaveFile) -> None:
        self._terminal, self._story, self._file = terminal, story, file

    def resume(self) -> None:
        """Leaves the save as it is, in whatever format, until the first act."""
        display.show_entries(self._terminal, self._story.state.log[-_RECAP:])
        display.show_standing(self._terminal, self._story.state, goals=True)
        self._say_if_kept(self._file.write_chronicle(self._story))

    def save(self) -> bool:
        """Saves. If the file changed elsewhere, it loads that story instead and returns False."""
        try:
            self._say_if_kept(self._file.save(self._story))
        except ChangedElsewhereError:
            self._terminal.refuse(
                f"that was not done, because another terminal or an editor has changed {self._file.path}. "
                "Here is the story as it stands. Type it again if it still fits"
            )
            self._story = self._file.load() or self._story
            self.resume()
            return False
        return True

    def run(self) -> None:
        """Until the players leave, which raises EOFError."""
        while True:
            typed = _ask(self._terminal, display.prompt(self._story.state))
            try:
                if typed and not self._obey(typed.casefold()):
                    self._act(read_act(typed, self._story))
            except (MistypedError, IllegalMoveError) as error:
                self._terminal.refuse(str(error))

    def _act(self, act: Act) -> None:
        state = self._story.state
        known, wizard = len(state.log), state.wizards[act.by]
        is_waste = act.verb == "redeem" and wizard.humanity == HUMANITY
        self._story.apply(act)  # First, so that an act against the rules is refused with no question.
        if is_waste and not self._terminal.confirm(
            f"{wizard.name} has all {HUMANITY} Humanity, so that heart would restore none. Play it anyway?"
        ):
            self._story.undo()
        elif self.save():
            display.show_entries(self._terminal, state.log[known:])
            if any(entry.kind == "scene" for entry in state.log[known:]):
                display.show_standing(self._terminal, state)

    def _undo(self) -> None:
        act = self._story.undo()
        if self.save():
            self._terminal.say(f"Undone: {self._story.names[act.by]}’s {act.verb}.")
            display.show_standing(self._terminal, self._story.state)

    def _say_if_kept(self, kept: Path | None) -> None:
        if kept:
            self._terminal.say(f"The chronicle did not read as the save tells it, so it is kept as {kept}")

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
    file, terminal = SaveFile(path), Terminal()
    story = file.load()
    terminal.say(
        ("Pacts. ", "bold"), "You tell the story, and the Department keeps the books. Type help or quit."
    )
    interrupted = False
    try:
        if story:
            terminal.say(f"Resuming {path}. For a new story, name another file with --save.")
            evening = _Evening(terminal, story, file)
            evening.resume()
        else:
            story = _begin(terminal, seed)
            evening = _Evening(terminal, story, file)
            if evening.save():
                display.show_entries(terminal, story.state.log)
        evening.run()
    except (EOFError, KeyboardInterrupt) as reason:
        interrupted = isinstance(reason, KeyboardInterrupt)
    terminal.say()
    if story:
        terminal.say(f"The story is saved in {path}, and told in {file.chronicle_path}")
    return not interrupted


def _begin(terminal: Terminal, seed: int) -> Story:
    terminal.say(_THEMES)
    prompt = f"Name {FEWEST} to {MOST} wizards in the order of their turns, with commas between them:"
    while True:
        typed = printable(_ask(terminal, prompt))
        try:
            return Story([" ".join(name.split()) for name in typed.split(",") if name.strip()], seed)
        except IllegalMoveError as error:
            terminal.refuse(str(error))


def _ask(terminal: Terminal, prompt: str) -> str:
    if (typed := terminal.ask(prompt)).casefold() in ("quit", "exit"):
        raise EOFError
    return typed
