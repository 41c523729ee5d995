import pytest

from pipeline.core.signals import SIGNALS
from pipeline.desk.reader import ClaimReader
from pipeline.detect.suggest.hunch import Hunch
from pipeline.records.witch import Claim
from pipeline.rubric.builtin import builtin_rubric
from tests.desk.stand_ins import SURE, KettleSuggester


def read(text, suggester=None, **annotations):
    reader = ClaimReader(builtin_rubric())
    reader.suggester = suggester
    return reader.reading(Claim(text=text, **annotations))


class Suspects:
    def __init__(self, *signals):
        self.view = {s: Hunch(SURE, ((0, 3),)) if s in signals else Hunch(-SURE) for s in SIGNALS}

    def hunches(self, texts):
        return [self.view for _ in texts]


def test_with_no_model_what_counts_is_likely_and_nothing_is_suggested_or_doubted():
    reading = read("Results guaranteed by my kettle.")
    assert (reading.likely, reading.suggested, reading.doubted) == (("certainty",), (), ())
    assert 1 > reading.probability["certainty"] > 0.3 > reading.probability["mechanism"] > 0


def test_a_suggestion_points_at_its_words():
    reading = read("Results guaranteed by my kettle.", KettleSuggester())
    assert (reading.likely, reading.suggested) == (("certainty", "mechanism"), ("mechanism",))
    assert reading.spans == {"mechanism": ((25, 31),)}


def test_a_match_is_doubted_until_the_editor_confirms_it():
    text = "Results guaranteed, says the teapot."
    doubted, confirmed = read(text, KettleSuggester()), read(text, KettleSuggester(), signals=["certainty"])
    assert (doubted.doubted, doubted.likely) == (("certainty",), ())
    assert (confirmed.doubted, confirmed.likely) == ((), ("certainty",))
    assert confirmed.probability["certainty"] == 1


def test_a_rejected_signal_is_never_suggested():
    reading = read("Ask my kettle.", KettleSuggester(), reject=["mechanism"])
    assert (reading.suggested, reading.likely, reading.probability["mechanism"]) == ((), (), 0)


@pytest.mark.parametrize(
    ("suspected", "suggested"),
    [
        (["cure_claim"], ("named_outcome", "cure_claim")),
        (["serious_condition"], ()),
        (["serious_condition", "discourages_care"], ("serious_condition", "discourages_care")),
    ],
)
def test_suggestions_keep_to_the_rubrics_implications(suspected, suggested):
    reading = read("The shop is shut.", Suspects(*suspected))
    assert reading.suggested == reading.likely == suggested
    assert reading.spans == dict.fromkeys(suggested, ((0, 3),))
