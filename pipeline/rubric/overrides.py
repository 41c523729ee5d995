"""A deck's `rubric.yaml`: what it may say, and the rubric that results."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from pipeline.core.problems import Problem, did_you_mean
from pipeline.core.signals import Signal
from pipeline.records.conform import Location
from pipeline.records.deck import read_optional
from pipeline.records.document import Document, Record
from pipeline.records.fields import Amount, CurrencyCode, Line
from pipeline.records.marks import Mark
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.model import OPEN_CLASSES, Currency, Percent, PriceBand, Rubric, SignalDefinition
from pipeline.rubric.patterns import parse_pattern
from pipeline.rubric.promises import broken_promises

DECK_RULE = "deck"
DECK_REASON = "set aside by this deck's rubric"


def _pattern(text: str) -> str:
    known = [*OPEN_CLASSES, "number", "money", "start", "end", "question"]
    for name in sorted(parse_pattern(text).classes().difference(known)):
        raise ValueError(f'there is no word class "@{name}"; {did_you_mean(name, known)}')
    return " ".join(text.split())


def _plain_words(text: str) -> str:
    if set(text) & set("@~!&"):
        raise ValueError(
            'a word class takes words, without @ ~ ! or &; put this under a signal\'s "patterns"'
        )
    return _pattern(text)


def _above_zero(rate: Amount) -> Amount:
    if not rate:
        raise ValueError("a rate of 0 cannot convert a price; write how many of it one US dollar buys")
    return rate


_Short = Annotated[str, StringConstraints(max_length=400)]
_Patterns = Annotated[tuple[Annotated[_Short, AfterValidator(_pattern)], ...], Field(max_length=500)]
_Word = Annotated[_Short, AfterValidator(_plain_words), Mark.COMMAS, Mark.HOLDS_COMMAS]
_Words = Annotated[tuple[_Word, ...], Field(max_length=5000)]


class SignalChanges(Record):
    weight: Percent | None = None
    patterns: _Patterns = ()
    unless: _Patterns = ()
    switch_off: tuple[Annotated[str, Mark.COMMAS], ...] = ()


class Changes(Record):
    version: Line | None = None
    ladder: tuple[Annotated[Percent, Mark.COMMAS], ...] | None = None
    hedged_percent: Percent | None = None
    price_bands: tuple[PriceBand, ...] | None = None
    per_dollar: dict[CurrencyCode, Annotated[Amount, AfterValidator(_above_zero)]] = Field(
        default_factory=dict
    )
    signals: dict[Signal, SignalChanges] = Field(default_factory=dict)
    words: dict[str, _Words] = Field(default_factory=dict)


def read_rubric(root: Path) -> tuple[Rubric, list[Problem]]:
    """The deck's rubric. If its changes have errors, the built-in one, so that checking can go on."""
    changes, problems = read_changes(root)
    return apply_changes(builtin_rubric(), changes), problems


def read_changes(root: Path) -> tuple[Changes, list[Problem]]:
    """What `rubric.yaml` changes, and its problems. If any is an error, there are no changes at all."""
    builtin = builtin_rubric()
    document = read_optional(root, "rubric", Changes)
    changes = document.record
    _check_names(document, builtin)
    for suspects, message in broken_promises(apply_changes(builtin, changes or Changes())):
        document.error(next((at for at in suspects if at in document.places), ()), message)
    return document.record or Changes(), document.problems


def apply_changes(rubric: Rubric, changes: Changes) -> Rubric:
    if changes == Changes():
        return rubric
    fields: dict[str, Any] = {name: getattr(rubric, name) for name in Rubric.model_fields}
    fields["version"] = f"{rubric.version}+{changes.version or 'deck'}"
    for name in ("ladder", "hedged_percent", "price_bands"):
        if (value := getattr(changes, name)) is not None:
            fields[name] = value
    fields["signals"] = {
        signal: _changed_signal(definition, changes.signals.get(signal, SignalChanges()))
        for signal, definition in rubric.signals.items()
    }
    fields["classes"] = {
        name: words.model_copy(update={"patterns": _joined(words.patterns, changes.words.get(name, ()))})
        for name, words in rubric.classes.items()
    }
    fields["currencies"] = rubric.currencies | {
        code: rubric.currencies.get(code, Currency()).model_copy(update={"per_dollar": rate})
        for code, rate in changes.per_dollar.items()
    }
    return Rubric(**fields)


def _changed_signal(definition: SignalDefinition, changes: SignalChanges) -> SignalDefinition:
    patterns = {name: block for name, block in definition.patterns.items() if name not in changes.switch_off}
    update = {
        "weight": definition.weight if changes.weight is None else changes.weight,
        "patterns": patterns | ({DECK_RULE: _joined("", changes.patterns)} if changes.patterns else {}),
        "unless": definition.unless | ({DECK_REASON: _joined("", changes.unless)} if changes.unless else {}),
    }
    return definition.model_copy(update=update)


def _joined(block: str, more: tuple[str, ...]) -> str:
    return "\n".join([*block.splitlines(), *more])


def _check_names(document: Document[Changes], builtin: Rubric) -> None:
    def require(name: str, known: list[str], what: str, at: Location) -> None:
        if name and name not in known:
            document.error(at, f'there is no {what} "{name}"; {did_you_mean(name, known)}')

    for name in document.data.get("words") or ():
        require(name, list(OPEN_CLASSES), "word class", ("words", name))
    for signal, changes in (document.data.get("signals") or {}).items():
        for index, name in enumerate((changes or {}).get("switch_off", ())):
            rules = list(builtin.signals[signal].patterns)
            require(name, rules, f"{signal} rule", ("signals", signal, "switch_off", index))
