"""Takes an editor through one Witch's queue."""

from collections.abc import Callable

from pipeline.core.problems import DeckError
from pipeline.core.signals import SIGNALS, Signal
from pipeline.core.terminal import Piece
from pipeline.desk.editing import Editing
from pipeline.desk.quoting import Quoting
from pipeline.desk.review.keyboard import read_key, read_line
from pipeline.desk.review.page_view import pick_from_pages
from pipeline.desk.review.screen import CHOICE_KEYS, Screen
from pipeline.desk.worksheet import Entry
from pipeline.desk.yaml_edit.saving import ChangedOnDiskError
from pipeline.records.witch import Claim, Medium

_MEDIA: dict[str, Medium] = {"v": "video", "i": "image", "a": "audio"}


class Review:
    def __init__(self, editing: Editing, screen: Screen) -> None:
        self._editing, self._screen = editing, screen
        self.sheet = editing.sheet()
        self._skipped: set[int] = set()
        self._showing: int | None = None  # It stays in view until it is decided, queued or not.
        self._shown_before: list[int | None] = []  # At each decision, so that undoing it returns there.
        self._with_spare = False
        self._notice: Piece | None = None
        self._on_claim: dict[str, Callable[[Entry], object]] = {
            **dict.fromkeys(("\r", "\n", "o"), self._accept),
            "v": lambda entry: self._verify(
                entry, lambda n, source: editing.set_status(n, "verified", source)
            ),
            "d": lambda entry: self._set_aside(entry, "draft"),
            "r": lambda entry: self._set_aside(entry, "verified"),
            "y": lambda entry: self._answer(entry, editing.add_signal),
            "n": lambda entry: self._answer(entry, editing.strike_signal),
            "a": self._add,
            "x": self._strike,
            "e": self._edit,
            "[": lambda entry: Quoting.around(editing, entry.index).extend(entry.index, forwards=False),
            "]": lambda entry: Quoting.around(editing, entry.index).extend(entry.index, forwards=True),
            "t": lambda entry: editing.mark_testimonial(entry.index, not entry.claim.testimonial),
            "m": self._mark_transcribed,
            **dict.fromkeys("s ", lambda entry: self._skipped.add(entry.index)),
        }
        self._on_witch: dict[str, Callable[[], object]] = {
            "p": self._show_pages,
            "l": self._look_at_spare,
            "D": lambda: self._dismiss(self.sheet.blank),
            "X": lambda: self._dismiss(self.sheet.queue + self.sheet.blank),
        }

    def run(self) -> None:
        """Raises EOFError if the editor quits, and DeckError if the file is broken meanwhile."""
        while True:
            waiting = self._waiting()
            entry = waiting[0] if waiting else None
            self._showing = entry.index if entry else None
            self._screen.turn(self.sheet, waiting, self._notice)
            key = read_key()
            if key == "q":
                raise EOFError
            if entry is None and key not in ("u", *self._on_witch):
                return
            self._obey(key, entry)

    def _waiting(self) -> list[Entry]:
        sheet = self.sheet
        waiting = sheet.waiting + (sheet.spare + sheet.blank if self._with_spare else [])
        if self._showing is not None:
            shown = sheet.entries[self._showing]
            if shown.claim.status == "draft" or shown in waiting:
                waiting = [shown, *(entry for entry in waiting if entry is not shown)]
        return [entry for entry in waiting if entry.index not in self._skipped]

    def _obey(self, key: str, entry: Entry | None) -> None:
        before, shown, self._notice = self._editing.file, self._showing, None
        try:
            if key == "u":
                self._undo()
            elif key in self._on_witch:
                self._on_witch[key]()
            elif entry and key in self._on_claim:
                self._on_claim[key](entry)
            else:
                self._notice = ("That key does nothing here.", "yellow")
            if key != "u" and self._editing.file is not before:
                self._shown_before.append(shown)
                self._notice = (f"Saved: {self._editing.last_done}.", "green")
        except ChangedOnDiskError:
            self._editing.reread()
            self._skipped, self._showing = set(), None
            self._notice = (
                "The file changed on disk, so nothing was written. This is the new version.",
                "red",
            )
        except DeckError as error:
            self._notice = (f"Not saved: {error.problems[0].message}.", "red")
        if self._editing.file is not before:
            self.sheet = self._editing.sheet()

    def _undo(self) -> None:
        undone = self._editing.undo()
        self._notice = (f"Undone: {undone}." if undone else "There is nothing to undo.", "yellow")
        if undone:
            self._showing = self._shown_before.pop()
            self._skipped -= {self._showing}

    def _accept(self, entry: Entry) -> None:
        if entry.claim.status != "draft" or entry.reading.likely:
            self._verify(entry, self._editing.accept)
        else:
            self._notice = ("No signal is likely here. Add one, or press v or d.", "yellow")

    def _verify(self, entry: Entry, save: Callable[[int, str | None], None]) -> None:
        if entry.claim.status != "draft":  # Only its suggestions were left, and they can wait.
            self._skipped.add(entry.index)
            return
        known = "".join(f"{key}, " for key in self.sheet.witch.sources if key.isprintable())
        if source := entry.claim.source or read_line(f"Its source ({known}an address, or fiction):"):
            save(entry.index, None if entry.claim.source else source)

    def _set_aside(self, entry: Entry, if_status: str) -> None:
        if entry.claim.status == if_status:
            self._editing.set_status(entry.index, "dismissed" if if_status == "draft" else "retracted")

    def _answer(self, entry: Entry, decide: Callable[[int, Signal], None]) -> None:
        if entry.suggested:
            decide(entry.index, next(iter(entry.suggested)))

    def _add(self, entry: Entry) -> None:
        absent = [signal for signal in SIGNALS if signal not in entry.assessment.held]
        if signal := self._pick("Add", entry, absent, self._editing.annotator.with_signal):
            self._editing.add_signal(entry.index, signal)

    def _strike(self, entry: Entry) -> None:
        if signal := self._pick(
            "Strike", entry, list(entry.assessment.held), self._editing.annotator.without_signal
        ):
            self._editing.strike_signal(entry.index, signal)

    def _pick(
        self, verb: str, entry: Entry, signals: list[Signal], change: Callable[[Claim, Signal], Claim]
    ) -> Signal | None:
        verified = entry.claim.model_copy(update={"status": "verified"})
        effects = {signal: self.sheet.effect_of(entry.index, change(verified, signal)) for signal in signals}
        self._screen.signal_menu(
            f"{verb} which signal? The figures suppose that the claim is verified", effects
        )
        return dict(zip(CHOICE_KEYS, signals, strict=False)).get(read_key())

    def _edit(self, entry: Entry) -> None:
        self._screen.say("Keep the seller's exact words, with ... for a cut. An empty line changes nothing.")
        if text := read_line(">", entry.claim.text):
            self._editing.amend(entry.index, "reworded", text=text)

    def _mark_transcribed(self, entry: Entry) -> None:
        self._screen.say("Transcribed from (v) video, (i) an image, (a) audio, or (n) not transcribed?")
        if (key := read_key()) in (*_MEDIA, "n"):
            self._editing.mark_transcribed(entry.index, _MEDIA.get(key))

    def _show_pages(self) -> None:
        if not self.sheet.snapshots:
            self._notice = ("This Witch has no saved page. Import one first.", "yellow")
        elif (
            made := pick_from_pages(self._editing, sorted(self.sheet.snapshots), self._showing)
        ) is not None:
            self._showing = made
            self._skipped -= {made}

    def _look_at_spare(self) -> None:
        self._with_spare = True

    def _dismiss(self, entries: list[Entry]) -> None:
        self._editing.dismiss_all([entry.index for entry in entries])
