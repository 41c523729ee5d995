"""A deck's own copy of any one template from version 0.1.0 still renders among today's others."""

import shutil
from pathlib import Path

import pytest

from tests.deck.outputs import page, pdf_text
from tests.render.site.links import broken_links
from tests.support import run

HERE = Path(__file__).parent
# Those that have changed since in what they are given, or in what others ask of them.
TEMPLATES = HERE / "templates"


@pytest.fixture
def deck(tmp_path, name):
    root = shutil.copytree(HERE / "format-1", tmp_path / "deck")
    (root / "templates/press").mkdir(parents=True)
    shutil.copy(TEMPLATES / name, root / "templates" / name)
    return root


@pytest.mark.parametrize("name", ["arithmetic.css", "arithmetic.html.j2", "index.html.j2", "page.html.j2"])
def test_the_site_builds_and_its_addresses_land(deck):
    assert run(deck, "build").exit_code == 0
    assert list(broken_links(deck / "out/site")) == []
    for name in ("arithmetic.html", "edition-First.html", "w-heron.html", "e-first_heron.html"):
        assert 'id="heron"' in page(deck, name) and "Danger, as printed" in page(deck, name)


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("press/face.typ", ["--cards-only"], "Arithmetic: cards.example/"),
        ("press/rulebook.typ", [], "FRACTAL wins 2–1"),
        ("press/booklet.typ", ["--arithmetic"], "File heron"),
        ("press/files.typ", ["--arithmetic"], "HERON · file heron"),
    ],
)
def test_it_prints(deck, options, words):
    assert run(deck, "print", *options, "-o", deck / "test.pdf").exit_code == 0
    assert words in pdf_text(deck / "test.pdf")
