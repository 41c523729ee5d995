from random import Random

import pytest

from pipeline.core.signals import SIGNALS
from pipeline.detect.assess import Assessment, Held
from pipeline.detect.suggest.hunch import Hunch
from scripts.reader.calibrate import calibrate


def test_calibrating_finds_how_often_a_rule_is_right_and_that_a_model_is_guessing():
    random, rows, assessments, hunches = Random(0), [], [], []
    for number in range(600):
        is_counted, is_true = number < 300, number < 240
        rows.append({"signals": ["urgency"] * is_true})
        assessments.append(Assessment({"urgency": Held("urgency", "rule")} if is_counted else {}))
        hunches.append({signal: Hunch(random.gauss(0, 2)) for signal in SIGNALS})
    fitted = calibrate(rows, assessments, hunches)
    assert fitted.probability("urgency", "counted", None) == pytest.approx(0.8, abs=0.03)
    assert fitted.probability("urgency", "unmatched", None) < 0.05
    weights = fitted.with_model["urgency"]
    assert weights["model"] == pytest.approx(0, abs=0.1)
    assert weights["counted"] > 0 > weights["unmatched"]
