"""Things that do not stop a Witch being scored, but that the editor should know."""

from collections.abc import Iterator, Mapping

from pipeline.deck.checks.near_repeats import near_repeats
from pipeline.deck.checks.unused_annotations import unused_annotations
from pipeline.deck.privacy.contacts import contact_details
from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.names.published_text import published_passages
from pipeline.detect.findings import Findings
from pipeline.detect.pointed_words import spans_of
from pipeline.games.duel.powers import STAND_IN_NAME
from pipeline.records.conform import Location
from pipeline.records.witch import FICTION, STAND_IN_EPITHET, Witch
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence
from pipeline.score.ranking import in_dollars

Caution = tuple[Location, str]


def scoring_warnings(evidence: list[Evidence], rubric: Rubric) -> Iterator[Caution]:
    if not evidence:
        reason = "she has no verified claim, so she gets no card (no evidence is not a score of 0)"
        withdraw = 'give her "status: withdrawn" if her card is in print'
        yield ("claims",), f'{reason}; give a claim a source and "status: verified", or {withdraw}'
    invented = [item for item in evidence if item.citation.label == FICTION]
    if 0 < len(invented) < len(evidence):
        message = (
            "this claim is fiction but others are not, so her card is not marked fictional; use one kind"
        )
        yield ("claims", min(item.index for item in invented), "source"), message
    for item in evidence:
        yield from _about_price(item, rubric)
        yield from _about_annotations(item)
    paying = {(item.key, signal) for item in evidence for signal in item.assessment.held}
    for item in evidence:
        for position, signal in enumerate(item.claim.reject):
            if (item.key, signal) in paying and signal not in item.assessment.held:
                message = f"{signal} still counts, from another claim with the same words; remove that one"
                yield ("claims", item.index, "reject", position), message


def editing_warnings(
    witch: Witch, evidence: list[Evidence], findings: Mapping[str, Findings], rubric: Rubric, mask: Mask
) -> Iterator[Caution]:
    if evidence and witch.epithet == STAND_IN_EPITHET:
        yield ("epithet",), "her card would print this stand-in; write her epithet, and check her rating too"
    if witch.power and witch.power.name == STAND_IN_NAME:
        yield ("power", "name"), "her card would print this stand-in; give her power a name"
    yield from near_repeats(evidence)
    for item in evidence:
        yield from unused_annotations(item, findings[item.claim.text], rubric)
        quotation = mask.quotation(item.claim.text) if mask.settings.publish_quotations else ""
        for key, text in (("text", quotation), ("note", mask.text(item.claim.note or ""))):
            yield from _about_contacts(("claims", item.index, key), text, mask.settings.publish_sources)
    for at, text, is_quotation in published_passages(witch, with_quotations=False):
        if at[0] in ("corrections", "reply") or at[-1] == "retraction":
            shown = mask.quotation(text) if is_quotation else mask.text(text)
            # A correction may well cite a web page.
            yield from _about_contacts(at, shown, mask.settings.publish_sources or not is_quotation)


def _about_contacts(at: Location, text: str, addresses_are_published: bool) -> Iterator[Caution]:
    for kind, words in contact_details(text, addresses_are_published) if text else ():
        fix = 'list it under "redact", or cut it and write … instead'
        yield at, f"“{words}” looks like {kind}, which would be published; {fix}"


def _about_price(item: Evidence, rubric: Rubric) -> Iterator[Caution]:
    price = item.assessment.price
    if price is None or in_dollars(price, rubric) is not None:
        return
    if price.amount is not None and price.currency:
        what = f"the rubric has no rate for {price.currency}"
        fix = f'add "per_dollar: {{{price.currency}: …}}" to rubric.yaml'
    else:
        what = f"the price's {'amount' if price.amount is None else 'currency'} is not known"
        amount = "…" if price.amount is None else f"{price.amount:f}"
        fix = f'add "price: {{amount: {amount}, currency: {price.currency or "…"}}}" to the claim'
    at = ("claims", item.index, "price" if item.claim.price else "text")
    yield at, f"{what}, so it pays the lowest band; {fix}"


def _about_annotations(item: Evidence) -> Iterator[Caution]:
    held = item.assessment.held
    for position, signal in enumerate(item.claim.reject):
        if signal in held:
            cause = held[signal].implied_by
            message = f"{signal} still counts, because {cause} implies it; reject {cause} too, or remove this"
            yield ("claims", item.index, "reject", position), message
    for position, signal in enumerate(item.claim.signals):
        if signal not in held:
            reason = [aside.reason for aside in item.assessment.set_aside if aside.signal == signal][-1]
            message = (
                f"{signal} is not counted ({reason}); change the claim's other annotations, or remove this"
            )
            yield ("claims", item.index, "signals", position), message
    for signal, words in item.claim.words.items():
        if signal not in item.claim.signals:
            message = f'{signal} is not under "signals", so these words do nothing; add it, or remove them'
            yield ("claims", item.index, "words", signal), message
        elif not spans_of(words, item.claim.text):
            message = "these words are not in the claim, so none is highlighted; copy them from its text"
            yield ("claims", item.index, "words", signal), message
