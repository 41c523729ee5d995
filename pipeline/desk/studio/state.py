"""What the studio keeps between requests. The deck's files stay the only store."""

import gc
import hashlib
import os
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from flask import abort, current_app

from pipeline.core.files import cache_folder
from pipeline.deck.loading import load_rubric, score_folder
from pipeline.deck.scoring import ScoredDeck
from pipeline.desk.editing import Editing
from pipeline.desk.opinion.store import Opinions
from pipeline.desk.reader import ClaimReader
from pipeline.desk.studio.saved_matches import SavedMatches
from pipeline.desk.studio.simulation import PowerSearch, Simulation
from pipeline.desk.witch_file import WitchFile, find_witch
from pipeline.games.duel.cards import Card
from pipeline.records.deck import Records, read_records

_WATCHED = ("claims", "sources", "art", "fonts", "templates", "editions")
_RUBRIC = "[rR]*.[yY]*"
_MOST_FACES = 300


class Studio:
    def __init__(self, root: Path, editor: str) -> None:
        self.root, self.editor = root, editor
        self.deck_key = deck_key(root)
        self.lock = threading.Lock()  # One editor: requests that touch the deck take turns.
        self.suggestions_note: str | None = "Suggestions are off."
        self.simulation: Simulation | None = None
        self.asking: dict[str, str] = {}  # By Witch: how the request for a second opinion stands.
        self.power_searches: dict[str, PowerSearch] = {}  # By the id of the card.
        self.faces: dict[str, bytes] = {}
        self.matches = SavedMatches(own_folder(root) / "matches")
        self.powers_tried: dict[str, dict[str, dict[str, Any]]] = {}  # Settings by Witch, then by family.
        self._rubric_stamp = self._stamp_of(root.glob(_RUBRIC))
        self._opinions = Opinions(root)
        self._reader = ClaimReader(load_rubric(root), self._opinions)
        self._editings: dict[Path, Editing] = {}
        self._records: tuple[str, Records] | None = None
        self._cards: tuple[str, set[Card]] | None = None
        self._scored: tuple[str, ScoredDeck] | None = None

    def warm_up(self, model: Path | None, with_suggestions: bool) -> None:
        """Loads what is slow to load, so that no click waits for it. Pages are served meanwhile."""
        reader = self._reader
        if with_suggestions:
            self.suggestions_note = "Suggestions are loading."
        with self.lock:
            reader.warm_up()
        if with_suggestions:
            note = reader.load_suggestions(self.root, model)
            if note:  # Its fix is a matter of installing, for whoever started the studio.
                print(note, file=sys.stderr)
                note = "Suggestions could not be loaded, so only the rules are used. The terminal says why."
            self._reader.suggester, self.suggestions_note = reader.suggester, note
        # Otherwise the garbage collector would walk all of spaCy and the rubric in the middle of a click.
        gc.freeze()
        gc.set_threshold(50_000)  # A page makes that many short-lived objects, and few of them are in cycles.

    def stamp(self) -> str:
        """A value that changes whenever an open page may need drawing again."""
        progress = self.simulation and (self.simulation.played, self.simulation.is_running)
        searches = [search.state for search in list(self.power_searches.values())]
        states = (*self.asking.values(), self.suggestions_note, progress, *searches)
        return f"{self._files_stamp()}{hash(states):+x}"

    def reader(self) -> ClaimReader:
        self._opinions.refresh()
        if (stamp := self._stamp_of(self.root.glob(_RUBRIC))) != self._rubric_stamp:
            reader = ClaimReader(load_rubric(self.root), self._opinions)
            reader.suggester = self._reader.suggester
            self._reader, self._rubric_stamp = reader, stamp
        return self._reader

    def editing(self, witch_id: str, *, afresh: bool = True) -> Editing:
        """The editing of one Witch. The id is looked up among the files, and never used as a path."""
        if (path := find_witch(self.root, witch_id)) is None:
            abort(404)
        if path not in self._editings:
            self._editings[path] = Editing(WitchFile.read(self.root, path), self.reader(), self.editor)
        editing = self._editings[path]
        editing.reader = self.reader()
        # Unchanged bytes may still need reading again, if the card's art has gone.
        if afresh or editing.is_stale():
            editing.reread()
        return editing

    def deck(self) -> ScoredDeck:
        """As the files stand now, built or not."""
        stamp = self._files_stamp()
        if self._scored is None or self._scored[0] != stamp:
            self._scored = stamp, score_folder(self.root)
        return self._scored[1]

    def records_around(self, file: WitchFile) -> Records:
        """The deck's records, cached until another file changes. This file's own record may be stale."""
        stamp = self._files_stamp(but=file.path)
        if self._records is None or self._records[0] != stamp:
            self._records = stamp, read_records(self.root)
        return self._records[1]

    def cards_around(self, file: WitchFile) -> set[Card]:
        """The other Witches' cards, cached until another file changes, since scoring at each key is slow."""
        stamp = self._files_stamp(but=file.path)
        if self._cards is None or self._cards[0] != stamp:
            self._cards = stamp, {card for card in self.deck().published.card_set.cards if card.id != file.id}
        return self._cards[1]

    def keep_face(self, svg: bytes) -> str:
        """Returns the name that it is served under."""
        name = hashlib.sha256(svg).hexdigest()[:20]
        self.faces.pop(name, None)
        self.faces[name] = svg
        if len(self.faces) > _MOST_FACES:
            del self.faces[next(iter(self.faces))]
        return name

    def _files_stamp(self, but: Path | None = None) -> str:
        within = (path for folder in _WATCHED for path in (self.root / folder).rglob("[!.]*") if path != but)
        return self._stamp_of([*self.root.glob("*.[yY]*"), *within])

    @staticmethod
    def _stamp_of(paths: Iterable[Path]) -> str:
        seen = []
        for path in paths:
            try:
                status = path.stat()
            except OSError:
                continue
            seen.append((str(path), status.st_mtime_ns, status.st_size, status.st_ino))
        return hashlib.sha256(ascii(sorted(seen)).encode()).hexdigest()[:16]


def current_studio() -> Studio:
    studio: Studio = current_app.extensions["studio"]
    return studio


def deck_key(root: Path) -> str:
    """Tells one deck from another, in a browser's storage and in the cache, without giving away its path."""
    return hashlib.sha256(os.fsencode(root.resolve())).hexdigest()[:12]


def own_folder(root: Path) -> Path:
    """For what the studio remembers across a restart. It is outside the deck."""
    return cache_folder() / "studio" / deck_key(root)
