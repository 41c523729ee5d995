"""What review shows. A seller's words all pass through `Terminal`, so they stay text."""

import shutil
from collections.abc import Sequence

import click

from pipeline.core.signals import Signal
from pipeline.core.terminal import Piece, Terminal
from pipeline.desk.worksheet import Entry, Worksheet
from pipeline.rubric.model import Rubric
from pipeline.score.totals import Gain, gain_text

_COLOURS = {"pressure": "yellow", "greed": "green", "delusion": "magenta", "danger": "red"}
_KEY = "bold cyan"
_LINES_BESIDE_CLAIM = 20
CHOICE_KEYS = "123456789abcdefg"  # One for each signal.


class Screen:
    def __init__(self, rubric: Rubric) -> None:
        self._signals = rubric.signals
        self._terminal = Terminal()
        self.say = self._terminal.say

    def turn(self, sheet: Worksheet, entry: Entry | None, waiting: list[Entry], notice: Piece | None) -> None:
        click.clear()  # It does nothing to a pipe.
        self._terminal.heading(f"{sheet.witch.name}: {len(waiting) or 'nothing'} to review")
        self.say(*self._totals(sheet))
        self._outlook(sheet, waiting)
        self.say(notice or "")
        if entry is None:
            self._keys(("u", "undo"), ("q", "quit"), ("any other key", "go on"))
            return
        self._claim(sheet, entry)
        self.say()
        self._choices(sheet, entry)

    def signal_menu(self, title: str, effects: dict[Signal, Gain]) -> None:
        click.clear()
        self._terminal.heading(title)
        for key, (signal, gain) in zip(CHOICE_KEYS, effects.items(), strict=False):
            self._choice(key, self._signals[signal].title, gain)
        self.say(("Any other key goes back.", "dim"))

    def totals(self, sheet: Worksheet, before: Gain) -> None:
        moved = (
            f"{name.title()} {before[name]} → {now}" if now != before[name] else f"{name.title()} {now}"
            for name, now in sheet.totals.items()
        )
        self.say((f"{sheet.witch.name}: ", "bold"), ", ".join(moved), f". {len(sheet.queue)} left to review.")

    def _totals(self, sheet: Worksheet) -> list[Piece]:
        return [
            (f"{name.title()} {total}   ", f"bold {_COLOURS[name]}") for name, total in sheet.totals.items()
        ]

    def _outlook(self, sheet: Worksheet, waiting: list[Entry]) -> None:
        if not waiting:
            return
        if counted := sheet.promise_of(waiting, with_suggestions=False):
            self.say((f"Still to be had: {gain_text(counted)}.", "dim"))
        elif suggested := sheet.promise_of(waiting):
            self.say((f"Only suggestions can still change a number: at most {gain_text(suggested)}.", "bold"))
        else:
            self.say(("The rest can change nothing: no number would move.", "bold"))

    def _claim(self, sheet: Worksheet, entry: Entry) -> None:
        claim, around = entry.claim, sheet.surroundings(entry.claim, _reach(entry))
        words: list[Piece] = [
            (text, f"bold underline {self._colour(signals[0])}" if signals else "bold")
            for text, signals in entry.runs()
        ]
        before, after = (side.replace("\n", " ¶ ") for side in around or ("", ""))
        self.say((before, "dim"), ("»", _KEY), *words, ("«", _KEY), (after, "dim"), indent=2)
        facts = (
            claim.status.title(),
            f"from {claim.source}" if claim.source else "with no source",
            around and "matched to its snapshot",
            claim.testimonial and "a testimonial",
            claim.transcribed and f"transcribed from {claim.transcribed}",
        )
        self.say((", ".join(fact for fact in facts if fact) + ".", "dim"), indent=2)
        if why := sheet.mismatch(claim):
            self.say((f"{why[0].upper()}{why[1:]}.", "red"), indent=2)
        held: list[Piece] = [
            (f"{self._signals[signal].title}{' (hedged)' * found.hedged}. ", self._colour(signal))
            for signal, found in entry.assessment.held.items()
        ]
        self.say(*held or ["No signal counts."], indent=2)
        for aside in entry.assessment.set_aside:
            self.say(
                (f"{self._signals[aside.signal].title} does not count: {aside.reason}.", "dim"), indent=2
            )

    def _choices(self, sheet: Worksheet, entry: Entry) -> None:
        if entry.claim.status == "draft":
            self._choice("v", "verify", entry.gain)
            self._choice("d", "dismiss", {})
        else:
            self._choice("v", "go on", {})
            retracted = entry.claim.model_copy(update={"status": "retracted"})
            self._choice("r", "retract", sheet.effect_of(entry.index, retracted))
        for signal, gain in list(entry.suggested.items())[:1]:
            rules, more = self._signals[signal], len(entry.suggested) - 1
            self._choice(
                "y", f"accept {rules.title}", gain, " once verified" * (entry.claim.status == "draft")
            )
            self._choice("n", f"no, not {rules.title}", {})
            then = f" {more} more after this one." if more else ""
            self.say((f"Suggested: the claim {rules.holds_when}{then}", "dim"), indent=3)
        self.say()
        self._keys(
            ("s", "skip"),
            ("u", "undo"),
            ("a", "add a signal"),
            ("x", "strike one"),
            ("e", "edit"),
            ("q", "quit"),
        )
        self._keys(("t", "testimonial"), ("m", "transcribed from video, image or audio"))
        drafts = sum(waiting.claim.status == "draft" for waiting in sheet.queue)
        spare = [("D", f"dismiss the {len(sheet.spare_drafts)} that can change nothing")] * bool(
            sheet.spare_drafts
        )
        self._keys(*spare, *[("X", f"dismiss all {drafts} drafts")] * (drafts > 1))

    def _choice(self, key: str, what: str, gain: Gain, proviso: str = "") -> None:
        effect: Piece = (gain_text(gain) + proviso, "bold") if gain else ("no number moves", "dim")
        self.say((key, _KEY), f"  {what:24} ", effect)

    def _keys(self, *keys: Sequence[str]) -> None:
        self.say(*(piece for key, what in keys for piece in ((key, _KEY), f" {what}   ")))

    def _colour(self, signal: Signal) -> str:
        return _COLOURS[self._signals[signal].attribute]


def _reach(entry: Entry) -> int:
    """As much of the surrounding text as leaves the heading on the screen."""
    columns, lines = shutil.get_terminal_size()
    spare = (lines - _LINES_BESIDE_CLAIM) * min(columns, 100) - len(entry.claim.text)
    return min(max(spare // 2, 40), 300)
