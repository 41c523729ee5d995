"""A rubric's word classes and patterns, compiled for matching."""

from collections.abc import Iterator
from graphlib import TopologicalSorter

from pipeline.core.signals import Signal
from pipeline.detect.matching import CompiledPattern
from pipeline.detect.pattern_set import PatternSet
from pipeline.detect.terms import as_terms
from pipeline.rubric.model import Cue, Rubric, WordClass, entries
from pipeline.rubric.patterns import Pattern, inflected, parse_pattern, words_in

PROMISE = "@promise"  # Whatever the other rules found to be a promised result.


class Grammar:
    def __init__(self, rubric: Rubric) -> None:
        self.rubric = rubric
        self._classes_of: dict[str, list[str]] = {}
        self._terms_of: dict[str, frozenset[str]] = {}
        self._named: set[str] = set()
        layers = self._compile_classes(rubric.classes)
        # Classes built from other classes, in layers: each needs only those before it.
        self.constructions: list[PatternSet[frozenset[str]]] = [
            PatternSet((self.terms_of(name), pattern) for name, pattern in layer) for layer in layers
        ]
        rules = list(self._by_signal({signal: rules.patterns for signal, rules in rubric.signals.items()}))
        self.rules = PatternSet(rule for rule in rules if not rule[1].names(PROMISE))
        self.rules_about_promises = PatternSet(rule for rule in rules if rule[1].names(PROMISE))
        self.exceptions = PatternSet(
            self._by_signal({signal: rules.unless for signal, rules in rubric.signals.items()})
        )
        self.cues: PatternSet[Cue] = PatternSet(
            (cue, pattern) for _, cue in sorted(rubric.cues.items()) for pattern in self._block(cue.patterns)
        )
        self.phrases = frozenset(term for term in self._named.union(self._classes_of) if term[0] != "@")
        self.endings = {
            ending: self.terms_of(f"@{name}")
            for name, words in rubric.classes.items()
            for ending in entries(words.endings)
        }
        self.openings = _openings(self.phrases)
        self.vocabulary = frozenset(" ".join(self.phrases).split())

    def terms_of(self, term: str) -> frozenset[str]:
        """The term, and every class that it is in, however indirectly."""
        if term not in self._terms_of:
            self._terms_of[term] = frozenset((term,)).union(
                *map(self.terms_of, self._classes_of.get(term, ()))
            )
        return self._terms_of[term]

    def _by_signal(
        self, blocks: dict[Signal, dict[str, str]]
    ) -> Iterator[tuple[tuple[Signal, str, str], CompiledPattern]]:
        return (
            ((signal, name, pattern.text), pattern)
            for signal, named in blocks.items()
            for name, block in named.items()
            for pattern in self._block(block)
        )

    def _block(self, block: str) -> Iterator[CompiledPattern]:
        return (self._compile(parse_pattern(line), line) for line in block.splitlines())

    def _compile(self, pattern: Pattern, text: str) -> CompiledPattern:
        compiled = CompiledPattern(pattern, text)
        self._named.update(*(word.forms for run in compiled.runs for word in words_in(run)))
        return compiled

    def _compile_classes(self, classes: dict[str, WordClass]) -> list[list[tuple[str, CompiledPattern]]]:
        members = {name: list(_members(words)) for name, words in classes.items()}
        needs = {name: set().union(*(needed for *_, needed in found)) for name, found in members.items()}
        ready_at: dict[str, int] = {}
        layers: dict[int, list[tuple[str, CompiledPattern]]] = {}
        for name in TopologicalSorter({name: sorted(needs[name]) for name in sorted(needs)}).static_order():
            ready_at[name], own_term = 0, f"@{name}"
            for pattern, text, needed in members.get(name, ()):
                layer = max(map(ready_at.__getitem__, needed), default=0)
                terms = as_terms(pattern.run) if pattern == Pattern(pattern.run) else None
                for term in terms or ():
                    self._classes_of.setdefault(term, []).append(own_term)
                if terms is None:
                    layer += 1
                    layers.setdefault(layer, []).append((own_term, self._compile(pattern, text)))
                ready_at[name] = max(ready_at[name], layer)
        return [layers[layer] for layer in sorted(layers)]


def _openings(phrases: frozenset[str]) -> set[str]:
    """Every run of words that some longer phrase begins with."""
    openings = set()
    for phrase in phrases:
        while (phrase := phrase.rpartition(" ")[0]) and phrase not in openings:
            openings.add(phrase)
    return openings


def _members(words: WordClass) -> Iterator[tuple[Pattern, str, set[str]]]:
    """Each entry, parsed and as written, with the classes that it names."""
    lists = (("*", entries(words.nouns)), ("+", entries(words.verbs)), ("", entries(words.words)))
    for suffix, texts in (*lists, ("", words.patterns.splitlines())):
        for text in texts:
            pattern = parse_pattern(text)
            needed = pattern.classes() if "@" in text else set()
            yield Pattern(inflected(pattern.run, suffix)) if suffix else pattern, text, needed
