"""The spaCy pipeline: blank English, with a tokenizer and components of our own.

spaCy's trained models are not on PyPI, and their floating point could differ between machines.
"""

from collections.abc import Callable
from functools import partial

import spacy
from spacy.language import Language
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc
from spacy.util import registry

from pipeline.core.text.tokens import tokenize
from pipeline.detect.bounds import mark_bounds
from pipeline.detect.chart import Candidate, Chart
from pipeline.detect.constructions import mark_constructions
from pipeline.detect.context import apply_context
from pipeline.detect.grammar import Grammar
from pipeline.detect.money import MoneyReader
from pipeline.detect.report import findings_of
from pipeline.rubric.model import Rubric

Component = Callable[[Doc], Doc]

_COMPONENTS = ("bounds", "phrases", "money", "constructions", "signals", "context", "findings")
# A component's configuration must be JSON, so it names its grammar by the rubric's digest.
_grammars: dict[str, Grammar] = {}

Doc.set_extension("findings", default=(), force=True)


def build_pipeline(rubric: Rubric) -> Language:
    """`nlp(text)._.findings` holds the matches. The Doc's tokens are the folded words."""
    _grammars[rubric.digest] = Grammar(rubric)
    tokenizer = {"@tokenizers": "witchpress.tokenizer.v1", "rubric": f"digest:{rubric.digest}"}
    nlp = spacy.blank("en", config={"nlp": {"tokenizer": tokenizer}})
    # No rule uses a word's shape or suffix, and computing them is slow.
    nlp.vocab.lex_attr_getters.clear()  # type: ignore[attr-defined]
    for name in _COMPONENTS:
        nlp.add_pipe(f"witchpress_{name}", config={"rubric": tokenizer["rubric"]})
    del _grammars[rubric.digest]
    return nlp


def _grammar(rubric: str) -> Grammar:
    return _grammars[rubric.removeprefix("digest:")]


def _on_chart(step: Callable[[Chart], None]) -> Component:
    def component(doc: Doc) -> Doc:
        step(doc.user_data["chart"])
        return doc

    return component


def _tokenizer(rubric: str) -> Callable[[Language], Callable[[str], Doc]]:
    known = _grammar(rubric).vocabulary

    def make_doc(nlp: Language, text: str) -> Doc:
        chart = Chart(text, tokenize(text, known))
        return Doc(nlp.vocab, words=chart.words, user_data={"chart": chart})

    return lambda nlp: partial(make_doc, nlp)


registry.tokenizers.register("witchpress.tokenizer.v1", func=_tokenizer)


@Language.factory("witchpress_bounds")
def _bounds(nlp: Language, name: str, rubric: str) -> Component:
    return _on_chart(mark_bounds)


@Language.factory("witchpress_phrases")
def _phrases(nlp: Language, name: str, rubric: str) -> Component:
    grammar = _grammar(rubric)
    matcher = PhraseMatcher(nlp.vocab)
    # The matcher takes a phrase as word hashes, which spares making a Doc of each.
    hashes = {word: nlp.vocab.strings.add(word) for word in grammar.vocabulary}
    matcher.add("phrase", [[hashes[word] for word in phrase.split()] for phrase in grammar.phrases])  # type: ignore[misc]

    def component(doc: Doc) -> Doc:
        chart: Chart = doc.user_data["chart"]
        for _, start, end in sorted(matcher(doc)):
            chart.add(start, end, grammar.terms_of(" ".join(chart.words[start:end])))
        return doc

    return component


@Language.factory("witchpress_money")
def _money(nlp: Language, name: str, rubric: str) -> Component:
    return _on_chart(MoneyReader(_grammar(rubric)))


@Language.factory("witchpress_constructions")
def _constructions(nlp: Language, name: str, rubric: str) -> Component:
    return _on_chart(partial(mark_constructions, _grammar(rubric)))


@Language.factory("witchpress_signals")
def _signals(nlp: Language, name: str, rubric: str) -> Component:
    rules = _grammar(rubric).rules

    def propose(chart: Chart) -> None:
        chart.candidates = [Candidate(signal, rule, hit) for (signal, rule), hit in rules.find(chart)]

    return _on_chart(propose)


@Language.factory("witchpress_context")
def _context(nlp: Language, name: str, rubric: str) -> Component:
    return _on_chart(partial(apply_context, _grammar(rubric)))


@Language.factory("witchpress_findings")
def _findings(nlp: Language, name: str, rubric: str) -> Component:
    def component(doc: Doc) -> Doc:
        doc._.findings = findings_of(doc.user_data["chart"])
        return doc

    return component
