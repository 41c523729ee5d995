"""One game of Inquitch, against a bot or a second person."""

from collections.abc import Collection, Mapping
from pathlib import Path
from random import Random
from typing import Any

from pipeline.core.terminal import Terminal
from pipeline.games.inquitch.bots import BOTS, Bot
from pipeline.games.inquitch.cards import SIDES, TITLES
from pipeline.games.inquitch.narration import narrate, verdict
from pipeline.games.inquitch.opening import turn_top_cards
from pipeline.games.inquitch.save_file import GameInProgress, Setup, find_save
from pipeline.games.inquitch.terminal.display import LEGEND, draw
from pipeline.games.inquitch.terminal.person import Person
from pipeline.games.saved_games import ChangedElsewhereError, SavedGame

_SIDES = [name.lower() for name in SIDES]


def play_inquitch(
    folder: Path, save: Path | None, options: Mapping[str, Any], given: Collection[str]
) -> bool:
    """`options` are a Setup's, and `given` names those that the user typed. Returns False after Ctrl-C."""
    file, game = find_save(folder, save, {name: options[name] for name in options if name in given})
    terminal = Terminal()
    terminal.say(("Inquitch, by Oleg Akvan. ", "bold"), "Type help for help, or quit to save and leave.")
    if game:
        terminal.say(
            f"Resuming {file.path}. For a new game, resign this one or name another file with --save."
        )
    else:
        first_side = _first_side(terminal, options["first"], Random(options["seed"]))
        game = GameInProgress(Setup.model_validate({**options, "first_side": first_side}))
    setup, match = game.setup, game.match
    seat = _SIDES.index(setup.side)
    terminal.say(f"Start: {setup.start}. Variant: {setup.variant}. On the board: {LEGEND}")
    yours = "" if setup.against == "person" else f" You are the {SIDES[seat]}."
    terminal.say(f"The {SIDES[match.first]} move first.", yours)
    try:
        _play_to_the_end(terminal, game, file)
    except ChangedElsewhereError:
        terminal.refuse(f"that was not done, because another terminal has changed {file.path}")
        terminal.say("Run the command again to take up the game from there.")
        return True
    except (EOFError, KeyboardInterrupt) as reason:
        terminal.say()
        resume = f" It is saved in {file.path}, and the same command resumes it." if game.acts else ""
        terminal.say(f"The game is left unfinished.{resume}")
        return not isinstance(reason, KeyboardInterrupt)
    assert match.result
    terminal.heading("The game is over")
    draw(terminal, match.view(seat)._replace(board=tuple(match.board)))
    for event in match.events[-2:]:
        terminal.say(narrate(event))
    terminal.say((verdict(match.result), "bold"))
    terminal.say(f"For the same luck again, add --seed {setup.seed}")
    return True


def _play_to_the_end(terminal: Terminal, game: GameInProgress, file: SavedGame) -> None:
    setup, match = game.setup, game.match
    shared = setup.against == "person"
    players: list[Bot] = [Person(terminal, game.clock, hides_screen=shared)] * 2
    if not shared:
        players[1 - _SIDES.index(setup.side)] = BOTS[setup.against](Random(f"bot:{setup.seed}"))
    while (player := match.player) is not None:
        game.apply(players[player].choose(match.view(player)))
        if not match.result:
            file.save(setup, game.acts)
            if shared and setup.start == "closed":
                # The screen has been wiped, and both should see how a fight went before changing seats.
                terminal.say(narrate(match.events[-1]))
    file.remove()


def _first_side(terminal: Terminal, how: str, luck: Random) -> int:
    if how in _SIDES:
        return _SIDES.index(how)
    if how == "lot":
        return luck.randrange(2)
    side, turned = turn_top_cards(luck)
    for witches, inquisitors in turned:
        terminal.say(f"Top cards: {TITLES[0][witches]} against {TITLES[1][inquisitors]}.")
    return side
