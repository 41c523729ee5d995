"""Checking and building a deck."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pipeline.core.files import is_inside, write_atomically
from pipeline.core.problems import DeckError, Place, Problem, raise_on_errors
from pipeline.deck.cache import inputs_of, load_as_built, remember_build
from pipeline.deck.diff.earlier import changes_since
from pipeline.deck.editions.edition import EDITION_NAME, Edition
from pipeline.deck.editions.folder import FOLDER, edition_bytes, file_of
from pipeline.deck.editions.numbering import next_edition
from pipeline.deck.loading import score_folder
from pipeline.deck.scoring import ScoredDeck
from pipeline.render.card_data import card_files
from pipeline.render.cards_folder import stale_files, update_cards
from pipeline.render.folder_swap import recover
from pipeline.render.old_outputs import outdated_outputs
from pipeline.render.print.errata import print_errata
from pipeline.render.print.errata_entries import as_errata
from pipeline.render.print.options import Made, chosen_cards
from pipeline.render.site.pages import site_files, write_site


class StaleError(DeckError):
    def __init__(self, problems: list[Problem], deck: ScoredDeck) -> None:
        super().__init__(problems)
        self.deck = deck


def check_deck(root: Path) -> ScoredDeck:
    """Everything that a build does short of writing, so a deck that passes will build."""
    return _render(root)[0]


def build_deck(root: Path) -> ScoredDeck:
    from filelock import FileLock

    inputs = inputs_of(root)
    deck, cards, site = _render(root)
    (root / "out").mkdir(exist_ok=True)
    with FileLock(root / "out" / ".build.lock"):
        recover(root / "cards")
        write_site(root / "out" / "site", site)
        update_cards(root / "cards", cards)  # Last, so that a build which fails has not changed them.
        remember_build(deck, inputs)
    return replace(deck, problems=(*deck.problems, *outdated_outputs(deck)))


def already_built(root: Path) -> ScoredDeck | None:
    """The deck, without its ledgers, if a build would find no problem and change nothing."""
    deck = load_as_built(root)
    return None if deck is None or any(outdated_outputs(deck)) else deck


def check_built(root: Path) -> ScoredDeck:
    """Raises StaleError naming each file of `cards/` that a build would change."""
    deck, cards, _ = _render(root)
    reasons = {"missing": "is missing", "changed": "is stale", "left over": "belongs to no Witch"}
    stale = [
        Problem(Place(f"cards/{name}"), f'this file {reasons[how]}; run "witchpress build" and commit cards/')
        for name, how in stale_files(root / "cards", cards).items()
    ]
    if stale:
        raise StaleError([*deck.problems, *stale], deck)
    return deck


def _render(root: Path) -> tuple[ScoredDeck, dict[str, bytes], dict[str, bytes]]:
    from pipeline.render.print.design import own_wording
    from pipeline.render.site.faces import face_svgs

    # Each step runs on the Witches that could be scored, so that every problem comes in one run.
    deck = score_folder(root)
    problems = list(deck.problems)
    cards: dict[str, bytes] = {}
    faces: dict[str, bytes] = {}
    site: dict[str, bytes] = {}
    with _collecting(deck, problems):
        _check_output_folders(root)
    with _collecting(deck, problems):
        cards = card_files(deck)
    with _collecting(deck, problems):
        faces, warnings = face_svgs(deck)
        problems += warnings
    with _collecting(deck, problems):
        site = site_files(deck, faces)
        deck.refuse_leaks(_within("cards", cards) | _within("out/site", site) | own_wording(deck.root))
    return replace(deck, problems=raise_on_errors(problems)), cards, site


@contextmanager
def _collecting(deck: ScoredDeck, problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except DeckError as error:
        problems += map(deck.mask.problem, error.problems)


def _within(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _check_output_folders(root: Path) -> None:
    for name in ("cards", "cards/arithmetic", "out", "out/site", "out/site/faces"):
        path = root / name
        is_linked = path.is_symlink() if name.startswith("cards") else not is_inside(path, root)
        if is_linked or path.is_file():
            raise DeckError(
                [Problem(Place(name), "the build writes here, so it must be a plain folder; move it away")]
            )


def fault_in_name(name: str) -> str | None:
    if not re.fullmatch(EDITION_NAME, name):
        return "use up to 12 of A to Z, digits, dots and hyphens, such as First or 2026.1"
    if name.upper() in ("HEAD", "REVISED"):
        return "HEAD is git's, and Revised marks a card that is in no edition; choose another"
    return None


def release_deck(root: Path, name: str) -> ScoredDeck:
    """Then builds, since every card now has an edition and a number. If that fails, nothing is released."""
    from filelock import FileLock

    for folder in ("out", FOLDER):
        if (root / folder).is_file() or not is_inside(root / folder, root):
            message = "a release writes here, so it must be a plain folder; move it away"
            raise DeckError([Problem(Place(folder), message)])
    (root / "out").mkdir(exist_ok=True)
    with FileLock(root / "out" / ".release.lock"):
        deck = check_deck(root)
        if taken := deck.edition(name):
            message = "this edition is already released, and never changes; give the new one another name"
            raise DeckError([Problem(Place(file_of(taken.name)), message)])
        chosen_cards(deck)  # Refuses a deck with none.
        path, data = root / file_of(name), edition_bytes(next_edition(deck, name))
        deck.refuse_leaks({file_of(name): data})
        write_atomically(path, data)
        try:
            return build_deck(root)
        except BaseException:
            path.unlink()
            raise


def write_errata(deck: ScoredDeck, edition: Edition, folder: Path) -> Made:
    corrections = {witch_id: ledger.corrections for witch_id, ledger in edition.ledgers.items()}
    entries = as_errata(changes_since(deck, edition.name), edition.cards, corrections)
    return print_errata(deck, edition.name, entries, folder / f"errata-{edition.name}.pdf")
