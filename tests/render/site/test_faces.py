"""The site's SVG faces, and their cache."""

import io
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from pipeline.core.bundled import TEMPLATES
from pipeline.core.files import cache_folder
from pipeline.core.problems import DeckError
from pipeline.render.print.design import read_sources
from pipeline.render.print.typesetter import typesetting
from pipeline.render.site.faces import face_svgs
from tests.render.decks import witch
from tests.render.measuring import difference


def test_an_svg_is_the_same_picture_as_the_exported_png(deck):
    deck.add("a", witch())
    faces, problems = face_svgs(deck.load())
    deck.run("export", "png")
    with typesetting(read_sources(deck.root)) as typesetter:
        typesetter.add("a.svg", faces["a"])
        typesetter.add("a.typ", b'#set page(width: auto, height: auto, margin: 0pt)\n#image("a.svg")')
        (png,) = typesetter.pages("a.typ", {}, "png")
    assert not problems
    assert difference(Image.open(io.BytesIO(png)), Image.open(deck.root / "out/png/a.png")) < 1


def test_faces_are_the_same_cold_cached_and_after_damage(eleven, tmp_path, monkeypatch):
    monkeypatch.setenv("WITCHPRESS_CACHE", str(tmp_path))
    scored = eleven.load()
    cold = face_svgs(scored)
    assert list(cold[0]) == list(scored.ledgers) and len(set(cold[0].values())) == 11
    assert face_svgs(scored) == cold
    empty, flipped, cut, *_ = cache_folder().glob("faces/*/*")
    empty.write_bytes(b"")
    flipped.write_bytes(flipped.read_bytes().replace(b"path", b"moth", 1))
    cut.write_bytes(cut.read_bytes()[:5000])
    assert face_svgs(scored) == cold


def test_a_cache_that_cannot_be_written_does_no_harm(eleven, monkeypatch):
    scored = eleven.load()
    monkeypatch.setenv("WITCHPRESS_CACHE", str(eleven.write("a-file", "")))
    assert len(face_svgs(scored)[0]) == 11


def test_a_full_cache_hit_does_not_import_typst(eleven):
    face_svgs(eleven.load())
    code = """import sys, pathlib, pipeline.deck.loading, pipeline.render.site.faces as faces
deck = pipeline.deck.loading.load_deck(pathlib.Path(sys.argv[1])).published
print(len(faces.face_svgs(deck)[0]), "typst" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", code, eleven.root], text=True) == "11 False\n"


def test_the_cache_follows_words_art_and_templates(deck):
    deck.add("a", witch(art=deck.picture("a.png", Image.new("RGB", (500, 500), "red"))))
    seen = [face_svgs(deck.load())[0]["a"]]
    theme = (TEMPLATES / "press" / "theme.typ").read_text(encoding="utf-8")
    for change in (
        lambda: deck.picture("a.png", Image.new("RGB", (500, 500), "blue")),
        lambda: deck.add("a", witch("OTHER", art="a.png")),
        lambda: deck.write("templates/press/theme.typ", theme.replace("Dept.", "Bureau")),
    ):
        change()
        seen.append(face_svgs(deck.load())[0]["a"])
    assert len(set(seen)) == 4


def test_unprintable_text_still_gets_a_face_and_warns_every_time(deck):
    deck.add("a", witch("VESPER", epithet="Very " * 40))
    deck.add("b", witch("MOTH 🔮"))
    for _ in ("cold", "cached"):
        faces, (long, missing) = face_svgs(deck.load())
        assert str(long).startswith("claims/a.yaml:2:10: warning: the epithet of VESPER does not fit")
        assert str(missing).startswith("claims/b.yaml:1:7: warning: the name of MOTH 🔮 holds")
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in faces.values())
    deck.add("b", witch("MOTH ?"))
    assert face_svgs(deck.load())[0]["b"] == faces["b"]


def test_unreadable_art_is_an_error(deck):
    deck.write("a.png", "words")
    deck.add("a", witch(art="a.png"))
    with pytest.raises(DeckError, match="is not a picture"):
        face_svgs(deck.load())
