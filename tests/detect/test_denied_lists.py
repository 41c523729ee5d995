"""A list under a denial charges nobody, however its items are marked."""

import pytest

from tests.support import assessed


@pytest.mark.parametrize(
    "text",
    [
        "This oil does not: • Cure cancer • Replace your doctor",
        "This oil doesn't:\n- Cure cancer\n- Replace your doctor",
        "What Reiki is NOT • A cure for cancer",
        "Myths • Reiki cures cancer • Crystals heal arthritis",
        "Myth: crystals cure cancer.",
        "We do not: ✗ Cure cancer ✗ Guarantee results",
        "We do not claim that it: • Cures gout. • Heals cancer.",
        "I make no promises to: • bring your ex back • double your income",
        "Our balm is not intended to: treat eczema; cure psoriasis",
        "You must never: • Stop your medication • Drink bleach",
        "❌ Guaranteed results",
        "Cures cancer ✗",
    ],
)
def test_a_denied_item_is_set_aside_with_its_reason(text):
    found = assessed(text)
    assert not found.held
    assert any(aside.reason.startswith("denied") for aside in found.set_aside)


@pytest.mark.parametrize(
    ("text", "signal"),
    [
        ("Believe it or not: this tea cures gout.", "cure_claim"),
        ("It treats, but is not limited to: • gout • asthma. It cures eczema.", "cure_claim"),
        ("We do not: • Rush you • Judge you. Our tea cures gout.", "cure_claim"),
        ("Myth: herbs are weak. Fact: this tea cures gout.", "cure_claim"),
        ("❌ Long waits ✅ Guaranteed results", "certainty"),
        ("❌ No more pills", "discourages_care"),
        ("Cures cancer ✓ ✗", "cure_claim"),
        ("It never fails: your ex will call.", "named_outcome"),
    ],
)
def test_what_is_asserted_beside_a_denial_still_counts(text, signal):
    assert signal in assessed(text).held


def test_a_length_beside_a_price_is_not_more_of_its_digits():
    assert [assessed(text).price.amount for text in ("$49 120 minutes", "$1 200 a session")] == [49, 1200]
