import pytest
from click.testing import CliRunner

from pipeline.cli import main
from pipeline.games.duel.deckfile import read_card_set
from tests.games.duel.kit import plain_cards, varied_cards, write_deck


def test_every_power_survives_the_file(tmp_path):
    assert read_card_set(write_deck(tmp_path, varied_cards())).cards == varied_cards()


DAMAGE = {
    "missing": (lambda path: path.unlink(), 'no cards yet; run "witchpress build"'),
    "empty": (lambda path: path.write_bytes(b""), "damaged"),
    "conflict": (
        lambda path: path.write_bytes(b"{\n<<<<<<< HEAD\n"),
        "deck.json:2:1: error: this file is damaged",
    ),
    "binary": (lambda path: path.write_bytes(b"\x89PNG\xff\xfe"), "not JSON text"),
    "list": (lambda path: path.write_bytes(b"[]"), "the top level"),
    "number": (
        lambda path: path.write_bytes(path.read_bytes().replace(b":50", b":500")),
        "cards.0.attributes",
    ),
    "newer": (
        lambda path: path.write_bytes(path.read_bytes().replace(b'"schema":1', b'"schema":2')),
        "another version",
    ),
    "twins": (
        lambda path: path.write_bytes(path.read_bytes().replace(b"p01x", b"p02x")),
        'two cards have the id "p02x"',
    ),
    "small": (
        lambda path: write_deck(path.parents[1], plain_cards(5)),
        "needs 6 Witches, and this deck has 5; add 1 more",
    ),
}


@pytest.mark.parametrize("command", ["play", "balance"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_deck_that_cannot_be_played_gets_a_clear_message(tmp_path, command, damage):
    spoil, message = DAMAGE[damage]
    spoil(write_deck(tmp_path, plain_cards()) / "cards/deck.json")
    result = CliRunner().invoke(main, ["-C", str(tmp_path), command], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
