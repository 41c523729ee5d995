"""After a build, the site holds nothing stale and no listed name, whichever command wrote it."""

import base64
import io
import os
import re
from pathlib import Path

import pytest
from PIL import Image, PngImagePlugin

from pipeline.deck.loading import load_deck
from pipeline.jobs.old_outputs import EarlierOutputs
from tests.deck.outputs import amend, page, pdf_text, published
from tests.support import claim, run, snapshot, write, write_witch

BALANCE, PDF = "out/site/balance.html", "out/print-and-play.pdf"


@pytest.fixture
def deck(tmp_path):
    for number in range(6):
        write_witch(
            tmp_path, f"w{number}", "Act now!", name=f"QUILLFEATHER {number}", sets=[f"s{number % 2}"]
        )
    assert run(tmp_path, "build").exit_code == 0
    return tmp_path


def is_current(deck, path):
    return EarlierOutputs(load_deck(deck).published).is_current(path)


@pytest.mark.parametrize(
    "change",
    [
        {"redact": ["Quillfeather"]},
        {"status": "withdrawn"},
        {"power": {"name": "KNACK", "family": "boost", "amount": 5, "attribute": "greed"}},
    ],
)
def test_the_balance_page_lasts_until_a_card_changes(deck, change):
    run(deck, "balance", "--matches", 10)
    amend(deck, "w0", private="Nothing that is published.")
    run(deck, "release", "First")
    assert is_current(deck, BALANCE)
    amend(deck, "w0", **change)
    assert not is_current(deck, BALANCE)
    assert f"{BALANCE}:1:1: warning: this was made from an earlier state" in run(deck, "build").stderr
    assert not (deck / BALANCE).exists()


def test_a_balance_page_of_unknown_age_goes(deck):
    write(deck, BALANCE, "Made by version 0.1.0.")
    assert (run(deck, "build").exit_code, (deck / BALANCE).exists()) == (0, False)


def test_a_pdf_is_current_by_what_it_was_made_from_and_not_by_its_time(deck):
    run(deck, "print", "--cards-only", "--set", "s0")
    assert not is_current(deck, PDF)
    run(deck, "print", "--cards-only")
    run(deck, "print", "--cards-only", "-o", deck / "out/site/deck.pdf")
    os.utime(deck / PDF, (0, 0))
    run(deck, "build")
    assert is_current(deck, PDF) and is_current(deck, "out/site/deck.pdf")
    amend(deck, "w0", redact=["Quillfeather"])
    assert f"{PDF}:1:1: warning: this is out of date" in run(deck, "build").stderr
    assert not (is_current(deck, PDF) or (deck / "out/site/deck.pdf").exists())


def test_an_editors_own_file_in_the_site_is_kept_but_read(deck):
    about = write(deck, "out/site/about.html", "<p>With thanks to Priya.</p>")
    write(deck, "out/site/broken.pdf", "%PDF and no more")
    amend(deck, "w0", "Priya guarantees it.", redact=["Priya"])
    assert "out/site/about.html:1:1: error: this holds a masked name" in run(deck, "build").stderr
    about.write_text("With thanks.")
    assert (run(deck, "build").exit_code, about.exists()) == (0, True)


def test_what_a_killed_command_left_is_cleared_away(deck):
    left = [
        write(deck, f"{folder}/.0123456789ab.tmp", "") for folder in ("editions", "out/site/faces", "claims")
    ]
    os.utime(left[2], (0, 0))
    kept = [write(deck, name, "") for name in ("claims/.ba9876543210.tmp", "out/site/.mine.tmp")]
    run(deck, "build")
    assert [path.exists() for path in (*left, *kept)] == [False] * 3 + [True] * 2


@pytest.mark.parametrize(("name", "exit_code"), [("Luna Vale", 0), ("slim tea", 1)])
def test_deleting_a_released_file_does_not_bring_a_name_back(tmp_path, name, exit_code):
    path = write_witch(tmp_path, "heron", f"With {name} results are guaranteed.")
    run(tmp_path, "release", "First")
    amend(tmp_path, "heron", redact=[name])
    run(tmp_path, "build")
    path.unlink()
    assert [run(tmp_path, "build").exit_code for _ in range(2)] == [exit_code] * 2
    assert name not in published(tmp_path) and "With [name]" in page(tmp_path, "edition-First.html")


def test_deleting_a_file_does_not_unmask_another_sellers_words(tmp_path):
    path = write_witch(tmp_path, "heron", "Act now!", redact=["Luna Vale"])
    write_witch(tmp_path, "wren", "Better than Luna Vale, guaranteed.")
    run(tmp_path, "build")
    path.unlink()
    for command in ("build", "print --arithmetic"):
        assert "claims/wren.yaml:1:1: error: a name that was masked" in run(tmp_path, *command.split()).stderr
    amend(tmp_path, "wren", passed_names=["Luna Vale"])
    assert run(tmp_path, "build").exit_code == 0


def test_an_edition_masks_the_names_that_nobody_can_be_asked_about(tmp_path):
    said = [
        claim(text, source="https://etsy.com/a") for text in ("Priya of Harvard guarantees it.", "Act now!")
    ]
    write_witch(tmp_path, "heron", *said)
    run(tmp_path, "release", "First")
    write_witch(tmp_path, "heron", said[0] | {"status": "retracted"}, said[1], passed_names=["Harvard"])
    assert run(tmp_path, "build").stderr == ""
    assert "Priya" not in published(tmp_path)
    assert "[name] of Harvard" in published(tmp_path) and "since been retracted" in published(tmp_path)


def drawing(inside):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:s="urn:s" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<!-- Luna Vale --><svg {spaces} s:docname="Luna Vale.svg" viewBox="0 0 9 9">{inside}</svg>'


def test_a_drawing_keeps_only_what_is_drawn(deck):
    photo, notes = io.BytesIO(), PngImagePlugin.PngInfo()
    notes.add_text("Author", "Luna Vale")
    Image.new("RGB", (9, 9), "red").save(photo, "PNG", pnginfo=notes)
    inside = f"""<title>Luna Vale</title><metadata>Luna Vale</metadata><s:view of="Luna Vale"/>
        <style>/* Luna Vale */</style><g id="Luna Vale" data-name="Luna Vale"><path id="p" d="M0 0h9v9z"/></g>
        <use xlink:href="#p"/><image width="9" height="9"
        xlink:href="data:image/png;base64,{base64.b64encode(photo.getvalue()).decode()}"/>"""
    write(deck, "art/a.svg", drawing(inside))
    amend(deck, "w0", art="art/a.svg")
    assert run(deck, "build").exit_code == 0
    layers = [snapshot(deck / "out/site")["faces/w0.svg"]]
    for layer in layers:
        layers += map(base64.b64decode, re.findall(rb";base64,([\w+/=]+)", layer))
    assert b'id="p"' in layers[1] and layers[2].startswith(b"\x89PNG")
    assert not any(b"Luna" in layer for layer in layers)
    write(deck, "art/a.svg", drawing("<text>Luna Vale</text>"))
    amend(deck, "w0", redact=["Luna Vale"])
    assert "this name would be published in out/site/faces/w0.svg" in run(deck, "build").stderr


@pytest.mark.parametrize(
    "code",
    [
        '{{ "a" * 300000000 }}',
        "{{ [1] * 300000000 }}",
        "{{ 9 ** 999999999 }}",
        '{{ "a".ljust(300000000) }}',
        '{{ "a" | center(300000000) }}',
        '{{ "%300000000s" % "a" }}',
        '{{ "%300000000s" | format("a") }}',
        '{{ "{:>300000000}".format("a") }}',
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        '{% for a in range(999) %}{{ "a" * 999999 }}{% endfor %}',
    ],
)
def test_a_template_that_asks_for_too_much_is_refused(tmp_path, code):
    write_witch(tmp_path, "a", "Act now!")
    write(tmp_path, "templates/index.html.j2", code)
    assert "templates/index.html.j2:1:1: error: the template failed: it asks" in run(tmp_path, "check").stderr


def test_a_mark_that_reverses_text_is_never_published(tmp_path):
    said = "Results are \u202eguaranteed."
    write(tmp_path, "sources/a.txt", said)
    sources = {"page": {"snapshot": "sources/a.txt"}}
    write_witch(tmp_path, "a", claim(said, source="page", note="A \u202enote."), sources=sources)
    assert run(tmp_path, "build").exit_code == run(tmp_path, "print", "--arithmetic").exit_code == 0
    assert "\u202e" not in published(tmp_path)
    assert "Results are guaranteed." in pdf_text(tmp_path / "out/arithmetic.pdf")


def test_a_ledger_survives_a_change_of_case_on_a_disk_that_ignores_it(tmp_path, monkeypatch):
    def ignoring_case(method):
        def patched(path, *arguments, **named):
            twins = (each for each in path.parent.glob("*") if each.name.lower() == path.name.lower())
            return method(next(twins, path) if tmp_path in path.parents else path, *arguments, **named)

        return patched

    write_witch(tmp_path, "Heron", "Act now!")
    run(tmp_path, "build")
    for name in ("is_file", "read_bytes", "write_bytes", "unlink"):
        monkeypatch.setattr(Path, name, ignoring_case(getattr(Path, name)))
    assert run(tmp_path, "rename", "Heron", "heron").exit_code == run(tmp_path, "build").exit_code == 0
    assert list(snapshot(tmp_path / "cards/arithmetic")) == ["heron.json"]
    assert list(snapshot(tmp_path / "out/site/faces")) == ["heron.svg"]
