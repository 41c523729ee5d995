"""A duel at the terminal, against a bot or a second person."""

from random import Random

from pipeline.core.terminal import Terminal
from pipeline.games.duel.bots import BOTS, Bot
from pipeline.games.duel.narration import AGAINST_BOT, TWO_PLAYERS
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Move
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.rules.view import View
from pipeline.games.duel.terminal.display import Display
from pipeline.games.duel.terminal.person import Person
from pipeline.games.match_loop import play_out

PERSON = "person"


class _Seat:
    """Waits for Enter before showing a hand: the last fight can be read, and the other player look away."""

    def __init__(self, terminal: Terminal, display: Display, shared: bool) -> None:
        self._terminal = terminal
        self._display = display
        self._person = Person(terminal, display)
        self._shared = shared

    def choose(self, view: View) -> Move:
        if not self._shared:
            if view.fights:
                self._terminal.pause("Press Enter for the next fight.")
            return self._person.choose(view)
        name = self._display.names[view.player]
        self._terminal.pause(f"{name} to {view.task}. Press Enter when only {name} can see the screen.")
        move = self._person.choose(view)
        self._terminal.wipe()
        return move


def play_duel(pack: Pack, against: str, seed: int) -> bool:
    """`against` is "person" or a bot's name. Returns False if the match was cut short with Ctrl-C."""
    terminal = Terminal()
    shared = against == PERSON
    display = Display(terminal, TWO_PLAYERS if shared else AGAINST_BOT)
    seat = _Seat(terminal, display, shared)
    # The bot's luck is apart from the deal's, so that it tells the bot nothing.
    opponent: Bot = seat if shared else BOTS[against](pack, Random(f"bot:{seed}"))
    match = Match(pack, seed)

    def announce() -> None:
        if match.fights and match.call is None:
            display.fight(match.fights[-1])

    terminal.say(("Dept. of Settled Disputes. ", "bold"), "Type help for help, or quit to leave.")
    if pack.copies > 1:
        terminal.say(f"The deck is small, so each card is in it {pack.copies} times.")
    interrupted = False
    try:
        play_out(match, (seat, opponent), announce)
    except (EOFError, KeyboardInterrupt) as reason:
        interrupted = isinstance(reason, KeyboardInterrupt)
        terminal.say()
        terminal.say("The dispute is left unsettled.")
    if match.result:
        display.result(match.result)
    terminal.say(f"For the same deal again: witchpress play --seed {seed} --against {against}")
    return not interrupted
