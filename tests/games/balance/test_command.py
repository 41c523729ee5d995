import json
import re

import pytest
from click.testing import CliRunner

from pipeline.cli import main
from tests.games.duel.kit import varied_cards, write_deck

AWKWARD = "<b>[red]\x1b[2J&"


@pytest.fixture
def deck(tmp_path):
    first, *rest = varied_cards()[10:34]
    return write_deck(tmp_path, [first.model_copy(update={"name": AWKWARD}), *rest])


def balance(deck, *arguments):
    return CliRunner().invoke(
        main, ["-C", str(deck), "balance", *arguments], catch_exceptions=False, color=True
    )


def test_json_is_all_that_is_printed(deck):
    data = json.loads(balance(deck, "--matches", "60", "--seed", "4", "--json").stdout)
    assert (data["matches"], data["seed"]) == (60, 4)
    assert (
        data["first_lead_win_interval"][0] < data["first_lead_win_rate"] < data["first_lead_win_interval"][1]
    )
    assert [card["id"] for card in data["cards"]] == [f"w{number}x" for number in range(10, 34)]
    for rate, mean in (("keep_rate", 2 / 3), ("win_rate", 1 / 2)):
        assert sum(card[rate] * card["dealt"] for card in data["cards"]) / (18 * 60) == pytest.approx(
            mean, abs=1e-3
        )


def test_the_report_and_its_page_keep_a_name_as_text(deck):
    text = balance(deck, "--matches", "60").stdout
    page = (deck / "out/site/balance.html").read_text(encoding="utf-8")
    assert "<b>[red]\ufffd[2J&" in text
    assert "\x1b" not in text
    assert "&lt;b&gt;[red]" in page
    assert "<b>[red]" not in page
    assert page.count('id="witch-') == page.count('href="#witch-') == 24
    assert not re.search(r"https?:|<script|src=", page)
    for heading in ("WITCH", "AFFINITY", "FAMILY", "WAGER", "SNARE", "ATTRIBUTE", "First lead wins", "Draws"):
        assert f"\n{heading}" in text


def test_one_witch_is_found_by_id_or_by_name(deck):
    text = balance(deck, "W15X", "--matches", "60").stdout
    assert "Wager taken" in text
    assert "W16X" not in text.split("outclassed")[0]
    data = json.loads(balance(deck, "w15x", "--matches", "5", "--json").stdout)
    assert [card["id"] for card in data["cards"]] == ["w15x"]


def test_a_witch_who_was_never_dealt_has_no_rate(deck):
    cards = json.loads(balance(deck, "--matches", "1", "--json").stdout)["cards"]
    undealt = [card["id"] for card in cards if card["win_rate"] is None]
    assert len(undealt) == 24 - 18
    assert "never dealt" in balance(deck, undealt[0], "--matches", "1").stdout


@pytest.mark.parametrize(
    ("arguments", "message"), [(["w15xx"], 'did you mean "w15x"?'), (["--matches", "0"], "--matches")]
)
def test_wrong_usage_is_explained(deck, arguments, message):
    result = balance(deck, *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not (deck / "out").exists()
