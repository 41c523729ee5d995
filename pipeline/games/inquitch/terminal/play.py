"""One game of Inquitch, against a bot or a second person."""

from random import Random

from pipeline.core.terminal import Terminal
from pipeline.games.inquitch.acts import Rules
from pipeline.games.inquitch.bots import BOTS, Bot
from pipeline.games.inquitch.cards import SIDES, TITLES
from pipeline.games.inquitch.clock import Clock
from pipeline.games.inquitch.match import Match
from pipeline.games.inquitch.narration import narrate, verdict
from pipeline.games.inquitch.opening import turn_top_cards
from pipeline.games.inquitch.terminal.display import LEGEND, draw
from pipeline.games.inquitch.terminal.person import Person
from pipeline.games.match_loop import play_out

_SIDES = [name.lower() for name in SIDES]


def play_inquitch(rules: Rules, clock: Clock, *, against: str, side: str, first: str, seed: int) -> bool:
    """`against` is "person" or a bot's name. Returns False if the game was cut short with Ctrl-C."""
    terminal, seat, shared = Terminal(), _SIDES.index(side), against == "person"
    terminal.say(("Inquitch, by Oleg Akvan. ", "bold"), "Type help for help, or quit to leave.")
    terminal.say(f"Start: {rules.start}. Variant: {rules.variant}. On the board: {LEGEND}")
    match = Match(rules, _first_side(terminal, first, Random(seed)))
    terminal.say(f"The {SIDES[match.first]} move first.", "" if shared else f" You are the {SIDES[seat]}.")
    players: list[Bot] = [Person(terminal, clock, hides_screen=shared)] * 2
    if not shared:
        players[1 - seat] = BOTS[against](Random(f"bot:{seed}"))

    def announce() -> None:
        """The screen has been wiped, and both players should see how a fight went before changing seats."""
        if shared and rules.start == "closed" and not match.result:
            terminal.say(narrate(match.events[-1]))

    interrupted = False
    try:
        play_out(match, players, announce)
    except (EOFError, KeyboardInterrupt) as reason:
        interrupted = isinstance(reason, KeyboardInterrupt)
        terminal.say()
        terminal.say("The game is left unfinished.")
    if match.result:
        terminal.heading("The game is over")
        draw(terminal, match.view(seat)._replace(board=tuple(match.board)))
        for event in match.events[-2:]:
            terminal.say(narrate(event))
        terminal.say((verdict(match.result), "bold"))
    terminal.say(f"For the same luck again, add --seed {seed}")
    return not interrupted


def _first_side(terminal: Terminal, how: str, luck: Random) -> int:
    if how in _SIDES:
        return _SIDES.index(how)
    if how == "lot":
        return luck.randrange(2)
    side, turned = turn_top_cards(luck)
    for witches, inquisitors in turned:
        terminal.say(f"Top cards: {TITLES[0][witches]} against {TITLES[1][inquisitors]}.")
    return side
