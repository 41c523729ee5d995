"""Which claims are paid, and which takes the top step."""

from itertools import permutations

from pipeline.deck.loading import load_deck
from pipeline.rubric.builtin import builtin_rubric
from pipeline.score.totals import Holding, Totals
from tests.support import assessed, claim, write_witch


def ledger(tmp_path, *claims):
    write_witch(tmp_path, "m", *claims)
    return load_deck(tmp_path).published.ledgers["m"]


def test_one_price_stated_three_times_pays_once(tmp_path):
    found = ledger(tmp_path, "A reading is $45.", "Only $45.00!", "Yours for 45 dollars.", "Or it is €45.")
    assert [(line.price.currency, line.points) for line in found.ledger["greed"]] == [("USD", 6), ("EUR", 3)]
    assert [remark.reason for remark in found.remarks] == ["the same price as another claim"] * 2


def test_the_running_totals_agree_that_it_does():
    rubric = builtin_rubric()
    holdings = [Holding.of(text, assessed(text), rubric) for text in ("A reading is $45.", "Only $45.00!")]
    totals = Totals(rubric).plus(holdings[:1])
    assert (totals.numbers["greed"], totals.gain(holdings[1:])) == (6, {})
    another = Holding.of("other", assessed("Only $46."), rubric)
    assert [totals.gain_of(each) for each in (another, holdings[1])] == [{"greed": 3}, {}]


def test_prices_of_unknown_amount_are_not_the_same_price(tmp_path):
    claims = [claim(text, signals=["price"]) for text in ("It costs a goat.", "It costs a hen.")]
    assert len(ledger(tmp_path, *claims).ledger["greed"]) == 2


def test_a_copy_with_another_claims_price_lowers_nothing(tmp_path):
    claims = ["A reading is $100.", "A ritual is $500."]
    before = ledger(tmp_path, *claims).attributes.greed
    copy = claim("A reading is $100.", price={"amount": 500, "currency": "USD"})
    assert ledger(tmp_path, *claims, copy).attributes.greed == before


def test_the_plainest_evidence_takes_the_top_step_in_any_order(tmp_path):
    plainest_first = [
        claim("I guarantee this will work for you."),
        claim("As my aunt used to remark over her knitting, it is foolproof."),
        claim("Absolutely guaranteed."),
        claim("About our guarantee.", signals=["certainty"]),
    ]
    for claims in list(permutations(plainest_first))[::5]:
        lines = ledger(tmp_path, *claims).ledger["pressure"]
        assert [line.claim for line in lines] == [each["text"] for each in plainest_first]
