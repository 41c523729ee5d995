"""What `scan` shows about one text."""

from collections.abc import Iterator
from pathlib import Path

from pipeline.core.problems import printable
from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment, Held
from pipeline.detect.findings import Match, Span, merge_spans
from pipeline.detect.reading import Reading
from pipeline.rubric.sources import place_of
from pipeline.score.lines import plain_number


def scan_json(assessment: Assessment, reading: Reading | None) -> dict[str, object]:
    price = assessment.price
    row: dict[str, object] = {
        "signals": list(assessment.held),
        "price": price and {"amount": plain_number(price.amount), "currency": price.currency},
    }
    return row | {key: list(getattr(reading, key)) for key in ("suggested", "likely", "doubted") if reading}


def scan_text(text: str, assessment: Assessment, reading: Reading | None, root: Path) -> str:
    return "\n".join(map(printable, _lines(text, assessment, reading, root)))


def _lines(text: str, assessment: Assessment, reading: Reading | None, root: Path) -> Iterator[str]:
    for signal, held in assessment.held.items():
        yield f"{signal:<18} {_words(text, held.spans)}  ({', '.join(_notes(held, assessment))})"
        yield from _places(() if held.implied_by else held.matches, root)
    if not assessment.held:
        yield "No signal counts."
    for aside in assessment.set_aside:
        yield f"{'not counted':<18} {aside.signal} {_words(text, aside.spans)}: {aside.reason}"
        yield from _places(aside.matches, root)
    if reading:
        for signal in reading.doubted:
            yield f"{'doubted':<18} {signal}  ({_chance(reading, signal)})"
        for signal in reading.suggested:
            words = _words(text, reading.spans[signal])
            yield f"{'suggested':<18} {signal} {words}  ({_chance(reading, signal)})"


def _places(matches: tuple[Match, ...], root: Path) -> Iterator[str]:
    places = (place_of(root, match.signal, match.rule, match.pattern) for match in matches)
    return (f"{'':<18} pattern at {place.file}:{place.line}" for place in dict.fromkeys(places))


def _chance(reading: Reading, signal: Signal) -> str:
    return f"{min(max(reading.probability[signal], 0.01), 0.99):.0%} likely"


def _notes(held: Held, assessment: Assessment) -> Iterator[str]:
    if held.signal == "price" and (price := assessment.price):
        amount = "unknown amount" if price.amount is None else f"{price.amount:f}"
        yield f"{amount} {price.currency or 'in an unknown currency'}"
    if held.hedged:
        yield "hedged"
    yield f"implied by {held.implied_by}" if held.implied_by else f"rule: {held.rule}"


def _words(text: str, spans: tuple[Span, ...]) -> str:
    return ", ".join(f"“{text[start:end]}”" for start, end in merge_spans(spans))
