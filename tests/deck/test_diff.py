"""Against a real git repository."""

import json
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from markdown_it import MarkdownIt

from pipeline.deck.diff.causes import moves_between
from tests.score.test_promises import files, score
from tests.support import claim, run, write, write_witch

CLAIMS = ["Results guaranteed.", "Only 3 places left.", "Plain words."]


def git(root, *arguments):
    subprocess.run(
        ["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *arguments],
        cwd=root,
        check=True,
        capture_output=True,
    )


def commit(root):
    git(root, "add", ".")
    git(root, "commit", "-m", "Save")


@pytest.fixture
def deck(tmp_path):
    root = tmp_path / "repository" / "deck"
    write_witch(root, "m", *CLAIMS)
    write_witch(root, "other", "Act now!")
    git(root.parent, "init")
    commit(root)
    return root


def diff(root, *arguments):
    return json.loads(run(root, "diff", *arguments, "--format", "json").stdout)["witches"]


def causes(witch):
    return [
        (move["attribute"], line["cause"], line["before"], line["after"])
        for move in witch["moves"]
        for line in move["lines"]
    ]


def test_nothing_changed(deck):
    assert run(deck, "diff").stdout == "No card changed.\n"


def test_a_claim_an_annotation_a_rating_and_the_rubric_are_told_apart_in_one_change(deck):
    changed = [
        CLAIMS[0],
        claim(CLAIMS[1], reject=["scarcity"]),
        claim(CLAIMS[2], signals=["mechanism"]),
        "Just $25.",
    ]
    write_witch(deck, "m", *changed, rating=8)
    write(deck, "rubric.yaml", "signals: {certainty: {weight: 9}}")
    [witch] = diff(deck)
    assert causes(witch) == [
        ("witchcraft", "rating", 75, 80),
        ("pressure", "rubric", 15, 9),
        ("greed", "claim", None, 6),
        ("greed", "annotation", 8, None),
        ("delusion", "annotation", None, 15),
    ]
    assert (
        "-6 certainty: the rubric's weight went from 15 to 9: “Results guaranteed.”"
        in run(deck, "diff").stdout
    )


def test_a_line_pushed_down_the_ladder_says_so(deck):
    write_witch(deck, "m", *CLAIMS, "It is absolutely guaranteed.")
    assert causes(diff(deck)[0]) == [("pressure", "claim", None, 15), ("pressure", "ladder", 15, 9)]


def test_added_removed_and_renamed_against_a_revision_or_a_folder(deck, tmp_path):
    shutil.copytree(deck, tmp_path / "copy")
    for name in ("m", "other"):
        (deck / f"claims/{name}.yaml").unlink()
    write_witch(deck, "renamed", *CLAIMS)
    write_witch(deck, "new", "It cures gout.")
    commit(deck)
    expected = [("new", "added", None), ("other", "removed", None), ("renamed", "renamed", "m")]
    for reference in ("HEAD~1", tmp_path / "copy"):
        assert [
            (witch["id"], witch["change"], witch["old_id"]) for witch in diff(deck, reference)
        ] == expected


def test_cards_counted_by_another_version_of_the_rubric_are_what_is_compared_with(deck):
    write(deck, "rubric.yaml", "signals: {certainty: {weight: 9}}")
    run(deck, "build")
    (deck / "rubric.yaml").unlink()
    commit(deck)
    assert diff(deck) == []  # Merely stale: the same version made them.
    stamp = deck / "cards/deck.json"
    stamp.write_text(re.sub(r'"version": "[^"]*"', '"version": "0"', stamp.read_text()))
    commit(deck)
    assert causes(diff(deck)[0]) == [("pressure", "rubric", 9, 15)]


def test_build_check_says_what_is_stale_in_the_same_words(deck):
    run(deck, "build")
    write_witch(deck, "m", *CLAIMS, "Act now!")
    result = run(deck, "build", "--check")
    assert (result.exit_code, result.stdout) == (1, run(deck, "diff").stdout)
    assert "Greed 8 → 18" in result.stdout


def test_markdown_keeps_a_sellers_text_as_text(deck):
    write(deck, "deck.yaml", "mask_contacts: false")
    text = "Act now! `` <img src=x> [a](http://example.org) @everyone #1 | *bold* `"
    write_witch(deck, "m", *CLAIMS, text.replace(" |", "\n|"), name="<b>M</b>")
    html = MarkdownIt().render(run(deck, "diff", "--format", "markdown").stdout)
    assert set(re.findall(r"<(\w+)", html)) == {"h3", "h4", "p", "ul", "li", "code"}
    assert f"<code>{text.replace('<', '&lt;').replace('>', '&gt;')}</code>" in html


def test_a_reference_that_cannot_be_used_says_why(deck, tmp_path):
    assert "git knows no revision" in run(deck, "diff", "nonesuch").stderr
    shutil.copytree(deck, tmp_path / "loose")
    assert "not in a git repository" in run(tmp_path / "loose", "diff").stderr


@given(files, files)
def test_the_lines_given_account_for_the_whole_of_each_move(before, after):
    for move in moves_between(score(before), score(after)):
        assert sum(line.difference for line in move.lines) == move.after - move.before != 0
        assert "rubric" not in {line.cause for line in move.lines}


def test_links_and_export_rules_do_not_make_a_witch_look_new(deck):
    (deck / "claims/m.yaml").rename(deck / "kept.yaml")
    (deck / "claims/m.yaml").symlink_to("../kept.yaml")
    write(deck, ".gitattributes", "claims export-ignore")
    commit(deck)
    assert diff(deck) == []


def test_a_new_witch_comes_with_her_evidence_and_the_heaviest_charge_first(deck):
    claims = [
        claim("Only 3 places left, says Priya.", reject=["scarcity"], note="A fact about her kitchen."),
        claim("Priya says results are guaranteed. <b>@everyone</b>"),
        claim("You know what white coats are.", signals=["discourages_care"]),
    ]
    write_witch(deck, "zebu", *claims, redact=["Priya"])
    write_witch(deck, "auk", "Act now!")
    text = run(deck, "diff", "--format", "markdown").stdout
    order = [
        "ZEBU",
        "white coats",
        "discourages_care: **added by the editor**",
        "`[name] says results",
    ]
    order += ["The editor added discourages_care", "The editor struck scarcity", "her kitchen", "AUK"]
    assert [text.index(words) for words in order] == sorted(map(text.index, order))
    assert "Priya" not in text and "<b>" not in MarkdownIt().render(text)


def test_a_long_report_fits_a_comment_and_keeps_each_witchs_heaviest_charge(deck):
    padding = [claim(f"{'É' * 3000} {n}", signals=["urgency"]) for n in range(25)]
    for number in range(4):
        write_witch(deck, f"w{number}", *padding, claim(f"Trust me, {number}.", signals=["discourages_care"]))
    text = run(deck, "diff", "--format", "markdown").stdout
    assert 50_000 < len(text.encode()) < 65_536 and "more: `witchpress explain`" in text
    assert [text.count(f"Trust me, {number}.") for number in range(4)] == [2] * 4
