"""What the studio keeps between requests. The deck's files stay the only store."""

import gc
import hashlib
import os
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from flask import abort, current_app

from pipeline.deck.loading import load_rubric, score_folder
from pipeline.deck.scoring import ScoredDeck
from pipeline.desk.editing import Editing
from pipeline.desk.opinion.store import Opinions
from pipeline.desk.reader import ClaimReader
from pipeline.desk.studio.playtest import Playtest
from pipeline.desk.studio.simulation import Simulation
from pipeline.desk.witch_file import WitchFile, find_witch

_WATCHED = ("claims", "sources", "art", "fonts", "templates", "editions")
_MOST_FACES, _MOST_PLAYTESTS = 300, 20

T = TypeVar("T")


class Studio:
    def __init__(self, root: Path, editor: str) -> None:
        self.root, self.editor = root, editor
        # Tells this deck from others in a browser's storage, without giving away its path.
        self.deck_key = hashlib.sha256(os.fsencode(root.resolve())).hexdigest()[:12]
        self.lock = threading.Lock()  # One editor: requests that touch the deck take turns.
        self.suggestions_note: str | None = "Suggestions are off."
        self.simulation: Simulation | None = None
        self.asking: dict[str, str] = {}  # By Witch: how the request for a second opinion stands.
        self.faces: dict[str, bytes] = {}
        self.playtests: dict[str, Playtest] = {}
        self.powers_tried: dict[str, dict[str, dict[str, Any]]] = {}  # Settings by Witch, then by family.
        self._rubric_stamp = self._stamp_of(root.glob("*.[yY]*"))
        self._opinions = Opinions(root)
        self._reader = ClaimReader(load_rubric(root), self._opinions)
        self._editings: dict[Path, Editing] = {}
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
            self._reader.suggester, self.suggestions_note = reader.suggester, note
        gc.freeze()  # Or the collector walks all of spaCy and the rubric in the middle of a click.

    def stamp(self) -> str:
        """Changes whenever a page might."""
        has_figures = bool(self.simulation and self.simulation.report)
        return f"{self._files_stamp()}{hash((*self.asking.values(), self.suggestions_note, has_figures)):+x}"

    def reader(self) -> ClaimReader:
        self._opinions.refresh()
        if (stamp := self._stamp_of(self.root.glob("*.[yY]*"))) != self._rubric_stamp:
            reader = ClaimReader(load_rubric(self.root), self._opinions)
            reader.suggester = self._reader.suggester
            self._reader, self._rubric_stamp = reader, stamp
        return self._reader

    def editing(self, witch_id: str, *, afresh: bool = True) -> Editing:
        """An id only ever picks among the files that are there, and never becomes a path."""
        if (path := find_witch(self.root, witch_id)) is None:
            abort(404)
        if path not in self._editings:
            self._editings[path] = Editing(WitchFile.read(self.root, path), self.reader(), self.editor)
        editing = self._editings[path]
        editing.reader = self.reader()
        if afresh or editing.is_stale():  # The same bytes may read otherwise, if her art has gone.
            editing.reread()
        return editing

    def deck(self) -> ScoredDeck:
        """As the files stand now, built or not."""
        stamp = self._files_stamp()
        if self._scored is None or self._scored[0] != stamp:
            self._scored = stamp, score_folder(self.root)
        return self._scored[1]

    def keep_face(self, svg: bytes) -> str:
        """Returns the name that it is served under."""
        name = hashlib.sha256(svg).hexdigest()[:20]
        _keep(self.faces, name, svg, _MOST_FACES)
        return name

    def keep_playtest(self, playtest: Playtest) -> str:
        name = os.urandom(4).hex()
        _keep(self.playtests, name, playtest, _MOST_PLAYTESTS)
        return name

    def _files_stamp(self) -> str:
        within = (path for folder in _WATCHED for path in (self.root / folder).rglob("[!.]*"))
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


def _keep(recent: dict[str, T], name: str, value: T, most: int) -> None:
    recent.pop(name, None)
    recent[name] = value
    if len(recent) > most:
        del recent[next(iter(recent))]
