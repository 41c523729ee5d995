"""Checking and building a deck."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pipeline.core.problems import DeckError, Place, Problem, raise_on_errors
from pipeline.deck.cache import DeckCache
from pipeline.deck.loading import score_folder
from pipeline.deck.scoring import Deck
from pipeline.jobs.old_outputs import EarlierOutputs, outdated_outputs
from pipeline.jobs.site_links import linked_gallery
from pipeline.render.cards_folder import stale_files
from pipeline.render.manifest import Manifest
from pipeline.render.output import Output
from pipeline.render.stamps import deck_stamp
from pipeline.render.writer import Destination, deliver


class StaleError(DeckError):
    """`cards/` is not what a build would write."""


def check_deck(root: Path) -> Deck:
    """Everything that a build does short of writing, so a deck that passes will build."""
    return _build(root, "dry run")[0]


def build_deck(root: Path) -> Deck:
    others = Manifest(root).stale_in_site(frozenset())  # All that other commands have put in the site.
    deck, _ = _build(root, "deck")
    message = "this was made from an earlier state of the deck, so it was removed; make it again"
    removed = (Problem(Place(name), message, "warning") for name in others if not (root / name).exists())
    return replace(deck, problems=(*deck.problems, *removed, *outdated_outputs(deck)))


def check_built(root: Path) -> Deck:
    """Raises StaleError naming each file of `cards/` that a build would change."""
    deck, cards = _build(root, "dry run")
    reasons = {"missing": "is missing", "changed": "is stale", "left over": "belongs to no Witch"}
    stale = [
        Problem(Place(name), f'this file {reasons[how]}; run "witchpress build" and commit cards/')
        for name, how in (stale_files(root, cards.files) if cards else {}).items()
    ]
    if stale:
        raise StaleError([*deck.problems, *stale])
    return deck


def _build(root: Path, to: Destination) -> tuple[Deck, Output | None]:
    """The deck with its warnings, and the files of `cards/` unless they are known to be in place."""
    cache = DeckCache(root)
    deck = cache.deck(score_folder)
    if cache.is_built():
        return deck, None
    problems = list(deck.problems)
    outputs = _render(deck, problems)
    has_errors = any(problem.severity == "error" for problem in problems)
    with _collecting(deck, problems):
        deliver(root, deck.secrets, outputs, "dry run" if has_errors else to)
    warnings = raise_on_errors(problems)
    if to == "deck" and warnings == deck.problems:  # A warning from a renderer must show the next time too.
        cache.remember_build()
    return replace(deck, problems=warnings), outputs[-1]


def _render(deck: Deck, problems: list[Problem]) -> list[Output]:
    """Each step runs on the Witches that could be scored, so that every problem comes in one run."""
    from pipeline.render.card_data import card_files
    from pipeline.render.site.faces import face_svgs
    from pipeline.render.site.pages import site_files

    outputs, earlier = [], EarlierOutputs(deck.published)
    faces: dict[str, bytes] = {}
    with _collecting(deck, problems):
        faces, warnings = face_svgs(deck.published)
        problems += map(deck.secrets.mask.problem, warnings)
    with _collecting(deck, problems):
        site = site_files(deck.published, faces)
        outputs.append(
            replace(site, stamp=deck_stamp(deck.published), retires=tuple(earlier.stale_in_site()))
        )
    with _collecting(deck, problems):
        outputs.append(linked_gallery(deck.published, earlier))
    with _collecting(deck, problems):
        outputs.append(card_files(deck.published))  # Last, so that a build which fails has not changed them.
    return outputs


@contextmanager
def _collecting(deck: Deck, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        problems += map(deck.secrets.mask.problem, error.problems)
