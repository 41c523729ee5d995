"""Printing chosen Witches, or those whose face has changed."""

import json
import subprocess

import pytest
from PIL import Image

from pipeline.core.bundled import TEMPLATES
from tests.render.decks import Deck, claim, witch


def printed(deck: Deck, *words: str) -> list[str]:
    return [title for title, _ in deck.print(*words).bookmarks(1)]


def commit(deck: Deck) -> None:
    who = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], [*who, "commit", "-m", "Deck"]):
        subprocess.run(["git", *words], cwd=deck.root.parent, check=True, capture_output=True)


@pytest.fixture
def committed(deck) -> Deck:
    """In a subfolder of its repository."""
    deck.add("a", witch("ALDER"))
    deck.add("b", witch("BIRCH", art=deck.picture("art/b.png", Image.new("RGB", (500, 500), "red"))))
    deck.add("c", witch("CEDAR"))
    commit(deck)
    return deck


def test_chosen_witches_come_alone_in_the_decks_order(eleven):
    assert printed(eleven, "--only", "w10,w02", "--only", "w01") == ["NAME01", "NAME02", "NAME10"]


def test_a_mistyped_id_gets_a_suggestion(committed):
    committed.add("meridian", witch())
    assert 'did you mean "meridian"?' in committed.run("print", "--only", "meridan", status=1).stderr


def test_new_witches_new_numbers_and_new_art_are_reprinted(committed):
    committed.add("aa", witch("ASPEN"))
    committed.picture("art/b.png", Image.new("RGB", (500, 500), "blue"))
    committed.add("c", witch("CEDAR", claims=[claim(signals=["mechanism"])]))
    assert printed(committed, "--since", "HEAD") == ["ASPEN", "BIRCH", "CEDAR"]
    assert printed(committed, "--since", "HEAD", "--only", "a,c") == ["CEDAR"]


def test_an_edit_that_no_face_shows_prints_nothing(committed):
    committed.add("a", witch("ALDER", private="A note", claims=[claim(), claim("More.", status="draft")]))
    committed.write("templates/press/cover.typ", "// Another cover")
    assert "No face has changed" in committed.run("print", "--since", "HEAD").stdout
    assert not (committed.root / "out").exists()


def test_a_new_design_reprints_every_face(committed):
    theme = (TEMPLATES / "press" / "theme.typ").read_text(encoding="utf-8")
    committed.write("templates/press/theme.typ", theme.replace("Dept.", "Bureau"))
    assert printed(committed, "--since", "HEAD") == ["ALDER", "BIRCH", "CEDAR"]


def test_numbers_that_an_earlier_rubric_counted_are_compared_as_they_were_built(committed):
    built = committed.load().card_set.model_dump(mode="json")
    built["rubric"]["digest"] = "earlier"
    built["cards"][2]["attributes"]["danger"] += 1
    committed.write("cards/deck.json", json.dumps(built))
    commit(committed)
    assert printed(committed, "--since", "HEAD") == ["CEDAR"]


@pytest.mark.parametrize("revision", ["nonsense", "--help", ""])
def test_an_unknown_revision_is_wrong_usage(committed, revision):
    assert "git knows no revision" in committed.run("print", f"--since={revision}", status=2).stderr


def test_a_deck_outside_git_says_so(deck, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(deck.root.parent))
    deck.add("a", witch())
    assert "not in a git repository" in deck.run("print", "--since", "HEAD", status=2).stderr
