"""What the detector finds in the project's own labelled text may not get worse, or change, unnoticed."""

import hashlib
import json
from functools import cache
from pathlib import Path

import pytest

from pipeline.core.signals import SIGNALS
from pipeline.detect.assess import assess
from pipeline.detect.report import findings_of
from pipeline.detect.stages import stages_for
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.model import DETECTOR_VERSION

DATA = Path(__file__).resolve().parents[2] / "data"

# Precision and recall, each about 0.01 under what was measured. Raise them when the rules improve.
FLOORS = {
    "certainty": (0.90, 0.84),
    "named_outcome": (0.91, 0.69),
    "transformation": (0.97, 0.89),
    "deadline": (0.85, 0.71),
    "price": (0.93, 0.97),
    "money_return": (0.90, 0.72),
    "urgency": (0.94, 0.83),
    "scarcity": (0.94, 0.76),
    "upsell": (0.91, 0.67),
    "mechanism": (0.87, 0.71),
    "special_authority": (0.94, 0.76),
    "self_sealing": (0.94, 0.61),
    "cure_claim": (0.92, 0.75),
    "serious_condition": (0.93, 0.68),
    "discourages_care": (0.96, 0.72),
    "risky_practice": (0.94, 0.68),
}

# Add a line for each new version, and never change one that has been released.
DIGEST_BY_RUBRIC_VERSION = {"1": "dc38cadc270df13e", "2": "3a31d5927d9760f9"}
# The findings on data/tuned-on. The rules are part of the key, so only a change to the code can break this.
FINDINGS_BY_DETECTOR_VERSION = {(2, "3a31d5927d9760f9"): "541e3d4ed349e364"}


@cache
def read(folder):
    """The shop files are left out, because they are labelled for two signals only."""
    paths = [path for path in sorted(DATA.glob(f"{folder}/*.jsonl")) if not path.name.startswith("shop")]
    rows = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    stages = stages_for(builtin_rubric())
    return [(set(row["signals"]), findings_of(stages.chart(row["text"]))) for row in rows]


@cache
def labelled_and_found():
    rows = read("tuned-on") + read("pages")
    return [(labelled, assess(findings, builtin_rubric()).held) for labelled, findings in rows]


def precision_and_recall(signal):
    pairs = [(signal in labelled, signal in found) for labelled, found in labelled_and_found()]
    hits = pairs.count((True, True))
    return hits / max(1, hits + pairs.count((False, True))), hits / (hits + pairs.count((True, False)))


def fingerprint():
    matches = [
        [(m.signal, m.spans, m.hedge, m.removed, m.price) for m in found] for _, found in read("tuned-on")
    ]
    return hashlib.sha256(ascii(matches).encode()).hexdigest()[:16]


@pytest.mark.parametrize("signal", SIGNALS)
def test_precision_and_recall_stay_above_their_floors(signal):
    (precision, recall), (least_precision, least_recall) = precision_and_recall(signal), FLOORS[signal]
    assert precision >= least_precision
    assert recall >= least_recall


def test_changed_rules_have_a_new_version():
    rubric = builtin_rubric()
    advice = f"raise the version in scale.yaml, and record it above with the digest {rubric.digest}"
    assert DIGEST_BY_RUBRIC_VERSION.get(rubric.version) == rubric.digest, advice


def test_a_changed_detector_has_a_new_version():
    key = DETECTOR_VERSION, builtin_rubric().digest
    advice = (
        f"if the code changed, raise DETECTOR_VERSION; then record {fingerprint()} above, for the new digest"
    )
    assert FINDINGS_BY_DETECTOR_VERSION.get(key) == fingerprint(), advice
