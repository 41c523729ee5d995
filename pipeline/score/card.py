"""One Witch's ledger and card."""

from pipeline.core.attributes import COUNTED, Attribute, Counted
from pipeline.games.duel.cards import Attributes, Card, RubricStamp
from pipeline.records.witch import FICTION, Witch
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence
from pipeline.score.fingerprints import fingerprints_of
from pipeline.score.ledger import Ledger, Line, RatingLine, Tally
from pipeline.score.lines import attribute_lines
from pipeline.score.remarks import remarks_on, repeated_prices
from pipeline.score.verification import Snapshots

# Where a card's highest attributes are level, the first of these is its Affinity.
AFFINITY_ORDER: tuple[Counted, ...] = ("danger", "delusion", "greed", "pressure")


def ledger_of(
    witch_id: str, witch: Witch, evidence: list[Evidence], rubric: Rubric, snapshots: Snapshots | None = None
) -> Ledger:
    lines: dict[Attribute, tuple[Line, ...]] = {
        "witchcraft": (RatingLine(points=int(witch.rating * 10), rating=float(witch.rating)),)
    }
    for attribute in COUNTED:
        lines[attribute] = attribute_lines(attribute, evidence, rubric)
    totals = {attribute: sum(line.points for line in lines[attribute]) for attribute in lines}
    remarks = [remark for item in evidence for remark in remarks_on(item)] + repeated_prices(evidence, rubric)
    return Ledger(
        id=witch_id,
        name=witch.name,
        epithet=witch.epithet,
        fictional=all(item.citation.label == FICTION for item in evidence),
        rubric=stamp_of(rubric),
        affinity=witch.affinity or max(AFFINITY_ORDER, key=lambda attribute: totals[attribute]),
        affinity_by="editor" if witch.affinity else "rule",
        attributes=Attributes.model_validate(totals),
        ledger=lines,
        remarks=tuple(dict.fromkeys(remarks)),
        claims=_tally(witch, evidence, snapshots or {}),
        fingerprints=fingerprints_of(item.claim for item in evidence),
    )


def card_of(witch: Witch, ledger: Ledger) -> Card:
    return Card(
        id=ledger.id,
        name=ledger.name,
        epithet=ledger.epithet,
        affinity=ledger.affinity,
        attributes=ledger.attributes,
        power=witch.power,
        fictional=ledger.fictional,
        sets=tuple(sorted(set(witch.sets))),
    )


def stamp_of(rubric: Rubric) -> RubricStamp:
    return RubricStamp(version=rubric.version, digest=rubric.digest)


def _tally(witch: Witch, evidence: list[Evidence], snapshots: Snapshots) -> Tally:
    distinct = {item.key for item in evidence}
    counted = {item.key for item in evidence if item.assessment.held}
    statuses = [claim.status for claim in witch.claims]
    pages = {snapshots.get(source.snapshot or "", "") for source in witch.sources.values()}
    return Tally(
        counted=len(counted),
        no_signal=len(distinct - counted),
        repeated=len(evidence) - len(distinct),
        draft=statuses.count("draft"),
        retracted=statuses.count("retracted"),
        dismissed=statuses.count("dismissed"),
        saved_words=sum(any(map(str.isalnum, word)) for page in pages for word in page.split()),
    )
