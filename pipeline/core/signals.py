"""The sixteen kinds of assertion that the rubric counts. The ids are a public contract."""

from typing import Literal, get_args

Signal = Literal[
    "certainty",
    "named_outcome",
    "transformation",
    "deadline",
    "price",
    "money_return",
    "urgency",
    "scarcity",
    "upsell",
    "mechanism",
    "special_authority",
    "self_sealing",
    "cure_claim",
    "serious_condition",
    "discourages_care",
    "risky_practice",
]

SIGNALS: tuple[Signal, ...] = get_args(Signal)
