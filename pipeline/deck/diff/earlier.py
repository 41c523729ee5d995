"""Finds the two sides of a comparison."""

from pathlib import Path

from pipeline.core.git import RevisionError, deck_at
from pipeline.deck.built import Cards, read_built
from pipeline.deck.diff.comparison import Comparison
from pipeline.deck.diff.witches import compare
from pipeline.deck.loading import score_folder
from pipeline.deck.privacy.listed_names import mask_of
from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.redaction import redacted_earlier
from pipeline.deck.published import PublishedDeck
from pipeline.deck.scoring import ScoredDeck
from pipeline.games.duel.cards import CardSet, RubricStamp
from pipeline.records.deck import read_records
from pipeline.rubric.overrides import read_rubric
from pipeline.score.card import stamp_of


def changes_since(deck: ScoredDeck, reference: str) -> Comparison:
    """Compares with the edition of that name, or else the deck in that folder, or else a git revision."""
    if edition := deck.published.edition(reference):
        stamp = stamp_of(edition.rubric.for_reading())
        return _compared(Cards(CardSet(rubric=stamp, cards=edition.cards), edition.ledgers), deck)
    folder = Path(reference)
    if (folder / "claims").is_dir():
        return _compared(_earlier(folder, reference, deck), deck)
    with deck_at(deck.published.root, reference) as folder:
        return _compared(_earlier(folder, reference, deck), deck)


def unbuilt_changes(deck: ScoredDeck) -> Comparison | None:
    """What a build would change in `cards/`. None if that cannot be read."""
    built = read_built(deck.published.root)
    return _compared(built, deck) if built else None


def _compared(earlier: Cards | None, deck: ScoredDeck) -> Comparison:
    """Compares after applying today's masks, since the earlier side may show a name listed since."""
    now = Cards(deck.published.card_set, deck.published.ledgers)
    return compare(earlier and _masked(earlier, deck.secrets.mask, deck), now, deck.published.former_ids)


def _masked(earlier: Cards, mask: Mask, deck: ScoredDeck) -> Cards:
    cards, ledgers = redacted_earlier(earlier.card_set.cards, earlier.ledgers, mask, deck.claims_of)
    return Cards(earlier.card_set.model_copy(update={"cards": cards}), ledgers)


def _earlier(root: Path, reference: str, now: ScoredDeck) -> Cards | None:
    """The earlier deck's cards, scored afresh from its claims, since its `cards/` may be stale.

    If another version of the rubric built that `cards/`, it is used instead: nothing else has those numbers.
    """
    if not (root / "claims").is_dir():
        return None
    built = read_built(root)
    if built and is_by_another_version(built.card_set.rubric, stamp_of(read_rubric(root)[0])):
        return _as_it_listed(built, root, now)
    try:
        deck = deck_as_it_was(root, reference, now.secrets.mask)
    except RevisionError:
        if built:
            return _as_it_listed(built, root, now)
        raise
    return Cards(deck.card_set, deck.ledgers)


def deck_as_it_was(root: Path, reference: str, mask: Mask) -> PublishedDeck:
    deck = score_folder(root)
    if error := next((problem for problem in deck.problems if problem.severity == "error"), None):
        raise RevisionError(f"the deck has errors at {reference} ({mask.problem(error)}); choose another")
    return deck.published


def is_by_another_version(built: RubricStamp, today: RubricStamp) -> bool:
    """Whether another version of the built-in rubric made the cards.

    A deck's own changes follow a "+" in the version. If only those differ, `cards/` is just stale.
    """
    (built_base, built_own, _), (base, own, _) = built.version.partition("+"), today.version.partition("+")
    return built.digest != today.digest and (built_base != base or not (built_own or own))


def _as_it_listed(built: Cards, root: Path, now: ScoredDeck) -> Cards:
    """Masks the earlier cards with that revision's own lists of names.

    Its `cards/` may be older than those lists, and today's deck lacks the list of any file deleted since.
    """
    return _masked(built, mask_of(root, read_records(root)), now)
