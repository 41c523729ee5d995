"""Findings as span groups on a spaCy `Doc`, and back again.

What a span carries is kept in its group's `attrs`. Ordinary extensions would not do: they are stored by
position, so two signals on the same words would share one, and `DocBin` drops them unless asked.
"""

from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from typing import Any

from spacy.tokens import Doc, Span, SpanGroup

from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment, Held, assess
from pipeline.detect.findings import Findings, Match, Price, merge_spans
from pipeline.rubric.model import Rubric

SET_ASIDE_SUFFIX = "_set_aside"
_EXTENSIONS = ("rule", "hedge", "price", "implied_by", "reason")
_DETAILS = "witchpress_details"
_MATCHES = "witchpress_matches"

# A signal, the characters that show it, and the values of the extensions.
_Entry = tuple[Signal, tuple[int, int], dict[str, Any]]


def set_spans(doc: Doc, key: str, findings: Findings, rubric: Rubric) -> None:
    assessment = assess(findings, rubric)
    counted = (entry for held in assessment.held.values() for entry in _counted(held, assessment))
    set_aside = (
        (aside.signal, span, {"rule": match.rule, "reason": aside.reason})
        for aside in assessment.set_aside
        for match in aside.matches
        for span in merge_spans(match.spans)
    )
    doc.spans[key] = _group(doc, key, counted, {_MATCHES: list(map(_packed, findings))})
    doc.spans[key + SET_ASIDE_SUFFIX] = _group(doc, key + SET_ASIDE_SUFFIX, set_aside, {})


def findings_in(group: SpanGroup) -> Findings:
    """The matches behind a group, exact to the character, for an editor's annotations to be applied to."""
    return tuple(map(_unpacked, group.attrs[_MATCHES]))


def _counted(held: Held, assessment: Assessment) -> Iterable[_Entry]:
    price = _plain_price(assessment.price, float) if held.signal == "price" else None
    for match in held.matches:
        details = {"rule": match.rule, "hedge": held.hedge, "price": price, "implied_by": held.implied_by}
        for span in merge_spans(match.spans):
            yield held.signal, span, details


def _group(doc: Doc, name: str, entries: Iterable[_Entry], attrs: dict[str, Any]) -> SpanGroup:
    spans, details = [], {}
    for signal, (start, end), values in sorted(entries, key=lambda entry: entry[1]):
        # The rules can part a token ("#curesgout"), and a span cannot.
        span = doc.char_span(start, end, signal, alignment_mode="expand", span_id=values["rule"])
        if span is not None and _key(span) not in details:
            spans.append(span)
            details[_key(span)] = values
    return SpanGroup(doc, name=name, spans=spans, attrs={_DETAILS: details, **attrs})


def _key(span: Span) -> str:
    return f"{span.label_} {span.id_} {span.start_char} {span.end_char}"


def _detail(name: str, span: Span) -> Any:
    for group in span.doc.spans.values():
        if details := group.attrs.get(_DETAILS, {}).get(_key(span)):
            return details.get(name)
    return None


def _plain_price(price: Price | None, number: type[float] | type[str]) -> dict[str, Any] | None:
    if price is None:
        return None
    return {"amount": None if price.amount is None else number(price.amount), "currency": price.currency}


def _packed(match: Match) -> dict[str, Any]:
    return {name: getattr(match, name) for name in Match.__slots__} | {
        "price": _plain_price(match.price, str)
    }


def _unpacked(packed: dict[str, Any]) -> Match:
    if price := packed["price"]:
        price = Price(price["amount"] and Decimal(price["amount"]), price["currency"])
    fields: dict[str, Any] = packed | {"spans": tuple(map(tuple, packed["spans"])), "price": price}
    return Match(**fields)


for _name in _EXTENSIONS:
    if not Span.has_extension(_name):  # Another library's extension of the same name is left alone.
        Span.set_extension(_name, getter=partial(_detail, _name))
