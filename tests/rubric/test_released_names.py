"""Decks name rules and word classes in their rubric.yaml, so a released name stays valid."""

import json

from pipeline.rubric.overrides import read_rubric
from tests.support import write

RULES = """
    certainty: guarantee never-fails every-time for-everyone percent permanent irresistible sure;
    cure_claim: cures-ailment sold-as-remedy does-it-good never-gets-it cannot-survive ailment-goes
        tests-clear body-works-again measure-improves;
    deadline: within elapsed one-sitting at-once by-then;
    discourages_care: give-it-up not-needed do-not-go in-its-place runs-it-down;
    mechanism: force-acts works-on-force energies charged spirits planets stones credited
        mind-over-matter;
    money_return: wealth-comes getting-rich earnings-grow named-gain pays-back luck debts-gone;
    named_outcome: event-promised lover-returns lover-acts finds-love marriage child work exams property
        other-people court figure looks smoking named-money body;
    price: sum amount-paid unknown-currency;
    risky_practice: harmful-substance overdose in-the-body ordeal infants extreme-fasting push-through;
    scarcity: few-left selling-out limited demand;
    self_sealing: your-fault doubt-spoils-it believers-only never-wrong hidden-cause out-of-sight
        worse-is-better critics beyond-testing suppressed;
    serious_condition: grave-condition grave-treatment;
    special_authority: channelled chosen sole-holder born-gifted lineage ancient-secret;
    transformation: life-changes remade new-self old-self never-the-same;
    upsell: subscription instalments higher-tier add-on bundle stacked-value repeat;
    urgency: offer-ends for-a-time now-or-never price-rises hurry buy-by countdown;
"""
CLASSES = """
    ailment grave cure medicine carer procedure poison warning_sign lover prize wealth debt occult magic_work
    higher_source critic bargain place service time_span moment
"""


def test_a_deck_can_still_name_each_of_them(tmp_path):
    rules = dict(entry.split(":") for entry in RULES.strip().rstrip(";").split(";"))
    signals = {signal.strip(): {"switch_off": names.split()} for signal, names in rules.items()}
    words = {name: ["moon fever"] for name in CLASSES.split()}
    write(tmp_path, "rubric.yaml", json.dumps({"signals": signals, "words": words}))
    rubric, problems = read_rubric(tmp_path)
    assert problems == []
    assert not any(definition.patterns for definition in rubric.signals.values())
