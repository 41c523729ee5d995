import re
from random import Random

import pytest
from click.testing import CliRunner

from pipeline.cli import main
from pipeline.cli.play import OPPONENTS
from pipeline.core.terminal import Terminal
from pipeline.games.duel.bots import BOTS
from pipeline.games.duel.fight_setting import Omen
from pipeline.games.duel.rules.moves import Answer, Banish, Lead
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.terminal.display import Display
from pipeline.games.duel.terminal.person import Person
from tests.games.duel.kit import match_between, power, random_states, varied_cards, witch, write_deck

CARDS = varied_cards()[8:32]
WIPE = "\x1b[H\x1b[2J\x1b[3J"


@pytest.fixture
def play(tmp_path):
    def run(typed, *arguments, terminal=False):
        environment = {"FORCE_COLOR": "1" if terminal else None, "TERM": "xterm", "COLUMNS": "80"}
        command = ["-C", str(write_deck(tmp_path, CARDS)), "play", *arguments]
        return CliRunner().invoke(main, command, input=typed, env=environment, catch_exceptions=False)

    return run


def keystrokes(seed):
    """What two people would type to play a random match, and that match."""
    states = [match.copy() for match in random_states(Pack(CARDS), seed)]
    lines = []
    for state, move in zip(states, states[-1].moves, strict=False):
        lines.append("")
        if isinstance(move, Banish):
            lines.append(" ".join(move.cards))
        elif isinstance(move, Answer):
            lines.append(move.card)
        else:
            lines.append(f"{move.card} {move.attribute}")
            if move._replace(wager=True) in state.legal_moves():
                lines.append("yes" if move.wager else "no")
    return "\n".join([*lines, ""]), states[-1]


def choose(match, capsys, monkeypatch, *typed):
    answers, terminal = iter(typed), Terminal()
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    move = Person(terminal, Display(terminal, ("You", "Bot"))).choose(match.view(match.player))
    return move, " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("seed", range(8))
def test_two_people_play_the_match_that_they_type(play, seed):
    typed, match = keystrokes(seed)
    result = play(typed, "duel", "--against", "person", "--seed", str(seed))
    assert result.exit_code == 0
    assert f"The match goes to Player {match.result.winner + 1}" in result.stdout
    assert "Player 1 {}, Player 2 {}.".format(*match.result.scores) in result.stdout.split("settled")[-1]
    assert ("The Final Trial" in result.stdout) == (match.result.trial is not None)


def test_the_screen_is_wiped_before_the_other_player_looks(play):
    typed, match = keystrokes(1)
    screens = play(typed, "--against", "person", "--seed", "1", terminal=True).stdout.split(WIPE)
    assert len(screens) == 13
    for turn, screen in enumerate(screens[:-1]):
        state = type(match).replay(match.pack, 1, match.moves[:turn])
        public = {each.card.name for fight in state.fights for each in (fight.attacker, fight.defender)}
        view = state.view(state.player)
        hers = {card.name for card in view.dealt} | {swap.got.card.name for swap in view.swaps}
        before, after = (set(re.findall(r"W\d\dX", part)) for part in screen.split("can see the screen"))
        assert before <= public
        assert after
        assert after <= public | hers | ({view.call.attacker.card.name} if view.call else set())


@pytest.mark.parametrize("bot", BOTS)
def test_a_match_against_each_bot_survives_any_typing(play, bot):
    luck = Random(0)
    words = [
        "1 2 3",
        "1",
        "1 w",
        "1 p",
        "2 greed",
        "y",
        "back",
        "",
        "help",
        "log",
        "hand",
        "[/x]",
        "9",
        "1 1 1",
        "é\x1b",
    ]
    typed = "\n".join(luck.choice(words) for _ in range(600))
    result = play(typed, "--against", bot, "--seed", "5")
    assert (result.exit_code, result.stdout.count("The dispute is settled")) == (0, 1)
    assert "\x1b" not in result.stdout


def test_every_bot_is_on_offer():
    assert set(OPPONENTS) == {*BOTS, "person"}


@pytest.mark.parametrize("typed", ["", "1 2 3\n", "QUIT\n1 2 3\n"])
def test_leaving_is_clean_and_names_the_seed(play, typed):
    result = play(typed, "--against", "random")
    assert result.exit_code == 0
    assert re.search(r"left unsettled\.\s+For the same deal again: witchpress play --seed \d+", result.stdout)


def test_ctrl_c_is_clean(play, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr("builtins.input", interrupt)
    result = play("")
    assert (result.exit_code, "left unsettled" in result.stdout) == (130, True)


def test_an_unknown_game_is_wrong_usage(play):
    result = play("", "chess")
    assert (result.exit_code, "duel" in result.stderr) == (2, True)


def test_the_leader_sees_the_omen_her_bonus_and_the_wager(capsys, monkeypatch):
    match = match_between([witch("GAMBLER", power("risk", wager="surge"))], [], Omen("silence", "greed"))
    move, shown = choose(match, capsys, monkeypatch, "1 greed", "1 w", "back", "1 da", "perhaps", "y")
    assert move == Lead("gambler", "danger", True)
    assert "Omen: The Silence. Greed cannot be called all match." in shown
    assert "GAMBLER Pressure 50 50 60 60 60 +10 WAGER ON OFFER." in shown
    assert "Greed cannot be called under the Silence." in shown


def test_the_defender_sees_which_trap_is_armed(capsys, monkeypatch):
    traps = [witch(snare.upper(), power("trap", snare=snare)) for snare in ("refund", "credentials")]
    match = match_between([witch("[bold]A RATHER LONG CODENAME")], traps)
    match.apply(Lead("[bold]a rather long codename", "greed"))
    _, shown = choose(match, capsys, monkeypatch, "1")
    assert "The lead is [bold]A RATHER LONG CODENAME on Greed 60." in shown
    assert re.search(r"REFUND[^.]* ARMED\. .* CREDENTIALS[^.]* Not armed\.", shown)
