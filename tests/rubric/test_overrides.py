"""A deck's rubric.yaml."""

import pytest

import pipeline
from pipeline.deck.loading import load_deck, load_rubric
from pipeline.detect.detector import Detector
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.model import Rubric
from pipeline.rubric.promises import broken_promises
from tests.support import claim, write, write_witch


def test_the_built_in_rubric_keeps_the_promises_that_it_asks_of_decks():
    rubric = builtin_rubric()
    assert list(broken_promises(rubric)) == []
    assert list(rubric.signals_of("danger")) == [
        "cure_claim",
        "serious_condition",
        "discourages_care",
        "risky_practice",
    ]


def test_a_weight_changes_without_copying_the_rest(tmp_path):
    write_witch(tmp_path, "m", "Results guaranteed.", "Only 3 places left.")
    write(tmp_path, "rubric.yaml", "signals:\n  certainty: {weight: 7}\n")
    deck = load_deck(tmp_path)
    assert (
        deck.published.ledgers["m"].attributes.pressure,
        deck.published.ledgers["m"].attributes.greed,
    ) == (7, 8)
    assert deck.published.rubric.version == f"{builtin_rubric().version}+deck"
    assert deck.published.rubric.digest != builtin_rubric().digest


def test_patterns_and_words_can_be_added_and_rules_switched_off(tmp_path):
    texts = [
        "The gnome naps at six.",
        "It cures the wobbles.",
        "Results guaranteed.",
        "Act now, said the director.",
    ]
    [rule] = {m.rule for m in Detector(builtin_rubric()).read(texts[2])}
    assert [pipeline.scan(text)["signals"] for text in texts] == [[], [], ["certainty"], ["urgency"]]
    write(
        tmp_path,
        "rubric.yaml",
        f"""
        signals:
          urgency:
            patterns: ["gnome* (nap|doze)+ ~2 @number"]
            unless: ["act now , said"]
          certainty:
            switch_off: [{rule}]
        words:
          ailment: wibbles, wobbles
        """,
    )
    found = [pipeline.scan(text, deck=tmp_path)["signals"] for text in texts]
    assert found == [["urgency"], ["named_outcome", "cure_claim"], [], []]
    assert pipeline.scan("No gnome naps at six.", deck=tmp_path)["signals"] == []


def test_a_deck_can_give_a_rate_for_a_new_currency(tmp_path):
    write_witch(tmp_path, "m", claim("Pay in shells.", price={"amount": 1000, "currency": "XSH"}))
    assert "no rate for XSH" in load_deck(tmp_path).problems[0].message
    write(tmp_path, "rubric.yaml", "per_dollar: {XSH: 2}")
    deck = load_deck(tmp_path)
    assert (deck.published.ledgers["m"].ledger["greed"][0].price.dollars, deck.problems) == (500, ())


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("ladder: [100, 50, 60, 0]", "must pay less"),
        ("ladder: [100, 100, 0]", "must pay less"),
        ("ladder: [100, 50, 10]", "end at 0"),
        ("ladder: [100, 99, 99, 99, 99, 99, 0]", "max a card"),
        ("ladder: [100, 50.5, 0]", "whole number"),
        ("hedged_percent: 100", "less than a flat one"),
        ("signals: {price: {weight: 20}}", "must outweigh price"),
        ("signals: {price: {weight: -1}}", "0 or more"),
        ("signals: {price: {attribute: danger}}", 'unknown key "attribute"'),
        ("signals: {urgancy: {weight: 1}}", 'did you mean "urgency"?'),
        ("signals: {urgency: {switch_off: [no-such-rule]}}", "no urgency rule"),
        ('signals: {urgency: {patterns: ["(a|b"]}}', "never closed"),
        ('signals: {urgency: {patterns: ["a?"]}}', "without any word"),
        ('signals: {urgency: {patterns: ["a ~99 b"]}}', "not a gap"),
        ('signals: {urgency: {patterns: ["@ailmet"]}}', 'did you mean "ailment"?'),
        ("words: {ailmet: [x]}", 'did you mean "ailment"?'),
        ("price_bands: [{from_dollars: 5, percent: 10}]", "every price needs a band"),
        (
            "price_bands: [{from_dollars: 0, percent: 50}, {from_dollars: 9, percent: 10}]",
            "must not pay less",
        ),
        ("per_dollar: {USD: 2}", "their rate is 1"),
        ("per_dollar: {EUR: 0}", "rate of 0"),
    ],
)
def test_a_change_that_is_wrong_or_breaks_a_promise_is_refused_at_its_line(tmp_path, text, sign):
    write(tmp_path, "rubric.yaml", f"# Ours.\n{text}\n")
    with pytest.raises(pipeline.DeckError) as caught:
        load_rubric(tmp_path)
    [problem] = caught.value.problems
    assert (problem.place.file, problem.place.line) == ("rubric.yaml", 2)
    assert sign in problem.message


def test_the_digest_ignores_comments_wording_and_examples(tmp_path):
    builtin = builtin_rubric()
    write(tmp_path, "rubric.yaml", "# Nothing really changes.\nversion: ours\nhedged_percent:   50\n")
    assert load_rubric(tmp_path).digest == builtin.digest

    def digest_with(**changes):
        fields = {name: getattr(builtin, name) for name in Rubric.model_fields}
        signals = builtin.signals | {"price": builtin.signals["price"].model_copy(update=changes)}
        return Rubric(**fields | {"signals": signals}).digest

    assert digest_with(holds_when="other", examples=builtin.signals["upsell"].examples) == builtin.digest
    assert digest_with(patterns={"other": "word"}) != builtin.digest
