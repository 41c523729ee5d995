"""A ledger and a card as they may be published. Scoring has seen the true words; no output does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar
from urllib.parse import unquote

from pipeline.deck.privacy.mask import Mask, covered, moved
from pipeline.detect.findings import merge_spans
from pipeline.games.duel.cards import Card
from pipeline.records.witch import Claim
from pipeline.score.fingerprints import fingerprint, fingerprints_of
from pipeline.score.ledger import Citation, ClaimLine, Ledger, Quoted, Remark

_Quoted = TypeVar("_Quoted", bound=Quoted)
_UNQUOTED = "[claim not quoted]"


def redacted(ledger: Ledger, mask: Mask, claims: Sequence[Claim]) -> Ledger:
    """A newly counted ledger, masked. `claims` are all those in the Witch's file."""
    verified = {n: claim for n, claim in enumerate(claims) if claim.status == "verified"}
    shown = {claim.text: as_published(claim.text, n, mask) for n, claim in reversed(verified.items())}
    if not mask.names and all(true == public for true, public in shown.items()):
        return ledger
    # Hashes of the published words only: one of the true words would let a guessed name be tested.
    public = (claim.model_copy(update={"text": shown[claim.text]}) for claim in verified.values())
    return _masked(ledger, mask, shown, fingerprints_of(public))


def redacted_earlier(
    cards: Iterable[Card],
    ledgers: Mapping[str, Ledger],
    mask: Mask,
    claims_of: Callable[[str], Sequence[Claim]],
) -> tuple[tuple[Card, ...], dict[str, Ledger]]:
    """Applies today's masks to an edition or a revision, which may show a name listed since."""
    ids = {witch_id: mask.text(witch_id) for witch_id in ledgers}
    return tuple(redacted_card(card, mask).model_copy(update={"id": ids[card.id]}) for card in cards), {
        ids[each]: _again(ledger, mask, claims_of(each)).model_copy(update={"id": ids[each]})
        for each, ledger in ledgers.items()
    }


def _again(ledger: Ledger, mask: Mask, claims: Sequence[Claim]) -> Ledger:
    """Masks an earlier ledger again. Today's claims are used to tell which claim each fingerprint is of."""
    today = {fingerprint(mask.quotation(c.text)): as_published(c.text, n, mask) for n, c in enumerate(claims)}
    shown = {}
    for text in (*(quoted.claim for quoted in _quotations(ledger)), *(claim.text for claim in claims)):
        shown[text] = text if ledger.quotations_withheld else mask.quotation(text)
        if not (mask.settings.publish_quotations or ledger.quotations_withheld):
            shown[text] = today.get(fingerprint(shown[text]), _UNQUOTED)
    renamed = {fingerprint(old): fingerprint(new) for old, new in shown.items()}
    masked = _masked(ledger, mask, shown, {renamed.get(k, k): v for k, v in ledger.fingerprints.items()})
    return _with_only_notes(masked, {mask.text(c.note) for c in claims if c.note}) if claims else masked


def _with_only_notes(ledger: Ledger, standing: set[str]) -> Ledger:
    """A note that the editor has since taken out of the file is not published again."""

    def kept(quoted: _Quoted) -> _Quoted:
        return quoted.model_copy(update={"note": None}) if quoted.note not in standing else quoted

    lines = {
        attribute: tuple(kept(line) if isinstance(line, ClaimLine) else line for line in own)
        for attribute, own in ledger.ledger.items()
    }
    return ledger.model_copy(update={"ledger": lines, "remarks": tuple(map(kept, ledger.remarks))})


def redacted_card(card: Card, mask: Mask) -> Card:
    if not mask.names:
        return card
    power = card.power and card.power.model_copy(update={"name": mask.text(card.power.name)})
    words = {"name": mask.text(card.name), "epithet": mask.text(card.epithet)}
    return card.model_copy(update={**words, "power": power})


def as_published(text: str, index: int, mask: Mask) -> str:
    return mask.quotation(text) if mask.settings.publish_quotations else f"[claim {index + 1}, not quoted]"


def texts_in(ledger: Ledger) -> set[str]:
    """Every text in the ledger that a seller or an editor wrote."""
    quoted = (text for each in _quotations(ledger) for text in (each.claim, each.note, each.source.label))
    amended = (each.text for each in (*ledger.corrections, ledger.reply) if each)
    return set(filter(None, (ledger.name, ledger.epithet, *quoted, *amended, *ledger.retractions)))


def _quotations(ledger: Ledger) -> Iterable[Quoted]:
    lines = (line for lines in ledger.ledger.values() for line in lines if isinstance(line, ClaimLine))
    return (*lines, *ledger.remarks)


def _masked(ledger: Ledger, mask: Mask, shown: dict[str, str], fingerprints: dict[str, str]) -> Ledger:
    lines = {
        attribute: tuple(_quoted(line, mask, shown) if isinstance(line, ClaimLine) else line for line in own)
        for attribute, own in ledger.ledger.items()
    }
    return ledger.model_copy(
        update={
            "name": mask.text(ledger.name),
            "epithet": mask.text(ledger.epithet),
            "ledger": lines,
            "remarks": tuple(_quoted(remark, mask, shown) for remark in ledger.remarks),
            "fingerprints": fingerprints,
            "quotations_withheld": ledger.quotations_withheld or not mask.settings.publish_quotations,
        }
    )


def _quoted(quoted: _Quoted, mask: Mask, shown: dict[str, str]) -> _Quoted:
    publishes = mask.settings.publish_quotations
    text, spans = shown[quoted.claim], quoted.spans if publishes else ()
    if publishes and text != quoted.claim:
        covers = mask.covers(quoted.claim, is_quotation=True)
        text, spans = covered(quoted.claim, covers), merge_spans(moved(span, covers) for span in spans)
    update = {
        "claim": text,
        "spans": spans,
        "matched": tuple(text[start:end] for start, end in spans),
        "note": quoted.note and mask.text(quoted.note),
        "source": _citation(quoted.source, mask),
    }
    if isinstance(quoted, Remark) and quoted.reason:
        update["reason"] = mask.text(quoted.reason if publishes else quoted.reason.partition(" (“")[0])
    return quoted.model_copy(update=update)


def _citation(source: Citation, mask: Mask) -> Citation:
    """An address that holds a name is left out, since with a mask in it it would lead nowhere."""
    url = source.url if mask.settings.publish_sources else None
    is_telling = url and any(mask.names.find(unquote(url)))
    return source.model_copy(update={"label": mask.text(source.label), "url": None if is_telling else url})
