"""`play pacts`: an evening, its save file and its chronicle."""

import pytest
from markdown_it import MarkdownIt

from tests.support import run, write

OPENING = ["Ada, Bram", "goal to rule", "goal to rest", *["truth It rains"] * 12]
# Format 1, as released. It must load for ever.
SAVED = """\
{"game":"pacts","version":1,"seed":7,"wizards":["Ada","Bram"]}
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
        "next",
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
        (SAVED.replace('"version":1', '"version":2'), 1, "upgrade witchpress"),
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


def test_what_players_type_stays_text(tmp_path):
    notes = ["# a *b* <i>c</i> [d](e) `f` &amp;", "1. one", "- two", "===", "\x1b[2Jthree"]
    shown = played(tmp_path, "A|b, C_d_", *(f"note {note}" for note in notes))
    html = MarkdownIt("gfm-like", {"linkify": False}).render(
        (tmp_path / "pacts-chronicle.md").read_text("utf-8")
    )
    assert "<p># a *b* &lt;i&gt;c&lt;/i&gt; [d](e) `f` &amp;amp;</p>" in html
    assert all(part in html for part in ("<p>1. one</p>", "<p>- two</p>", "<p>===</p>", "<td>A|b</td>"))
    assert "\x1b" not in shown + html
