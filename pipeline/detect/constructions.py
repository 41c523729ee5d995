"""Marks the word classes: first listed phrases, then those built from other classes, such as a time span."""

from pipeline.detect.chart import Chart, Stretch
from pipeline.detect.grammar import Grammar

_SHORTEST_STEM = 3  # So that "bring" does not end in "ing".


def mark_phrases(grammar: Grammar, chart: Chart) -> None:
    words, endings = chart.words, tuple(grammar.endings)
    for start, phrase in enumerate(words):
        if phrase.endswith(endings, _SHORTEST_STEM):
            chart.add(start, start + 1, grammar.endings[next(filter(phrase.endswith, endings))])
        for end in range(start + 1, len(words) + 1):
            if phrase in grammar.phrases:
                chart.add(start, end, grammar.terms_of(phrase))
            if phrase not in grammar.openings or end == len(words):
                break
            phrase = f"{phrase} {words[end]}"


def mark_constructions(grammar: Grammar, chart: Chart) -> None:
    for layer in grammar.constructions:
        found: dict[tuple[int, int, frozenset[str]], tuple[Stretch, ...]] = {}
        for terms, hit in layer.find(chart):
            key = hit.start, hit.end, terms
            if key not in found or len(hit.gaps) < len(found[key]):
                found[key] = hit.gaps
        for key, gaps in found.items():
            chart.add(*key, gaps)
