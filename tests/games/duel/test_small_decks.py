"""From six cards up, a deck is repeated until a match can be dealt."""

import json
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from pipeline.cli import main
from pipeline.games.duel.bots import HeuristicBot, searching_bot
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.terminal.parsing import read_banishment
from pipeline.games.match_loop import play_out
from tests.games.duel.kit import power, varied_cards, witch, write_deck


@pytest.mark.parametrize(("size", "copies"), [(6, 3), (8, 3), (9, 2), (17, 2), (18, 1)])
def test_every_card_is_repeated_alike(size, copies):
    pack = Pack(varied_cards()[:size])
    assert Counter(card.name for card in pack.with_copies) == {card.name: copies for card in pack.cards}
    assert len({card.id for hand in pack.deal(1).hands for card in hand}) == 18


def test_a_guest_is_dealt_to_the_first_player_and_nobody_twice():
    pack = Pack(varied_cards()[:10])
    for seed in range(40):
        mine, theirs = ([card.id for card in hand] for hand in pack.deal(seed, "w07x").hands)
        assert "w07x" in mine and len({*mine, *theirs}) == 18


def test_the_search_bot_plays_among_copies_and_trades():
    pack = Pack([*varied_cards()[:5], witch("TRADER", power("risk", wager="exchange"), greed=100)])
    bots = searching_bot(pack, Random(0), playouts=8), HeuristicBot(pack)
    matches = [Match(pack, seed) for seed in range(12)]
    for match in matches:
        play_out(match, bots)
    assert all(len(match.fights) == 5 for match in matches)


def test_a_name_typed_twice_banishes_two_copies():
    hand = Pack(varied_cards()[:6]).with_copies[:9]
    assert [card.id for card in read_banishment("w00, w00, w01", hand)] == ["w00x", "w00x/2", "w01x"]


def test_balance_counts_a_copy_with_its_original(tmp_path):
    deck = str(write_deck(tmp_path, varied_cards()[:6]))
    data = json.loads(CliRunner().invoke(main, ["-C", deck, "balance", "--matches", "40", "--json"]).stdout)
    assert [(card["id"], card["dealt"]) for card in data["cards"]] == [(f"w0{n}x", 120) for n in range(6)]
    assert sum(card["keep_rate"] for card in data["cards"]) == pytest.approx(4, abs=0.001)
    assert "in it 3 times" in CliRunner().invoke(main, ["-C", deck, "play"], input="quit\n").stdout
