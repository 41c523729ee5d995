"""A whole deck, scored: what every output is made from."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.core.problems import Problem
from pipeline.deck.checks.fairness import doubles, misplaced_retractions, unbacked_charges
from pipeline.deck.checks.warnings import editing_warnings, scoring_warnings
from pipeline.deck.corrections import with_corrections, withdrawal_of
from pipeline.deck.former_ids import reused_ids
from pipeline.deck.privacy.listed_names import unmaskable, unmatched
from pipeline.deck.privacy.names.rulings import unruled_problems
from pipeline.deck.privacy.redaction import redacted, redacted_card
from pipeline.deck.privacy.secrets import Secrets
from pipeline.deck.published import PLACED_KEYS, PublishedDeck
from pipeline.detect.findings import Findings
from pipeline.games.duel.cards import CardSet
from pipeline.records.deck import Records
from pipeline.records.document import Document
from pipeline.records.references import deck_path
from pipeline.records.witch import Claim, Witch
from pipeline.rubric.model import Rubric
from pipeline.score.card import card_of, ledger_of, stamp_of
from pipeline.score.edition import FrozenRubric
from pipeline.score.evidence import gather
from pipeline.score.ledger import Ledger
from pipeline.score.verification import Snapshots, mismatches


@dataclass(frozen=True)
class Deck:
    """What making any output needs."""

    published: PublishedDeck
    secrets: Secrets
    problems: tuple[Problem, ...]
    is_guarded: bool  # Whether anything in it is masked, held back or retracted.


@dataclass(frozen=True)
class ScoredDeck(Deck):
    """A deck, with the records and held-back ledgers that only an editor may see."""

    documents: dict[str, Document[Witch]]
    held_back: dict[str, Ledger]  # Of draft Witches.

    def claims_of(self, witch_id: str) -> tuple[Claim, ...]:
        document = self.documents.get(witch_id)
        return document.record.claims if document and document.record else ()


def score_deck(
    root: Path,
    records: Records,
    rubric: Rubric,
    findings: Mapping[str, Findings],
    snapshots: Snapshots,
    only: str | None = None,
) -> ScoredDeck:
    """Witches whose files have errors are left out, so that the others' warnings come in the same run.

    With `only`, an id, the other Witches lend their lists of names but are not scored.
    """
    problems = [*records.problems, *doubles(records.witches), *reused_ids(records.witches)]
    settings, secrets = records.settings, Secrets(root, records)
    mask = secrets.mask
    # Snapshots that only one machine has must leave no mark, or its cards/ would be stale on every other.
    cited = snapshots if settings.commit_snapshots else {}
    problems += unmatched(records, cited, mask)
    cards, ledgers, held_back, withdrawn = [], {}, {}, {}
    art: dict[str, str] = {}
    for witch_id, document in records.witches.items():
        if (witch := document.record) is None or only not in (None, witch_id):
            continue
        problems += (
            *unmaskable(witch_id, document, witch, mask),
            *unruled_problems(witch_id, document, witch, mask),
        )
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
        ledger = redacted(ledger_of(witch_id, witch, evidence, rubric, cited), mask, witch.claims)
        ledger = with_corrections(ledger, witch, mask)
        if witch.status == "draft":
            held_back[witch_id] = ledger
        else:
            problems += unbacked_charges(document, evidence, settings.discourages_care_needs)
            ledgers[witch_id] = ledger
            art |= {witch_id: deck_path(Path(), witch.art).as_posix()} if witch.art else {}
            cards.append(redacted_card(card_of(witch, ledger), mask))
    published = PublishedDeck(
        root=root,
        settings=settings,
        weights=FrozenRubric.of(rubric),
        card_set=CardSet(title=settings.title, rubric=stamp_of(rubric), cards=tuple(cards)),
        ledgers=ledgers,
        withdrawn=withdrawn,
        art=art,
        former_ids=_former_ids(records, secrets),
        places={
            key: {at: records.witches[key].place(*at.split(".")) for at in PLACED_KEYS} for key in ledgers
        },
    )
    problems += secrets.names_in(_unmasked_words(published))
    guarded = any(_is_guarded(each.record) for each in records.witches.values() if each.record)
    return ScoredDeck(published, secrets, tuple(sorted(problems)), guarded, records.witches, held_back)


def _former_ids(records: Records, secrets: Secrets) -> dict[str, tuple[str, ...]]:
    """The former ids to publish. One that holds a listed name is left out, though its address then fails."""
    listed = {key: each.record.former_ids for key, each in records.witches.items() if each.record}
    return {
        key: shown
        for key, olds in listed.items()
        if (shown := tuple(old for old in olds if old != key and secrets.mask.text(old) == old))
    }


def _unmasked_words(deck: PublishedDeck) -> dict[str, str]:
    typed = deck.settings.model_dump(include={"title", "contact", "arithmetic_url"}, exclude_defaults=True)
    sets = sorted({name for card in deck.card_set.cards for name in card.sets})
    return {f'the deck\'s "{key}"': text for key, text in typed.items()} | {
        "a set's name": " ---- ".join(sets)
    }


def _is_guarded(witch: Witch) -> bool:
    return bool(witch.redact or witch.status != "published" or any(each.retraction for each in witch.claims))
