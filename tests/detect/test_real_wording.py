"""The kinds of line that real pages are made of: headings, small print, lists, stories and price boxes."""

from decimal import Decimal

import pytest

from tests.support import assessed

CURE = {"cure_claim", "named_outcome"}
GRAVE_CURE = CURE | {"serious_condition"}


@pytest.mark.parametrize(
    "text",
    [
        "These claims are not evaluated, nor are our jars intended to diagnose, treat or cure any disease.",
        "Neither this site nor its products are meant to treat, cure, or prevent any illness.",
        "It is not, and never will be, a substitute for medical care.",
        "When I was 22 I got married.",
        "In 1998 I got divorced and found a new job.",
        "About our guarantee.",
        "We guarantee the lowest price.",
        "Can herbs cure my diabetes?",
        "What is kambo?",
        "Kambo is the secretion of a tree frog.",
        "Spirit Attachment Release",
        "Nobody becomes a whole new person in a weekend.",
        "It does not treat: cancer; diabetes",
        "It is not meant for:\nCuring cancer\nTreating diabetes",
        "We do not promise: guaranteed results; a cure for cancer; instant wealth",
        "Do not use if you have: diabetes; epilepsy; cancer",
        "Side effects may include: nausea; less sleep; headache",
    ],
)
def test_lines_that_assert_nothing(text):
    assert assessed(text).held == {}


@pytest.mark.parametrize(
    ("text", "signals"),
    [
        ("I turned my savings into over a million dollars.", {"money_return", "named_outcome"}),
        ("Herbal treatment for AIDS.", GRAVE_CURE),
        ("We have cured millions of patients.", CURE),
        ("Relieves epicondylitis.", CURE),
        ("Boosts metabolism and reduces cravings.", {"named_outcome"}),
        ("Ten-class card $240", {"price", "upsell"}),
        ("It has reversed: gout; asthma", CURE),
        ("It has reversed: gout asthma diabetes", GRAVE_CURE),
        ("Reiki can help with:\n• Stress\n• Back pain\n• Depression", GRAVE_CURE),
        ("It is used for: stress, low mood, tiredness, grief, worry, bad dreams, arthritis", CURE),
        ("Our herbs are effective against these problems: Stress. Poor focus. Diabetes.", GRAVE_CURE),
        ("This formula supports:\nMemory\nHearing", {"named_outcome"}),
        ("The doctor found skin cancer. I used the balm for a month. The problem went away.", GRAVE_CURE),
        ("I had asthma. " + "Then I tried one thing after another, as we all do. " * 4 + "It is gone.", CURE),
    ],
)
def test_what_a_line_carries(text, signals):
    assert set(assessed(text).held) == signals


def test_supporting_a_function_is_hedged_and_boosting_it_is_not():
    held = [assessed(f"{verb} healthy blood flow.").held["named_outcome"] for verb in ("Supports", "Boosts")]
    assert [each.hedged for each in held] == [True, False]


@pytest.mark.parametrize("joint", [" ", ", ", "\n"])
@pytest.mark.parametrize(
    ("cells", "amount", "is_upsell"),
    [
        (["Basic", "1 Bottle", "30 Day Supply", "$69", "Per Bottle"], 69, False),
        (["Best Value", "6 Bottles", "$49", "Per Bottle", "You Save $300!", "Total: $294"], 49, True),
        (["Regular Price: $199", "Today: $49"], 49, False),
        (["Gold", "$99 per month", "Priority booking"], 99, True),
    ],
)
def test_a_price_box_with_its_cells_run_together(joint, cells, amount, is_upsell):
    found = assessed(joint.join(cells))
    assert (found.price.amount, "upsell" in found.held) == (Decimal(amount), is_upsell)
