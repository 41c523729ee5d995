"""Fits how far the rules and the model are each believed: `make calibrate PAGES=FILE`.

Run it after training, and after a large change to the rules. Each FILE holds every line of some whole
pages as {"text", "signals"}, and must not have been trained on. Signals under "unsure" are left out.
"""

import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import numpy as np

from pipeline.core.signals import SIGNALS
from pipeline.detect.assess import assess
from pipeline.detect.detector import Detector
from pipeline.detect.suggest.calibration import CALIBRATION_FILE, Calibration, Finding
from pipeline.detect.suggest.loading import load_suggester
from pipeline.detect.suggest.weighing import finding_of
from pipeline.rubric.builtin import builtin_rubric

FINDINGS = get_args(Finding)
# How hard each signal's numbers are held to those that all share. A rare signal has few lines to go by.
SHRINKAGE = 4.0
# The rules were tuned on the pages that this is fitted to, and do much better there than on others.
# So only this share of each number is from a fit with the rules, and the rest is from one without them.
TRUST_IN_RULES = 0.65


def fit(inputs, truth, known, names):
    """A logistic regression for each signal. Each array has a row a line, and a column a signal."""
    own = np.einsum("lsi,st->lsti", inputs, np.eye(len(SIGNALS))).reshape(*truth.shape, -1)
    x, y = np.concatenate([inputs, own], axis=-1)[known], truth[known]
    penalty = np.array(
        [0.1] * len(names) + [SHRINKAGE * (10 if n == "model" else 1) for n in names] * len(SIGNALS)
    )
    weights = np.zeros(x.shape[1])
    for _ in range(20):  # Newton's method.
        p = (1 + np.tanh(x @ weights / 2)) / 2
        weights -= np.linalg.solve(
            (x.T * p * (1 - p)) @ x + np.diag(penalty), x.T @ (p - y) + penalty * weights
        )
    shared, *each = weights.reshape(-1, len(names))
    return {
        signal: dict(zip(names, (shared + offset).round(2).tolist(), strict=True))
        for signal, offset in zip(SIGNALS, each, strict=True)
    }


def calibrate(rows, assessments, hunches):
    truth = np.array([[signal in row["signals"] for signal in SIGNALS] for row in rows])
    known = np.array([[signal not in row.get("unsure", ()) for signal in SIGNALS] for row in rows])
    found = np.array(
        [[[finding_of(s, each) == f for f in FINDINGS] for s in SIGNALS] for each in assessments]
    )
    odds = np.array([[[each[signal].log_odds] for signal in SIGNALS] for each in hunches])
    together = fit(np.concatenate([odds, found], axis=-1), truth, known, ("model", *FINDINGS))
    alone = fit(np.concatenate([odds, np.ones_like(odds)], axis=-1), truth, known, ("model", "bias"))
    with_model = {signal: blend(together[signal], alone[signal]) for signal in SIGNALS}
    return Calibration(with_model, rules_alone=fit(found, truth, known, FINDINGS))


def blend(together, alone):
    without_rules = dict.fromkeys(FINDINGS, alone["bias"]) | {"model": alone["model"]}
    return {
        name: round(TRUST_IN_RULES * weight + (1 - TRUST_IN_RULES) * without_rules[name], 2)
        for name, weight in together.items()
    }


def main(files):
    rows = [json.loads(line) for file in files for line in Path(file).read_bytes().splitlines()]
    texts, rubric = [row["text"] for row in rows], builtin_rubric()
    detector = Detector(rubric)
    with tempfile.TemporaryDirectory() as no_deck:
        hunches = load_suggester(Path(no_deck)).hunches(texts)
    calibration = calibrate(rows, [assess(detector.read(text), rubric) for text in texts], hunches)
    CALIBRATION_FILE.write_text(json.dumps(asdict(calibration), indent=1) + "\n", encoding="utf-8")
    print(f"Fitted to {len(rows):,} lines, and wrote {CALIBRATION_FILE.name}.")


if __name__ == "__main__":
    main(sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
