"""A deck that is already built skips the scoring, and must never be stale."""

import pytest
from PIL import Image

from pipeline.core.problems import DeckError
from pipeline.deck.cache import load_as_built
from tests.support import run, write, write_witch


@pytest.fixture
def root(tmp_path):
    write_witch(tmp_path, "a", "Results guaranteed.")
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 900), "red").save(tmp_path / "art/b.png")
    write_witch(tmp_path, "b", "Act now!", art="art/b.png", redact=["Jane Quillfeather"])
    return tmp_path


def printed(root):
    assert run(root, "print", "--cards-only").exit_code == 0
    return (root / "out/print-and-play.pdf").read_bytes()


def test_the_quick_way_gives_the_same_pdf(root):
    the_long_way = printed(root)
    assert load_as_built(root) is None
    run(root, "build")
    assert load_as_built(root) is not None
    assert printed(root) == the_long_way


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
def test_any_change_since_the_build_takes_the_long_way(root, name, old, new):
    run(root, "build")
    path = root / name
    write(root, name, path.read_text("utf-8").replace(old, new) if old else new)
    assert load_as_built(root) is None


def test_the_last_pass_still_knows_her_secrets(root):
    run(root, "build")
    with pytest.raises(DeckError, match="would be published"):
        load_as_built(root).refuse_leaks({"a.txt": b"Jane Quillfeather"})


def test_a_file_that_is_not_a_pdf_is_never_printed_over(root):
    before = (root / "claims/a.yaml").read_bytes()
    assert run(root, "print", "--cards-only", "-o", root / "claims/a.yaml").exit_code == 1
    assert (root / "claims/a.yaml").read_bytes() == before
