"""`balance --fit` on a deck of Witch files."""

import json
import re
import shutil
from functools import partial

import pytest
import yaml

from pipeline.games.balance.fit.whole_deck import fit_deck
from tests.support import claim, run, write_witch

FEW = ("--matches", 60)
SIGNALS = ("certainty", "upsell", "mechanism", "risky_practice", "deadline", "scarcity")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("built")
    for number in range(6):
        claims = [claim(f"Hello {signal}.", signals=[signal]) for signal in SIGNALS[number // 2 : number + 1]]
        chosen = {"power": {"name": "QUILLON", "family": "bind"}} if number == 0 else {}
        path = write_witch(root, f"w{number}", *claims, rating=3 + number, **chosen)
        path.write_text(f"# A note of the editor's.\n{path.read_text()}")
    assert run(root, "build").exit_code == 0
    return root


@pytest.fixture
def deck(built, tmp_path, monkeypatch):
    monkeypatch.setattr("pipeline.cli.fitting.fit_deck", partial(fit_deck, rounds=1))
    return shutil.copytree(built, tmp_path / "deck")


def files(deck):
    return {path.stem: path.read_text() for path in (deck / "claims").iterdir()}


def test_it_shows_each_proposal_and_writes_nothing_unasked(deck):
    before, shown = files(deck), run(deck, "balance", "--fit", *FEW).stdout
    assert re.search(r"\nW\d: \w+.*\. \w.*\n(.*\n)*?  Holder wins [\d.]+%!? → [\d.]+%!?\. Kept", shown)
    assert re.search(r"On target: \d of 6 before, \d after.\nNothing was written", shown)
    assert files(deck) == before


def test_it_writes_powers_alone_and_balance_then_gives_the_figures_that_it_promised(deck):
    before = files(deck)
    fit = json.loads(run(deck, "balance", "--fit", "--write", "--json", *FEW).stdout)
    changed = [card["id"] for card in fit["cards"] if card["changed"]]
    assert changed and "w0" not in changed
    for name, text in files(deck).items():
        assert (re.sub(r' "power": .*\n', "", text) if name in changed else text) == before[name]
    assert run(deck, "check").stderr.count("give her power a name") == len(changed)
    run(deck, "build")
    figures = json.loads(run(deck, "balance", "--json", *FEW).stdout)["cards"]
    assert [card["win_rate"] for card in figures] == [card["after"]["win_rate"] for card in fit["cards"]]


def test_one_witch_is_offered_three_families_and_her_own_power_goes_only_when_asked(deck):
    before = files(deck)
    refused = run(deck, "balance", "w0", "--fit", "--write", *FEW)
    assert (refused.exit_code, "add --replace" in refused.stderr, files(deck)) == (2, True, before)
    result = run(deck, "balance", "w0", "--fit", "--write", "--replace", "--choice", 2, "--json", *FEW)
    offers = [offer["after"]["power"] for offer in json.loads(result.stdout)["offers"]]
    assert len({power["family"] for power in offers}) == 3
    del offers[1]["text"]
    assert yaml.safe_load(files(deck)["w0"])["power"] == offers[1] | {"name": "QUILLON"}
    assert files(deck) | {"w0": ""} == before | {"w0": ""}


def test_a_power_chosen_since_the_build_is_not_written_over(deck):
    write_witch(deck, "w3", "Just $39.", power={"name": "NEW", "family": "ward"})
    before, result = files(deck), run(deck, "balance", "--fit", "--write", *FEW)
    assert (result.exit_code, files(deck)) == (1, before)
    assert "claims/w3.yaml:1:1: error: her power has changed since the cards were built" in result.stderr


def test_cards_built_before_a_name_was_listed_are_not_shown(deck):
    write_witch(deck, "w3", "Just $39.", redact=["Quillon"])
    result = run(deck, "balance", "--fit", "--json", *FEW)
    assert (result.exit_code, result.stdout) == (1, "")


@pytest.mark.parametrize("options", [["--write"], ["--replace"], ["--fit", "--write", "--choice", 1]])
def test_an_option_that_would_do_nothing_is_refused(deck, options):
    assert run(deck, "balance", *options).exit_code == 2
