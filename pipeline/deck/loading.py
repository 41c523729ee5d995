"""The way from a deck's folder to its numbers: records, then findings, then scores."""

from dataclasses import replace
from pathlib import Path

from pipeline.core.problems import raise_on_errors
from pipeline.deck.cache import DeckCache
from pipeline.deck.checks.card_addresses import address_warnings
from pipeline.deck.editions.folder import read_editions
from pipeline.deck.editions.linking import with_editions
from pipeline.deck.lost_name_lists import unmasked_by_deletion
from pipeline.deck.scoring import Deck, ScoredDeck, score_deck
from pipeline.records.deck import read_records
from pipeline.records.snapshots import read_snapshots
from pipeline.rubric.model import Rubric
from pipeline.rubric.overrides import read_rubric


def load_deck(root: Path) -> Deck:
    """Raises DeckError with every problem if any is an error. Otherwise `problems` holds the warnings."""
    deck = DeckCache(root).deck(score_folder)
    raise_on_errors(deck.problems)
    return deck


def score_folder(root: Path) -> ScoredDeck:
    """Scores every Witch that can be. `problems` holds the errors too."""
    # Imported late, because a deck that comes from the cache does not need it.
    from pipeline.detect.detector import Detector

    records = read_records(root)
    rubric, problems = read_rubric(root)
    witches = [document.record for document in records.witches.values() if document.record]
    texts = (claim.text for witch in witches for claim in witch.claims if claim.status == "verified")
    snapshots = {
        name: text for witch in witches for name, text in read_snapshots(root, witch, problems).items()
    }
    deck = score_deck(root, records, rubric, Detector(rubric).read_all(texts), snapshots)
    deck = with_editions(deck, read_editions(root, problems, records.witches))
    problems += unmasked_by_deletion(deck)
    problems += address_warnings(deck.published)
    masked = set(map(deck.secrets.mask.problem, (*deck.problems, *problems)))
    return replace(deck, problems=tuple(sorted(masked)))


def load_rubric(root: Path) -> Rubric:
    """The deck's rubric alone, or the built-in one if the folder has no rubric.yaml."""
    rubric, problems = read_rubric(root)
    raise_on_errors(problems)
    return rubric
