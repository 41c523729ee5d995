"""The text that `eval` prints."""

from collections.abc import Iterator, Sequence

from pipeline.core.signals import Signal
from pipeline.detect.evaluate.measures import (
    Counts,
    Outcome,
    count,
    macro_f1,
    pairs_right,
    prices_right,
    rows_right,
)
from pipeline.detect.findings import merge_spans


def mistakes(file: str, outcomes: Sequence[Outcome], signals: Sequence[Signal]) -> Iterator[str]:
    for signal in signals:
        for outcome in outcomes:
            text, held = outcome.row.text, outcome.assessment.held.get(signal)
            where = f"{file}:{outcome.line}:"
            if signal in outcome.row.signals and not held:
                reasons = [aside.reason for aside in outcome.assessment.set_aside if aside.signal == signal]
                reasons += ["suggested"] * (signal in outcome.suggested)
                yield f"{where} miss: {signal}: “{text}”" + (f" ({'; '.join(reasons)})" if reasons else "")
            elif held and signal not in outcome.row.signals:
                for start, end in reversed(merge_spans(held.spans)):
                    text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
                yield f"{where} false alarm: {signal}: “{text}”"
            elif signal == "price" and outcome.row.currency and not outcome.price_is_right:
                price = outcome.assessment.price
                yield f"{where} misread price: {price and price.amount} {price and price.currency}: “{text}”"


def summary(outcomes: Sequence[Outcome], signals: Sequence[Signal], with_suggested: bool) -> Iterator[str]:
    yield f"{'signal':<22}{'labelled':>9}{'precision':>11}{'recall':>8}{'F1':>7}"
    for signal in signals:
        yield _table_row(signal, count(outcomes, [signal]))
    yield _table_row("all counted", count(outcomes, signals))
    if with_suggested:
        yield _table_row("counted and suggested", count(outcomes, signals, "counted and suggested"))
        yield _table_row("likely", count(outcomes, signals, "likely"))
    yield ""
    yield f"macro-F1 {_figure(macro_f1(outcomes, signals))}"
    shares = {
        "rows with their labels found, or nothing if unlabelled": rows_right(outcomes, signals),
        "prices with amount and currency right": prices_right(outcomes),
        "minimal pairs with both halves right": pairs_right(outcomes),
    }
    for what, (right, total) in shares.items():
        if total:
            yield f"{what}: {right} of {total} ({right / total:.1%})"


def _table_row(name: str, counts: Counts) -> str:
    precision, recall, f1 = map(_figure, (counts.precision, counts.recall, counts.f1))
    return f"{name:<22}{counts.hits + counts.misses:>9}{precision:>11}{recall:>8}{f1:>7}"


def _figure(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.3f}"
