"""Each signal's file lists sentences that must and must not match."""

import pytest

from pipeline.core.signals import SIGNALS
from pipeline.rubric.builtin import builtin_rubric
from tests.support import assessed


@pytest.mark.parametrize("signal", SIGNALS)
def test_examples_that_hold(signal):
    examples = builtin_rubric().signals[signal].examples.holds
    assert examples
    assert [text for text in examples if signal not in assessed(text).held] == []


@pytest.mark.parametrize("signal", SIGNALS)
def test_examples_that_do_not_hold(signal):
    examples = builtin_rubric().signals[signal].examples.does_not_hold
    assert examples
    assert [text for text in examples if signal in assessed(text).held] == []
