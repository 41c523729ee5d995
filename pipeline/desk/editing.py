"""An editor at work on one Witch. Each decision is saved at once, and can be undone."""

import getpass
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from pipeline.core.problems import DeckError, Problem
from pipeline.core.signals import Signal
from pipeline.desk.annotating import Annotator, annotation_changes, as_read, with_words
from pipeline.desk.reader import ClaimReader
from pipeline.desk.witch_file import WitchFile, bytes_of
from pipeline.desk.worksheet import Worksheet
from pipeline.desk.yaml_edit.changes import Change, Put
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.detect.pointed_words import spans_of
from pipeline.records.marks import Mark, keys_marked
from pipeline.records.snapshots import read_snapshots
from pipeline.records.witch import Claim, Medium, Status
from pipeline.score.verification import mismatch

_MOST_UNDONE = 500
_UNVERIFIED = dict.fromkeys(keys_marked(Claim, Mark.VERDICT))


class Editing:
    def __init__(self, file: WitchFile, reader: ClaimReader, editor: str) -> None:
        self.file, self.reader, self._editor = file, reader, editor
        self._history: list[tuple[str, bytes]] = []  # What was done, and the file before it.

    def sheet(self, problems: list[Problem] | None = None) -> Worksheet:
        witch = self.file.witch
        snapshots = read_snapshots(self.file.root, witch, [] if problems is None else problems)
        return Worksheet(witch, self.reader, snapshots)

    @property
    def annotator(self) -> Annotator:
        return Annotator(self.reader)

    @property
    def last_done(self) -> str | None:
        return self._history[-1][0] if self._history else None

    def reread(self) -> None:
        """Reads the file again. If it changed elsewhere, the undo history ends, so undo cannot lose that."""
        fresh = WitchFile.read(self.file.root, self.file.path)
        if fresh.data != self.file.data:
            self._history.clear()
        self.file = fresh

    def is_stale(self) -> bool:
        return bytes_of(self.file.root, self.file.path) != self.file.data

    def save(self, done: str, changes: Sequence[Change]) -> None:
        self.record(done, self.file.edited(changes))

    def record(self, done: str, saved: WitchFile) -> None:
        if saved.data != self.file.data:
            self._history = [*self._history[-_MOST_UNDONE:], (done, self.file.data)]
        self.file = saved

    def join_last_two(self) -> None:
        """Makes two like edits in a row one step to undo, since a field is saved often as it is typed."""
        if len(self._history) > 1 and self._history[-1][0] == self._history[-2][0]:
            self._history.pop()
            if self._history[-1][1] == self.file.data:
                self._history.pop()

    def undo(self) -> str | None:
        """Returns what was undone."""
        if not self._history:
            return None
        self.file = self.file.rewritten(self._history[-1][1], is_undoing=True)
        return self._history.pop()[0]

    def set_status(self, index: int, status: Status, source: str | None = None) -> None:
        """A retracted claim keeps the record of who verified it. A draft has none."""
        fields: dict[str, Any] = {"source": source} if source else {}
        fields["status"] = status
        if status == "verified":
            fields |= self._verdict()
        elif status == "draft":
            fields |= _UNVERIFIED
        self.amend(index, "made a draft of" if status == "draft" else status, **fields)

    def accept(self, index: int, source: str | None = None) -> None:
        """Verifies a draft as it is read: with its likely signals, and no others."""
        claim = self.claim(index)
        fields = ({"source": source} if source else {}) | {"status": "verified", **self._verdict()}
        self._require_in_snapshot(index, claim.model_copy(update=fields))
        wanted = as_read(claim, self.reader.reading(claim), self.reader)
        changes = [Put(("claims", index, key), value) for key, value in fields.items()]
        self.save(f"verified {_quoted(claim)}", [*changes, *annotation_changes(index, claim, wanted)])

    def can_second(self, claim: Claim) -> bool:
        is_open = claim.status == "verified" and not claim.seconded_by
        return is_open and claim.verified_by not in (None, self._editor)

    def second(self, index: int) -> None:
        if not self.can_second(self.claim(index)):
            raise refusal(
                self.file.document.file, "only a claim that one other person verified can be seconded"
            )
        self.amend(index, "seconded", seconded_by=self._editor)

    def dismiss_all(self, indexes: Sequence[int]) -> None:
        done = f"dismissed {len(indexes)} draft{'' if len(indexes) == 1 else 's'}"
        self.save(done, [Put(("claims", index, "status"), "dismissed") for index in indexes])

    def remove_claim(self, index: int) -> None:
        claim = self.claim(index)
        if claim.status in ("verified", "retracted"):
            why = "a claim that has counted may be in print; make it a draft before you remove it"
            raise refusal(self.file.document.file, why)
        self.save(f"removed {_quoted(claim)}", [Put(("claims", index), None)])

    def add_signal(self, index: int, signal: Signal) -> None:
        """Adds a signal. This also accepts a suggestion of it, or undoes its rejection."""
        claim = self.claim(index)
        wanted = with_words(self.annotator.with_signal(claim, signal), signal, self.reader.reading(claim))
        self._annotate(
            index, f"added {self._title(signal)} to", self.annotator.without_idle_signals(wanted, signal)
        )

    def strike_signal(self, index: int, signal: Signal) -> None:
        """Rejects a signal. This also dismisses a suggestion of it, or undoes its addition."""
        wanted = self.annotator.without_signal(self.claim(index), signal)
        done = f"ruled out {self._title(signal)} in"
        self._annotate(index, done, self.annotator.without_idle_signals(wanted, signal))

    def tidy(self, index: int) -> None:
        self._annotate(index, "cleared what did nothing in", self.annotator.tidied(self.claim(index)))

    def mark_testimonial(self, index: int, is_one: bool) -> None:
        self.amend(
            index, f"{'marked' if is_one else 'unmarked'} as a testimonial", testimonial=is_one or None
        )

    def mark_transcribed(self, index: int, medium: Medium | None) -> None:
        self.amend(
            index, f"marked as from {medium}" if medium else "unmarked as transcribed", transcribed=medium
        )

    def amend(self, index: int, done: str, *also: Change, **fields: Any) -> None:
        """Sets a claim's keys, or removes those given as None. New words have to be verified anew."""
        claim = self.claim(index)
        if fields.get("text", claim.text) != claim.text and claim.status == "verified":
            fields |= {"status": "draft", **_UNVERIFIED}
            done = "made a draft, with new words, of"
        if "text" in fields:
            words = fields.get("words", claim.words)
            still_there = {signal: each for signal, each in words.items() if spans_of(each, fields["text"])}
            fields |= {"words": still_there or None} if still_there != claim.words else {}
        if fields.get("price") and "price" in claim.reject:
            fields["reject"] = [signal for signal in claim.reject if signal != "price"] or None
        if fields.keys() & {"status", "source", "transcribed"}:
            self._require_in_snapshot(index, claim.model_copy(update=fields))
        changes = [Put(("claims", index, key), value) for key, value in fields.items()]
        self.save(f"{done} {_quoted(claim)}", [*changes, *also])

    def claim(self, index: int) -> Claim:
        if not 0 <= index < len(self.file.witch.claims):
            raise refusal(self.file.document.file, "there is no such claim; look again")
        return self.file.witch.claims[index]

    def _verdict(self) -> dict[str, Any]:
        return {"verified_by": self._editor, "verified_on": date.today()}

    def _annotate(self, index: int, done: str, wanted: Claim) -> None:
        claim = self.claim(index)
        self.save(f"{done} {_quoted(claim)}", annotation_changes(index, claim, wanted))

    def _require_in_snapshot(self, index: int, claim: Claim) -> None:
        witch = self.file.witch
        if claim.status == "verified" and (
            why := mismatch(witch, claim, read_snapshots(self.file.root, witch, []))
        ):
            raise DeckError([Problem(self.file.document.place("claims", index, "text"), why)])

    def _title(self, signal: Signal) -> str:
        return self.reader.rubric.signals[signal].title


def editor_name(root: Path) -> str:
    """The editor's name in git, or else on the computer."""
    with suppress(OSError, subprocess.SubprocessError):
        asked = subprocess.run(["git", "config", "user.name"], cwd=root, capture_output=True, timeout=5)
        if name := asked.stdout.decode(errors="replace").strip():
            return name
    with suppress(OSError, KeyError):
        return getpass.getuser()
    return "an editor"


def _quoted(claim: Claim) -> str:
    return f"“{claim.text if len(claim.text) <= 40 else claim.text[:39].rstrip() + '…'}”"
