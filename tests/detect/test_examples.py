"""Each signal's file lists sentences that must and must not match."""

import pytest

from pipeline.core.signals import SIGNALS
from pipeline.detect.stages import stages_for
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


@pytest.mark.parametrize("signal", SIGNALS)
def test_every_rule_has_an_example(signal):
    definition = builtin_rubric().signals[signal]
    charts = [stages_for(builtin_rubric()).chart(text) for text in definition.examples.holds]
    used = {
        each.rule
        for chart in charts
        for each in chart.candidates
        if each.signal == signal and not each.removed
    }
    assert used == set(definition.patterns)
