"""The detector inside a user's own spaCy pipeline."""

import pickle
import subprocess
import sys

import pytest
import spacy
from spacy import displacy
from spacy.tokens import Doc, DocBin
from spacy.training import Example

import pipeline
from pipeline.detect.detector import Detector
from pipeline.rubric.builtin import builtin_rubric
from tests.support import write

TEXT = "✨ It  MAY cure asthma — only €39,50!\nWe don’t guarantee results."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("witchpress")
    return nlp


def described(doc, key="signals"):
    return [(s.label_, s.text, s._.rule, s._.hedge, s._.price, s._.implied_by) for s in doc.spans[key]]


def test_spacy_finds_it_with_no_import_of_ours():
    script = """if True:
        import spacy
        nlp = spacy.blank("en")
        nlp.add_pipe("witchpress")
        doc = nlp("Results guaranteed.")
        print(*[span.label_ for span in doc.spans["signals"]])
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "certainty\n"


def test_the_text_and_its_tokens_stay_as_they_were(nlp):
    doc = nlp(TEXT)
    assert doc.text == TEXT
    assert [token.text for token in doc] == [token.text for token in nlp.make_doc(TEXT)]


def test_spans_carry_the_rule_the_hedge_and_the_price(nlp):
    doc = nlp(TEXT)
    spans = {span.label_: span for span in doc.spans["signals"]}
    assert set(spans) == {"cure_claim", "named_outcome", "price"}
    assert (spans["cure_claim"].text, spans["cure_claim"]._.hedge) == ("cure asthma", "MAY")
    # The same words, but details of its own.
    assert (spans["named_outcome"]._.implied_by, spans["cure_claim"]._.implied_by) == ("cure_claim", None)
    assert (spans["price"]._.rule, spans["price"]._.price) == ("sum", {"amount": 39.5, "currency": "EUR"})


def test_what_context_set_aside_is_in_a_second_group(nlp):
    doc = nlp("It does not cure gout.")
    assert not doc.spans["signals"]
    assert [(s.label_, s.text, s._.reason) for s in doc.spans["signals_set_aside"]] == [
        ("cure_claim", "cure gout", "denied (“not”)")
    ]


def test_it_agrees_with_scan(nlp):
    texts = ["", "#curesarthritis", "Cures\u200bgout.Only $5", "I have cancer.", "It cures cancer for good."]
    for text, doc in zip(texts, nlp.pipe(texts), strict=True):
        assert {span.label_ for span in doc.spans["signals"]} == set(pipeline.scan(text)["signals"])


def test_it_works_beside_a_trained_component(nlp):
    other = spacy.blank("en")
    other.add_pipe("ner")
    other.add_pipe("witchpress")
    examples = [Example.from_dict(other.make_doc("Cure asthma"), {"entities": [(5, 11, "ILLNESS")]})]
    other.update(examples, sgd=other.initialize(lambda: examples))
    other.add_pipe("span_ruler", first=True).add_patterns([{"label": "ILLNESS", "pattern": "asthma"}])
    doc = other(TEXT)
    assert doc.has_annotation("ENT_IOB")
    assert [span.text for span in doc.spans["ruler"]] == ["asthma"]
    assert described(doc) == described(nlp(TEXT))


def test_a_saved_doc_keeps_every_detail(nlp):
    doc, vocab = nlp(TEXT), spacy.blank("en").vocab
    [from_bin] = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(vocab)
    for copy in (from_bin, Doc(vocab).from_bytes(doc.to_bytes()), pickle.loads(pickle.dumps(doc))):
        assert described(copy) == described(doc)


def test_displacy_draws_the_spans(nlp):
    page = displacy.render(nlp(TEXT), style="span", options={"spans_key": "signals"}, jupyter=False)
    assert "cure_claim" in page


def test_a_saved_pipeline_keeps_its_decks_rubric(tmp_path):
    rubric = write(tmp_path, "deck/rubric.yaml", "words: {ailment: [the wobbles]}\nper_dollar: {EUR: 0.85}")
    nlp = spacy.blank("en")
    nlp.add_pipe("witchpress", config={"deck": str(rubric.parent), "spans_key": "sc"})
    nlp.to_disk(tmp_path / "saved")
    rubric.unlink()
    rubric.parent.rmdir()
    for each in (nlp, spacy.load(tmp_path / "saved"), pickle.loads(pickle.dumps(nlp))):
        doc = each("Cures the wobbles.")
        assert "cure_claim" in {span.label_ for span in doc.spans["sc"]}


@pytest.mark.parametrize(("folder", "message"), [("missing", "no such folder"), (".", "ladder must end")])
def test_a_bad_deck_is_an_error(tmp_path, folder, message):
    write(tmp_path, "rubric.yaml", "ladder: [100, 50]")
    nlp = spacy.blank("en")
    nlp.add_pipe("witchpress", config={"deck": str(tmp_path / folder)})
    with pytest.raises(pipeline.DeckError, match=message):
        nlp("Cures gout.")


def test_half_a_character_does_not_stop_the_detector():
    [match] = Detector(builtin_rubric()).read("\ud83d Only $5")
    assert match.spans == ((7, 9),)
