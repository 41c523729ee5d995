"""Every output is checked for leaks, stays inside the deck, and replaces only what witchpress made."""

import os
import shutil

import pytest

from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.output_text import texts_of
from pipeline.deck.privacy.own_words import own_words, words_in
from pipeline.desk.studio.app import make_app
from pipeline.desk.studio.state import Studio
from pipeline.render.export import EXPORTS
from tests.support import claim, run, snapshot, write, write_witch

FILE_COMMANDS = [
    "build",
    "release Second",
    "print",
    "print --arithmetic",
    "diff First --format pdf",
    "balance --matches 10",
    *(f"export {kind}" for kind in EXPORTS),
]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    root = tmp_path_factory.mktemp("released")
    for number in range(18):
        write_witch(root, f"w{number:02}", "Act now!", name=f"QUILLFEATHER {number}")
    assert run(root, "release", "First").exit_code == 0
    shutil.rmtree(root / "out")
    return root


@pytest.fixture
def root(released, tmp_path):
    return shutil.copytree(released, tmp_path / "deck")


@pytest.fixture
def unmasked(root, monkeypatch):
    """A name is listed, and the masks have failed."""
    write_witch(root, "w00", "Results guaranteed.", name="QUILLFEATHER 0", redact=["Quillfeather"])
    monkeypatch.setattr(Mask, "covers", lambda *_, **__: [])
    return root


@pytest.mark.parametrize("command", [*FILE_COMMANDS, "check", "explain w01", "diff First"])
def test_no_command_lets_a_name_out_when_the_masks_fail(unmasked, command):
    before = snapshot(unmasked)
    result = run(unmasked, *command.split())
    assert (result.exit_code, "this name would be published in" in result.stderr) == (1, True)
    assert "QUILLFEATHER" not in result.output
    assert {name: data for name, data in snapshot(unmasked).items() if data} == before


@pytest.mark.parametrize("route", ["/print-and-play.pdf", "/errata-First.pdf", "/witches/w01/card/a.pdf"])
def test_no_download_lets_a_name_out_when_the_masks_fail(unmasked, route):
    response = make_app(Studio(unmasked, "Quenby")).test_client().get(route)
    assert (response.status_code, "would be published" in response.text) == (422, True)


@pytest.mark.parametrize(
    ("link", "command"),
    [
        ("out", "build"),
        ("out", "release Second"),
        ("out", "print --calibration"),
        ("out", "print --game pacts --cards-only"),
        ("out", "export csv"),
        ("out/site", "balance --matches 10"),
        ("out/png", "export png --set one"),
    ],
)
def test_nothing_is_written_through_a_link_out_of_the_deck(root, tmp_path, link, command):
    write_witch(root, "w00", "Act now!", sets=["one"])
    (outside := tmp_path / "outside").mkdir()
    (root / link).parent.mkdir(exist_ok=True)
    (root / link).symlink_to(outside)
    result = run(root, *command.split())
    assert (result.exit_code, list(outside.iterdir())) == (1, [])
    assert f"{link}:1:1: error: witchpress writes here" in result.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_in_place_of_the_card_data_is_never_opened(root, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (root / "cards/deck.json").unlink()
    (root / "cards/deck.json").symlink_to(tmp_path / "pipe")
    assert [run(root, *words).exit_code for words in (["check"], ["balance"], ["build"])] == [0, 1, 0]
    assert (root / "cards/deck.json").is_file()


def test_a_file_that_is_not_a_pdf_is_never_printed_over(root):
    before = (root / "claims/w00.yaml").read_bytes()
    assert run(root, "print", "--calibration", "-o", root / "claims/w00.yaml").exit_code == 1
    assert (root / "claims/w00.yaml").read_bytes() == before


def test_the_list_of_what_was_made_cannot_reach_outside_out(root):
    write(root, "out/site/.made-by-witchpress", "gone.html\n../../claims/w00.yaml")
    write(root, "out/site/gone.html", "Made by version 0.1.0.")
    run(root, "build")
    assert (root / "claims/w00.yaml").exists()
    assert not {"gone.html", ".made-by-witchpress"} & set(snapshot(root / "out/site"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.yaml", "title: The price deck"),
        ("deck.yaml", "contact: Write to Price"),
        ("claims/a.yaml", "{name: A, epithet: B, rating: 1, sets: [Price], claims: [%s]}"),
        ("templates/index.html.j2", "With thanks to Price"),
    ],
)
def test_a_name_that_is_also_our_own_word_is_refused_where_the_editor_typed_it(tmp_path, name, text):
    write_witch(tmp_path, "heron", "Price says: only $39.", redact=["Price"])
    write(tmp_path, "templates/index.html.j2", "{% set price = 1 %}")
    assert run(tmp_path, "build").exit_code == 0
    write(tmp_path, name, text.replace("%s", "{text: Act now, source: fiction, status: verified}"))
    assert "this name would be published in" in run(tmp_path, "build").stderr


def test_every_word_that_witchpress_prints_is_on_its_list(root):
    """Or a deck that lists that word as a name could not be built. Add the missing ones to own_words.txt."""
    claims = ["It may cure gout for £9.", "I can't guarantee results.", claim("Hi.", signals=["upsell"])]
    write_witch(root, "w00", *claims, power={"name": "KNACK", "family": "risk", "wager": "surge"})
    for command in FILE_COMMANDS:
        assert command.endswith(("png", "tts")) or run(root, *command.split()).exit_code == 0
    files = snapshot(root)
    typed = " ".join(data.decode() for name, data in files.items() if name.startswith("claims/"))
    known = own_words() | set(words_in(f"{typed} Second"))
    outputs = {name: data for name, data in files.items() if not name.startswith(("claims/", "out/."))}
    printed = {
        word for name, data in outputs.items() for text in texts_of(name, data) for word in words_in(text)
    }

    def is_known(word):  # Neighbouring cells of a table run together, and a hash is no word.
        splits = (word[:n] in known and word[n:] in known for n in range(1, len(word)))
        return word in known or set(word) <= set("abcdef") or any(splits)

    assert sorted(word for word in printed if not is_known(word)) == []
