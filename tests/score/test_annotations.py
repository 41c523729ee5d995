"""The editor's `signals`, `reject`, `price` and `hedged`, and the rest of a Witch's ledger."""

import pytest

from pipeline.core.attributes import COUNTED
from pipeline.deck.loading import load_deck
from tests.support import claim, write_witch


@pytest.fixture
def scored(tmp_path):
    def score(*claims, **fields):
        write_witch(tmp_path, "m", *claims, **fields)
        deck = load_deck(tmp_path)
        return deck.published.ledgers.get("m"), [problem.message for problem in deck.problems]

    return score


def lines(ledger):
    return [(line.signal, line.points, line.by) for attribute in COUNTED for line in ledger.ledger[attribute]]


def test_the_editor_adds_and_strikes_and_her_note_is_kept(scored):
    ledger, _ = scored(claim("Guaranteed.", signals=["discourages_care"], reject=["certainty"], note="Why."))
    assert lines(ledger) == [("discourages_care", 20, "editor")]
    assert [(remark.action, remark.signal, remark.matched, remark.note) for remark in ledger.remarks] == [
        ("added", "discourages_care", (), "Why."),
        ("struck", "certainty", ("Guaranteed",), "Why."),
    ]


def test_an_unknown_currency_pays_the_lowest_band_until_the_editor_states_it(scored):
    ledger, [warning] = scored("Was 197, yours for 39.")
    assert lines(ledger) == [("price", 3, "rule")]
    assert "price: {amount: 39, currency: …}" in warning
    ledger, warnings = scored(claim("Was 197, yours for 39.", price={"currency": "USD"}))
    assert (lines(ledger), warnings, ledger.ledger["greed"][0].price.by) == (
        [("price", 6, "rule")],
        [],
        "editor",
    )


def test_the_editor_decides_whether_a_promise_is_hedged(scored):
    text = "It may cure gout permanently."
    assert lines(scored(text)[0]) == [("named_outcome", 5, "rule"), ("cure_claim", 5, "rule")]
    flat = lines(scored(claim(text, hedged=False))[0])
    assert flat == [("certainty", 15, "rule"), ("named_outcome", 10, "rule"), ("cure_claim", 10, "rule")]
    assert lines(scored(claim("Guaranteed.", hedged=True))[0]) == []


def test_striking_a_cure_claim_takes_what_rested_on_it(scored):
    assert lines(scored(claim("It cures cancer.", reject=["cure_claim"]))[0]) == []


def test_adding_a_cure_claim_lets_a_mentioned_condition_count(scored):
    ledger, _ = scored(claim("Ask me about cancer.", signals=["cure_claim"]))
    assert [signal for signal, *_ in lines(ledger)] == ["named_outcome", "cure_claim", "serious_condition"]


def test_an_annotation_that_an_implication_overrides_is_warned_of(scored):
    assert "cure_claim implies it" in scored(claim("It cures gout.", reject=["named_outcome"]))[1][0]
    assert "counts only beside" in scored(claim("Hello.", signals=["serious_condition"]))[1][0]


def test_each_signal_pays_from_its_best_copy(scored):
    ledger, _ = scored(claim("It cures gout.", hedged=True, signals=["upsell"]), "IT  CURES GOUT.")
    assert lines(ledger) == [
        ("named_outcome", 10, "rule"),
        ("upsell", 8, "editor"),
        ("cure_claim", 10, "rule"),
    ]
    assert (ledger.claims.counted, ledger.claims.repeated) == (1, 1)


def test_the_cap_is_a_line(scored):
    everything = ["cure_claim", "serious_condition", "discourages_care", "risky_practice"]
    ledger, _ = scored(*(claim(f"Remark {letter}.", signals=everything) for letter in "abcde"))
    cap = ledger.ledger["danger"][-1]
    assert (cap.kind, cap.points, ledger.attributes.danger) == ("cap", -13, 100)


def test_no_evidence_is_no_card_and_a_warning(scored):
    ledger, [warning] = scored(claim("Guaranteed.", status="draft"))
    assert ledger is None
    assert "no verified claim" in warning


def test_affinity_is_her_highest_with_ties_to_danger_unless_the_editor_chooses(scored):
    assert scored("It cures gout.")[0].affinity == "danger"  # Level with Pressure, at 10.
    assert scored("Guaranteed.")[0].affinity == "pressure"
    assert scored("Guaranteed.", affinity="greed")[0].affinity == "greed"


def test_a_strike_that_a_copy_of_the_claim_undoes_is_warned_of(scored):
    _, warnings = scored(claim("Guaranteed.", reject=["certainty"]), "GUARANTEED.")
    assert any("from another claim with the same words" in warning for warning in warnings)
