"""A deck that has not changed skips the scoring and the rendering, and must never be stale."""

import pytest
from PIL import Image

from pipeline.core.files import cache_folder
from pipeline.deck import loading
from pipeline.deck.cache import DeckCache
from tests.support import run, snapshot, write, write_witch


@pytest.fixture
def root(tmp_path):
    write_witch(tmp_path, "a", "Results guaranteed.")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 900), "red").save(tmp_path / "art/b.png")
    write_witch(
        tmp_path, "b", "Act now, says Jane Quillfeather!", art="art/b.png", redact=["Jane Quillfeather"]
    )
    return tmp_path


def printed(root):
    assert run(root, "print", "--cards-only").exit_code == 0
    return (root / "out/print-and-play.pdf").read_bytes()


def test_the_cache_gives_the_same_deck_and_pdf_without_scoring(root, monkeypatch):
    write_witch(root, "c", "It cures gout for $25.", epithet="Epithet Pending", sets=["Hedge"])
    run(root, "release", "First")
    scored, pdf = loading.score_folder(root), printed(root)
    monkeypatch.setattr(loading, "score_folder", None)
    cached = loading.load_deck(root)
    assert (cached.published, cached.problems) == (scored.published, scored.problems)
    assert len(cached.problems) == 1
    assert printed(root) == pdf


def test_a_damaged_entry_is_a_miss(root):
    pdf = printed(root)
    for path in (cache_folder() / "decks").iterdir():
        path.write_bytes(path.read_bytes().replace(b"Results Pending", b"Results Pendant"))
    assert printed(root) == pdf


def test_a_fault_found_after_a_hit_still_has_its_line(root):
    write_witch(root, "c", "Act now!", epithet="Very " * 40)
    first, second = (run(root, "print", "--cards-only").stderr for _ in range(2))
    assert first == second
    assert first.startswith("claims/c.yaml:3:")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("claims/a.yaml", "7.5", "9.5"),
        ("cards/deck.json", "75", "95"),
        ("cards/arithmetic/a.json", "75", "95"),
        ("out/site/index.html", "", "x"),
        ("art/b.png", "", "x"),
        ("templates/index.html.j2", "", "x"),
        ("rubric.yaml", "", "ladder: [50, 0]"),
    ],
)
def test_any_change_since_the_build_means_building_again(root, name, old, new):
    run(root, "build")
    assert DeckCache(root).is_built()
    path = root / name
    write(root, name, path.read_text("utf-8").replace(old, new) if old else new)
    assert not DeckCache(root).is_built()


def test_the_cache_holds_no_secret_and_the_leak_check_still_knows_them(root, monkeypatch):
    run(root, "build")
    assert not any(b"Quillfeather" in data for data in snapshot(cache_folder()).values())
    monkeypatch.setattr(loading, "score_folder", None)
    assert loading.load_deck(root).secrets.leaks_in({"a.txt": b"Jane Quillfeather"})
