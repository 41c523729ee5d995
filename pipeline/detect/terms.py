"""Simplifies a pattern before it runs, and works out which terms a claim must hold for it to match.

A term is a word, a phrase ("no longer") or a class ("@ailment"). Phrases are found once for all
patterns, so a choice between plain phrases becomes one set look-up.
"""

from itertools import product
from math import prod

from pipeline.rubric.patterns import Choice, Element, Not, Run, Word

MOST_PHRASES = 120  # Past this, matching word by word is cheaper than listing every combination.


def flatten(run: Run) -> Run:
    return tuple(_flatten_element(element) for element in run)


def as_terms(run: Run) -> frozenset[str] | None:
    """The run as one set of terms, if it is that simple. The empty term stands for "or nothing"."""
    parts = []
    for element in run:
        if (terms := _element_terms(element)) is None:
            return None
        parts.append(terms)
    if len(parts) == 1:
        return parts[0]
    if prod(map(len, parts)) > MOST_PHRASES or any(term[:1] == "@" for terms in parts for term in terms):
        return None
    return frozenset(" ".join(filter(None, words)) for words in product(*parts))


def required_terms(run: Run) -> list[frozenset[str]]:
    """Sets of terms, each of which must have a member in any claim that the run matches. Rarest first."""
    required = []
    for element in run:
        if isinstance(element, Word):
            required.append(element.forms)
        elif isinstance(element, Choice) and all(each := list(map(required_terms, element.runs))):
            # Whichever alternative matches, its rarest set is met, and so is its next rarest.
            rarest = frozenset().union(*(sets[0] for sets in each))
            required += dict.fromkeys((rarest, frozenset().union(*(sets[:2][-1] for sets in each))))
    return sorted(required, key=commonness)


def commonness(terms: frozenset[str]) -> int:
    """A guess: short words are the common ones, and every claim has a start and an end."""
    return 0 if terms & {"@start", "@end", "@opening"} else -min(map(len, terms))


def opening_terms(run: Run) -> frozenset[str]:
    """The terms that a match can begin with."""
    opening: frozenset[str] = frozenset()
    for element in run:
        if isinstance(element, Word):
            return opening | element.forms
        if isinstance(element, Choice):
            opening = opening.union(*map(opening_terms, element.runs))
            if all(map(required_terms, element.runs)):
                break
    return opening


def _element_terms(element: Element) -> frozenset[str] | None:
    if isinstance(element, Word):
        return element.forms
    if not isinstance(element, Choice):
        return None
    each = [as_terms(inner) for inner in element.runs]
    return None if None in each else frozenset().union(*filter(None, each))


def _flatten_element(element: Element) -> Element:
    if isinstance(element, Not):
        return Not(flatten(element.run), element.before)
    if not isinstance(element, Choice):
        return element
    simple: set[str] = set()
    runs: list[Run] = []
    for inner in element.runs:
        if (terms := as_terms(inner)) is None:
            runs.append(flatten(inner))
        else:
            simple |= terms
    if simple - {""}:
        runs.insert(0, (Word(frozenset(simple - {""})),))
    if "" in simple:
        runs.append(())
    return runs[0][0] if len(runs) == 1 and len(runs[0]) == 1 else Choice(tuple(runs))
