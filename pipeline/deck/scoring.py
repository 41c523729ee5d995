"""A whole deck, scored: what every output is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.problems import Problem
from pipeline.deck.checks.fairness import doubles, misplaced_retractions, unbacked_charges
from pipeline.deck.checks.warnings import editing_warnings, scoring_warnings
from pipeline.deck.corrections import with_corrections, withdrawal_of
from pipeline.deck.editions.edition import Edition
from pipeline.deck.privacy.leaks import refuse_leaks
from pipeline.deck.privacy.listed_names import mask_of, unmaskable
from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.redaction import redacted, redacted_card
from pipeline.detect.findings import Findings
from pipeline.games.duel.cards import CardSet
from pipeline.records.deck import Records
from pipeline.records.document import Document
from pipeline.records.settings import Settings
from pipeline.records.witch import Claim, Witch
from pipeline.rubric.model import Rubric
from pipeline.score.card import card_of, ledger_of, stamp_of
from pipeline.score.evidence import gather
from pipeline.score.ledger import Ledger, Withdrawal
from pipeline.score.verification import Snapshots, mismatches


@dataclass(frozen=True)
class ScoredDeck:
    root: Path
    settings: Settings
    rubric: Rubric
    card_set: CardSet
    ledgers: dict[str, Ledger]  # By id, in the cards' order.
    documents: dict[str, Document[Witch]]  # For her art, and for the place of a problem. Holds private notes.
    problems: tuple[Problem, ...]
    mask: Mask  # The cards and ledgers have been through it already.
    held_back: dict[str, Ledger]  # Of draft Witches, for their editor alone.
    withdrawn: dict[str, Withdrawal]
    editions: tuple[Edition, ...] = ()  # Oldest first.

    @property
    def fictional_notice(self) -> str | None:
        """The sentence that every output carries if any Witch is invented."""
        return self.card_set.fictional_notice

    def refuse_leaks(self, files: Mapping[str, bytes]) -> None:
        """Every output passes through here before it is written. Raises DeckError."""
        refuse_leaks(self.settings, self.documents.values(), files)

    def edition(self, name: str) -> Edition | None:
        return next((each for each in self.editions if each.name.casefold() == name.casefold()), None)

    def claims_of(self, witch_id: str) -> tuple[Claim, ...]:
        document = self.documents.get(witch_id)
        return document.record.claims if document and document.record else ()


def score_deck(
    root: Path, records: Records, rubric: Rubric, findings: Mapping[str, Findings], snapshots: Snapshots
) -> ScoredDeck:
    """Witches whose files have errors are left out, so that the others' warnings come in the same run."""
    problems = [*records.problems, *doubles(records.witches)]
    settings, mask = records.settings, mask_of(root, records)
    # Snapshots that only one machine has must leave no mark, or its cards/ would be stale on every other.
    cited = snapshots if settings.commit_snapshots else {}
    cards, ledgers, held_back, withdrawn = [], {}, {}, {}
    for witch_id, document in records.witches.items():
        if (witch := document.record) is None:
            continue
        problems += unmaskable(witch_id, document, witch, mask)
        if witch.status == "withdrawn":
            withdrawn[witch_id] = withdrawal_of(witch_id, witch, mask)
            continue
        evidence = gather(witch, findings, rubric, settings.publish_sources, cited)
        problems += (*mismatches(document, witch, snapshots), *misplaced_retractions(document, witch))
        if witch.status == "draft" and not evidence:
            continue
        cautions = (
            *scoring_warnings(evidence, rubric),
            *editing_warnings(witch, evidence, findings, rubric, mask),
        )
        problems += (Problem(document.place(*at), why, "warning") for at, why in cautions)
        if not evidence:
            continue
        ledger = redacted(ledger_of(witch_id, witch, evidence, rubric), mask, witch.claims)
        ledger = with_corrections(ledger, witch, mask)
        if witch.status == "draft":
            held_back[witch_id] = ledger
        else:
            problems += unbacked_charges(document, evidence, settings.discourages_care_needs)
            ledgers[witch_id] = ledger
            cards.append(redacted_card(card_of(witch, ledger), mask))
    return ScoredDeck(
        root=root,
        settings=settings,
        rubric=rubric,
        card_set=CardSet(title=settings.title, rubric=stamp_of(rubric), cards=tuple(cards)),
        ledgers=ledgers,
        documents=records.witches,
        problems=tuple(sorted(problems)),
        mask=mask,
        held_back=held_back,
        withdrawn=withdrawn,
    )
