"""The few numbers that turn the model's hunch and the rules' finding into one probability."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from pipeline.core.signals import Signal

CALIBRATION_FILE = Path(__file__).resolve().parent / "calibration.json"

Finding = Literal["counted", "set_aside", "unmatched"]


@dataclass(frozen=True)
class Calibration:
    # By signal: the weight of the model's log-odds under "model", and the log-odds that each Finding adds.
    with_model: dict[Signal, dict[str, float]]
    rules_alone: dict[Signal, dict[str, float]]

    def probability(self, signal: Signal, finding: Finding, model_log_odds: float | None) -> float:
        if signal not in self.rules_alone:  # It is newer than the last fit.
            return 0.8 if finding == "counted" else 0.0
        if model_log_odds is None:
            log_odds = self.rules_alone[signal][finding]
        else:
            weights = self.with_model[signal]
            log_odds = weights["model"] * model_log_odds + weights[finding]
        return (1 + math.tanh(log_odds / 2)) / 2  # The logistic function, in a form that cannot overflow.


@cache
def shipped_calibration() -> Calibration:
    return Calibration(**json.loads(CALIBRATION_FILE.read_text(encoding="utf-8")))
