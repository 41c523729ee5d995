"""A deck that has not changed since it was built, loaded without scoring it again.

That needs `cards/deck.json`, and the files of only those Witches who have art or a secret. A build leaves
their names in the cache, under a hash of all that it read and wrote, so any change finds nothing there.
"""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pipeline.core import bundled
from pipeline.core.files import cache_folder, is_inside, write_atomically
from pipeline.core.problems import DeckError
from pipeline.deck.privacy.listed_names import mask_of
from pipeline.deck.scoring import ScoredDeck
from pipeline.games.duel.deckfile import read_card_set
from pipeline.records.deck import Records, read_optional
from pipeline.records.document import Document, read_document
from pipeline.records.references import deck_path
from pipeline.records.settings import Settings
from pipeline.records.witch import FICTION, Witch
from pipeline.rubric.overrides import read_rubric

_INPUT_FOLDERS = ("claims", "sources", "editions", "templates", "fonts", "art")
_OUTPUT_FOLDERS = ("cards", "out/site")


def remember_build(deck: ScoredDeck, inputs: str) -> None:
    """`inputs` is from before the deck was read. A deck with warnings is left out, so that they show."""
    witches = {key: each.record for key, each in deck.documents.items() if each.record}
    is_covered = deck.settings.commit_snapshots and all(_is_hashed(deck.root, w) for w in witches.values())
    if deck.problems or deck.editions or not is_covered or inputs != inputs_of(deck.root):
        return
    needed = {key: deck.documents[key].file for key, witch in witches.items() if _is_needed(witch)}
    with suppress(OSError):
        write_atomically(_entry(deck.root, inputs), json.dumps(needed).encode())


def load_as_built(root: Path) -> ScoredDeck | None:
    """It has no ledgers, and cannot place a problem. None if anything has changed."""
    try:
        card_set = read_card_set(root)
        needed = dict(json.loads(_entry(root, inputs_of(root)).read_bytes()))
    except (OSError, ValueError, TypeError, DeckError):
        return None
    settings = read_optional(root, "deck", Settings).record
    read = {key: read_document(root, root / str(file), Witch) for key, file in needed.items()}
    if not settings or not all(document.record for document in read.values()):
        return None
    unread: dict[str, Document[Witch]] = {card.id: Document("claims") for card in card_set.cards}
    return ScoredDeck(
        root=root,
        settings=settings,
        rubric=read_rubric(root)[0],
        card_set=card_set,
        ledgers={},
        documents=unread | read,
        problems=(),
        mask=mask_of(root, Records(settings, read, [])),
        held_back={},
        withdrawn={},
    )


def inputs_of(root: Path) -> str:
    """The deck's own files, and witchpress's, which are told apart by their size and time."""
    return _digest(
        root, [*root.glob("*.[yY]*[mM][lL]*"), *_within(root, _INPUT_FOLDERS)], bundled.program_stamp()
    )


def _entry(root: Path, inputs: str) -> Path:
    return cache_folder() / "built" / _digest(root, _within(root, _OUTPUT_FOLDERS), inputs)


def _within(root: Path, folders: Iterable[str]) -> list[Path]:
    return [path for name in folders for path in (root / name, *(root / name).rglob("*"))]


def _digest(root: Path, paths: list[Path], seed: str) -> str:
    digest = hashlib.sha256(seed.encode())
    for path in sorted(paths):
        is_link = path.is_symlink()
        digest.update(ascii((path.relative_to(root).as_posix(), is_link)).encode())
        with suppress(OSError):  # An unreadable file hashes as no file, and the reader reports it.
            if path.is_file() and (not is_link or is_inside(path, root)):
                with path.open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _is_hashed(root: Path, witch: Witch) -> bool:
    """Whether every file that she names is directly in one of the folders that `inputs_of` reads."""
    named = filter(None, (witch.art, *(source.snapshot for source in witch.sources.values())))
    return all(deck_path(root, name).parent in [root / each for each in _INPUT_FOLDERS] for name in named)


def _is_needed(witch: Witch) -> bool:
    has_secret = any(c.private or c.retraction or c.source not in (None, FICTION) for c in witch.claims)
    return bool(
        has_secret
        or witch.art
        or witch.private
        or witch.redact
        or witch.sources
        or witch.status != "published"
    )
