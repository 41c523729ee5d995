"""`play pacts`: an evening, its save file and its chronicle."""

import pytest
from markdown_it import MarkdownIt

from pipeline.core.terminal import Terminal
from pipeline.games.pacts.acts import Act
from pipeline.games.pacts.save_file import SaveFile
from tests.support import run, write

OPENING = ["Ada, Bram", "goal to rule", "goal to rest", *[*["truth It rains"] * 3, "next"] * 4]
SAVED = """\
{"game":"pacts","version":2,"seed":7,"wizards":["Ada","Bram"]}
{"verb":"goal","by":0,"text":"to rule"}
{"verb":"goal","by":1,"text":"to rest"}
{"verb":"buy","by":0,"cards":["8D"]}
"""


def played(folder, *typed, options=()):
    result = run(folder, "play", "pacts", *options, input="\n".join(typed) + "\n")
    assert result.exit_code == 0
    return " ".join(result.output.split())


def test_an_evening_is_saved_resumed_undone_and_chronicled(tmp_path):
    played(tmp_path, *OPENING, "draw 8d", "cast 8 with 8d on b: the tower falls")
    shown = played(tmp_path, "cancel", "undo", "allow", "help", "scale", "truths", "finish ada", "quit")
    assert "Bram (allow, reflect, block, cancel for 16)>" in shown
    assert "Undone: Bram’s cancel" in shown
    assert "12. It rains (Bram)" in shown
    told = (tmp_path / "pacts-chronicle.md").read_text("utf-8")
    for words in ("## Round 1", "> the tower falls", "Ada has reached their goal", "| Bram | 25 | 5 |"):
        assert words in told
    assert "cancels" not in told


def test_the_format_is_stable_and_mistakes_leave_it_alone(tmp_path):
    path = tmp_path / "ours.jsonl"
    typed = [
        "Ada",
        "Ada, Bram",
        "undo",
        "goal to rule",
        "gaol x",
        ":",
        "goal to rest",
        "buy 8d",
        "buy 8d",
        "draw",
    ]
    shown = played(tmp_path, *typed, options=("--save", path, "--seed", 7))
    for reason in (
        "Name 2 to 5",
        "nothing to undo",
        'did you mean "goal"?',
        "not in the pile",
        "no time for",
    ):
        assert reason in shown
    assert path.read_text("utf-8") == SAVED
    assert "17 Humanity; tokens 4; holds 8D" in played(tmp_path, options=("--save", path))


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("", 1, "not a Pacts save file"),
        ("[1]", 1, "not a Pacts save file"),
        (SAVED.replace('"version":2', '"version":3'), 1, "upgrade witchpress"),
        (SAVED.replace('"seed":7,', ""), 1, '"seed" is missing'),
        (SAVED[:-9], 4, "not a whole JSON object"),
        (SAVED.replace('"by":1', '"by":9'), 3, "no such wizard"),
        (SAVED.replace("8D", "1X"), 4, 'no card "1X"'),
    ],
)
def test_a_damaged_file_is_explained_and_kept(tmp_path, text, line, reason):
    path = write(tmp_path, "pacts.jsonl", text)
    result = run(tmp_path, "play", "pacts")
    assert (result.exit_code, path.read_text("utf-8")) == (1, text)
    assert f"pacts.jsonl:{line}:1: error:" in result.stderr
    assert reason in result.stderr


def test_a_second_terminal_is_refused_and_no_act_is_lost(tmp_path, monkeypatch):
    played(tmp_path, *OPENING)
    typed = iter(["note Second", "note Second", "quit"])

    def ask(terminal, prompt):
        if "First" not in (saved := (tmp_path / "pacts.jsonl").read_text("utf-8")):
            other = SaveFile(tmp_path / "pacts.jsonl")
            story = other.load()
            story.apply(Act(verb="note", by=0, text="First"))
            other.save(story)
        assert "Second" not in saved or saved.index("First") < saved.index("Second")
        return next(typed)

    monkeypatch.setattr(Terminal, "ask", ask)
    assert played(tmp_path).count("That was not done") == 1
    assert [act.text for act in SaveFile(tmp_path / "pacts.jsonl").load().acts[-3:]] == [
        "",
        "First",
        "Second",
    ]
    assert not list(tmp_path.glob("*kept*"))


def test_a_chronicle_is_never_written_over(tmp_path):
    played(tmp_path, *OPENING)
    for number in (1, 2):
        write(tmp_path, "pacts-chronicle.md", f"Our telling {number}")
        assert "it is kept as" in played(tmp_path, "note More")
    assert [path.read_text() for path in sorted(tmp_path.glob("*kept*"))] == [
        "Our telling 1",
        "Our telling 2",
    ]
    (tmp_path / "pacts.jsonl").unlink()
    result = run(tmp_path, "play", "pacts", input="Cy, Di\n")
    assert (result.exit_code, "would replace this chronicle" in result.stderr) == (1, True)
    assert "Ada and Bram" in (tmp_path / "pacts-chronicle.md").read_text("utf-8")


def test_a_heart_that_would_restore_nothing_is_played_only_after_a_yes(tmp_path):
    shown = played(tmp_path, *OPENING, "draw 8h", "redeem 8h", "no", "books")
    assert "would restore none. Play it anyway?" in shown and shown.count("holds 8H") == 1
    assert "regains 0 Humanity" in played(tmp_path, "redeem 8h", "yes")


def test_what_players_type_stays_text(tmp_path):
    notes = ["# a *b* <i>c</i> [d](e) `f` &amp;", "1. one", "- two", "===", "\x1b[2Jthree"]
    shown = played(tmp_path, "A|b, C_d_", *(f"note {note}" for note in notes))
    html = MarkdownIt("gfm-like", {"linkify": False}).render(
        (tmp_path / "pacts-chronicle.md").read_text("utf-8")
    )
    assert "<p># a *b* &lt;i&gt;c&lt;/i&gt; [d](e) `f` &amp;amp;</p>" in html
    assert all(part in html for part in ("<p>1. one</p>", "<p>- two</p>", "<p>===</p>", "<td>A|b</td>"))
    assert "\x1b" not in shown + html
