"""The pattern language, parsed. `docs/rubric.md` describes it for editors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from pipeline.core.text.inflection import noun_forms, verb_forms
from pipeline.core.text.spellings import respell
from pipeline.core.text.tokens import tokenize

MAX_GAP = 20
MAX_NESTING = 6

_PLAIN_WORDS = re.compile("[a-z][a-z ]*")
_LEXEME = re.compile(r"<!|&!|&&|~~?\d*|[()|?!&+*]|[^\s()|?!&+*~]+")


class PatternError(ValueError):
    """The message says what is wrong, and the fix."""


@dataclass(frozen=True, slots=True)
class Word:
    """Any one of these words, or a word class (`@name`)."""

    forms: frozenset[str]


@dataclass(frozen=True, slots=True)
class Choice:
    """Any one of these runs. An empty run makes the whole optional."""

    runs: tuple["Run", ...]


@dataclass(frozen=True, slots=True)
class Gap:
    most: int
    across_pauses: bool


@dataclass(frozen=True, slots=True)
class Not:
    """These words must not come next, or must not come just before."""

    run: "Run"
    before: bool


Element = Word | Choice | Gap | Not
Run = tuple[Element, ...]


@dataclass(frozen=True, slots=True)
class Pattern:
    run: Run
    near: tuple[Run, ...] = ()  # Each must also be found close by,
    not_near: tuple[Run, ...] = ()  # and none of these.
    anywhere: tuple[Run, ...] = ()  # Each must also be found, however far away.

    def classes(self) -> set[str]:
        runs = (self.run, *self.near, *self.not_near, *self.anywhere)
        words = (word for run in runs for word in words_in(run))
        return {form[1:] for word in words for form in word.forms if form[0] == "@"}


def parse_pattern(text: str) -> Pattern:
    if _PLAIN_WORDS.fullmatch(text):  # As nearly every entry of a word class is.
        return Pattern(tuple(word for lexeme in text.split() for word in _literal(lexeme)))
    parser = _Parser(_LEXEME.findall(text))
    run = parser.whole_run()
    company: dict[str, list[Run]] = {"&": [], "&!": [], "&&": []}
    while parser.ahead() in company:
        company[parser.take()].append(parser.whole_run())
    if stray := parser.ahead():
        raise PatternError(f'"{stray}" is outside any brackets; write a choice as (this|that)')
    return Pattern(run, tuple(company["&"]), tuple(company["&!"]), tuple(company["&&"]))


def words_in(run: Run) -> Iterator[Word]:
    for element in run:
        match element:
            case Word():
                yield element
            case Choice(runs):
                for inner in runs:
                    yield from words_in(inner)
            case Not(inner, _):
                yield from words_in(inner)


def inflected(run: Run, suffix: str) -> Run:
    """`+` gives the first word its verb forms; `*` gives the last word its plural."""
    if not run:
        return run
    index, forms_of = (0, verb_forms) if suffix == "+" else (len(run) - 1, noun_forms)
    element = run[index]
    if isinstance(element, Choice):
        element = Choice(tuple(inflected(inner, suffix) for inner in element.runs))
    elif isinstance(element, Word):
        more = (form for word in element.forms if word.isalpha() for form in forms_of(word))
        element = Word(element.forms.union(more))
    return (*run[:index], element, *run[index + 1 :])


class _Parser:
    def __init__(self, lexemes: list[str]) -> None:
        self._rest = lexemes[::-1]
        self._inside_not = False

    def ahead(self) -> str:
        return self._rest[-1] if self._rest else ""

    def take(self) -> str:
        return self._rest.pop() if self._rest else ""

    def whole_run(self) -> Run:
        run = self._run(0)
        if _can_be_empty(run):
            raise PatternError("this would match without any word; give a word that must be there")
        if isinstance(run[0], Gap) or isinstance(run[-1], Gap):
            raise PatternError("a gap (~) needs words on both sides; remove it")
        return run

    def _run(self, depth: int) -> Run:
        elements: list[Element] = []
        while self.ahead() not in ("", ")", "|", "&", "&!", "&&"):
            elements += self._item(depth)
        return tuple(elements)

    def _item(self, depth: int) -> Run:
        lexeme = self.take()
        if lexeme in ("!", "<!"):
            return (Not(self._excluded(depth), before=lexeme == "<!"),)
        if lexeme.startswith("~"):
            return (_gap(lexeme),)
        run = self._choice(depth) if lexeme == "(" else _literal(lexeme)
        if self.ahead() in ("+", "*"):
            run = inflected(run, self.take())
        if self.ahead() == "?":
            self.take()
            run = (Choice((run, ())),)
        return run

    def _excluded(self, depth: int) -> Run:
        if self._inside_not or self.ahead() in ("", ")", "|"):
            raise PatternError('"!" must come before a word or a bracket, and not inside another "!"')
        self._inside_not = True
        run = self._item(depth)
        self._inside_not = False
        return run

    def _choice(self, depth: int) -> Run:
        if depth >= MAX_NESTING:
            raise PatternError(
                f"brackets nest more than {MAX_NESTING} deep; split this into several patterns"
            )
        runs = [self._run(depth + 1)]
        while (lexeme := self.take()) == "|":
            runs.append(self._run(depth + 1))
        if lexeme != ")":
            raise PatternError('a "(" is never closed; add the ")"')
        return (Choice(tuple(runs)),)


def _gap(lexeme: str) -> Gap:
    digits = lexeme.lstrip("~")
    if not digits or not 1 <= int(digits) <= MAX_GAP:
        raise PatternError(f'"{lexeme}" is not a gap; write the most words to skip, from ~1 to ~{MAX_GAP}')
    return Gap(int(digits), across_pauses=lexeme.startswith("~~"))


@cache
def _literal(lexeme: str) -> Run:
    if _PLAIN_WORDS.fullmatch(lexeme):
        return tuple(Word(frozenset((word,))) for word in respell(lexeme))
    is_whole = lexeme in (",", ":", "-") or re.fullmatch(r"@\w+", lexeme)
    words = [lexeme] if is_whole else [token.word for token in tokenize(lexeme)]
    if not words or lexeme in ("?", "+", "*"):
        raise PatternError(f'"{lexeme}" cannot be matched here; remove it')
    return tuple(Word(frozenset((word,))) for word in words)


def _can_be_empty(run: Run) -> bool:
    return not any(
        isinstance(element, Word)
        or (isinstance(element, Choice) and not any(map(_can_be_empty, element.runs)))
        for element in run
    )
