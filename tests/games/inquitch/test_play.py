"""`play inquitch`, in a folder that is no deck."""

import re
import signal
import time

import pytest

from pipeline.core.terminal import Terminal
from pipeline.games.inquitch.acts import Act, Rules
from pipeline.games.inquitch.clock import Clock
from pipeline.games.inquitch.match import Match
from pipeline.games.inquitch.terminal.person import Person
from tests.support import run


def played(folder, typed, *options):
    result = run(
        folder, "play", "inquitch", "--first", "witches", "--seed", 1, *options, input="\n".join(typed) + "\n"
    )
    assert result.exit_code == 0
    return " ".join(result.output.split())


def test_two_people_play_to_the_throne(tmp_path):
    typed = ["c1 c2", "a7a6", "move c2 to c3", "a6 a5", "C3-C4", "a5 a4", "raise c4", "log", "a4 a3"]
    shown = played(tmp_path, typed, "--against", "person", "--start", "open")
    assert "7. Hold a Coven!" in shown
    assert "The Witches win: their leader has kept the throne." in shown


def test_a_mistake_says_why_and_costs_no_turn(tmp_path):
    typed = [
        "w w",
        "wwxww",
        "wwcgg",
        "dance",
        "a1 a9",
        "a1 a3",
        "put girl a1",
        "moves",
        "help",
        "log",
        "resign",
        "no",
        "resign",
        "yes",
    ]
    shown = played(tmp_path, typed, "--against", "random")
    for reason in (
        "exactly 5",
        'no card called "x"',
        "Type an act",
        "no square a9",
        "not next to",
        "not free",
    ):
        assert reason in shown
    assert "move: a1 a2" in shown
    assert "2. The Inquisitors lay" in shown
    assert "3. The" not in shown
    assert shown.count("Resign, and lose the game?") == 2
    assert "the Witches resign" in shown


def test_a_second_person_never_sees_face_down_cards(tmp_path):
    shown = played(tmp_path, ["", "ccccc", "", "quit"], "--against", "person")
    theirs = shown.partition("only the Inquisitors can see")[2]
    assert (theirs.count("▼(?)"), "Cauldron" in theirs) == (5, False)


def test_a_bot_answers_whichever_side_it_has(tmp_path):
    shown = played(
        tmp_path, ["iiatt", "a7 a6"], "--side", "inquisitors", "--turn-clock", 90, "--game-clock", 3
    )
    assert "The Witches move from" in shown
    assert "Your act (90 s, of 3:00 in all)" in shown
    assert "left unfinished" in shown


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows waits for the answer")
def test_the_clock_breaks_into_the_prompt_and_loses_the_game(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: time.sleep(5) or pytest.fail("the clock never rang"))
    match = Match(Rules("open"))
    act = Person(Terminal(), Clock(0.05), hides_screen=False).choose(match.view(0))
    match.apply(act)
    assert (act, match.result) == (Act("overrun"), (1, "overrun"))


OPEN = ("--against", "person", "--start", "open")


def test_quit_saves_and_the_same_command_resumes_with_the_clocks_as_they_stood(tmp_path):
    assert "It is saved in" in played(tmp_path, ["c1 c2", "a7 a6", "quit"], *OPEN, "--game-clock", 3)
    path = tmp_path / "inquitch.jsonl"
    path.write_text(re.sub(r'"seconds_left":[\d.]+', '"seconds_left":75', path.read_text()))
    shown = played(tmp_path, ["c2 c3", "a6 a5", "c3 c4", "a5 a4", "raise c4", "a4 a3"], *OPEN)
    assert "Resuming" in shown and "of 1:15 in all" in shown and "The Witches win" in shown
    assert not path.exists()


def test_other_options_begin_another_game_and_spare_the_first(tmp_path):
    played(tmp_path, ["c1 c2", "quit"], *OPEN)
    first = (tmp_path / "inquitch.jsonl").read_text()
    assert "Resuming" not in played(tmp_path, ["wwcgg", "quit"], "--against", "random")
    assert "Resuming" in played(tmp_path, ["quit"], "--against", "random")
    assert (tmp_path / "inquitch.jsonl").read_text() == first
    result = run(tmp_path, "play", "inquitch", "--save", tmp_path / "inquitch.jsonl", "--start", "closed")
    assert (result.exit_code, "holds a game begun otherwise" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "line"), [('"open"', '"ajar"', 1), ('"square":2', '"square":99', 2), ('"move"', "1", 2)]
)
def test_a_damaged_save_is_explained_and_kept(tmp_path, old, new, line):
    played(tmp_path, ["c1 c2", "quit"], *OPEN)
    path = tmp_path / "inquitch.jsonl"
    path.write_text(damaged := path.read_text().replace(old, new))
    result = run(tmp_path, "play", "inquitch")
    assert (result.exit_code, path.read_text()) == (1, damaged)
    assert f"inquitch.jsonl:{line}:1: error:" in result.stderr


def test_another_games_option_is_refused(tmp_path):
    result = run(tmp_path, "play", "--start", "open")
    assert (result.exit_code, "--start is for play inquitch" in result.output) == (2, True)
