"""The deck that this repository is."""

from collections import Counter
from pathlib import Path

import pytest

from pipeline.core.attributes import COUNTED
from pipeline.core.text.folding import same_words_key
from pipeline.deck.loading import score_folder
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from pipeline.jobs.build import check_built

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def deck():
    assert check_built(ROOT).problems == ()
    return score_folder(ROOT)


def test_it_has_72_fictional_witches_18_of_each_affinity_and_no_warnings(deck):
    assert Counter(
        card.affinity for card in deck.published.card_set.cards if card.fictional
    ) == dict.fromkeys(COUNTED, 18)
    assert (len(deck.documents), deck.problems) == (72, ())


@pytest.mark.parametrize(
    ("witch_id", "numbers", "power"),
    [
        ("fractal", [80, 74, 46, 71, 44], {"name": "FRACTAL FIELD ANCHOR", "family": "anchor"}),
        (
            "sirius",
            [80, 49, 23, 90, 44],
            {"name": "PAIN DID GO AWAY", "attribute": "witchcraft", "amount": 25},
        ),
    ],
)
def test_the_reference_cards_come_out_of_their_claims(deck, witch_id, numbers, power):
    [card] = [card for card in deck.published.card_set.cards if card.id == witch_id]
    assert [value for _, value in card.attributes] == numbers
    assert power.items() <= card.power.model_dump().items()


def test_every_family_wager_and_snare_is_in_use_and_a_few_have_no_power(deck):
    powers = [card.power.model_dump() for card in deck.published.card_set.cards if card.power]
    for key, names in (("family", FAMILIES), ("wager", WAGERS), ("snare", SNARES)):
        assert {power[key] for power in powers if key in power} == set(names)
    assert 64 <= len(powers) < 72


def test_each_has_6_to_14_claims_of_her_own(deck):
    witches = [document.record for document in deck.documents.values()]
    assert [witch.name for witch in witches if not 6 <= len(witch.claims) <= 14] == []
    keys = Counter(same_words_key(claim.text) for witch in witches for claim in witch.claims)
    assert max(keys.values()) == 1


def test_nine_in_ten_lines_come_from_rules_and_the_editors_tools_are_shown(deck):
    ledgers = deck.published.ledgers.values()
    authors = Counter(
        line.by
        for ledger in ledgers
        for name in COUNTED
        for line in ledger.ledger[name]
        if line.kind == "claim"
    )
    assert authors["rule"] >= 0.9 * authors.total()
    assert {"added", "struck"} <= {remark.action for ledger in ledgers for remark in ledger.remarks}
    assert any(ledger.claims.draft for ledger in ledgers)
    assert any(ledger.claims.retracted for ledger in ledgers)
