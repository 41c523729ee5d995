"""What review shows. A seller's words all pass through `Terminal`, so they stay text."""

import shutil
from collections.abc import Sequence

import click

from pipeline.core.signals import Signal
from pipeline.core.terminal import Piece, Terminal
from pipeline.core.text.counts import counted
from pipeline.desk.queue_wording import chance_text, likely_text, origin_text, outlook_text
from pipeline.desk.review.legend import KEY_STYLE, legend
from pipeline.desk.worksheet import Entry, Worksheet
from pipeline.detect.findings import Span
from pipeline.detect.pointed_words import words_at
from pipeline.rubric.model import Rubric
from pipeline.score.totals import Gain, gain_text

_COLOURS = {"pressure": "yellow", "greed": "green", "delusion": "magenta", "danger": "red"}
_UNDERLINES = {"counted": "underline", "suggested": "italic reverse", "doubted": "underline dim"}
_LINES_BESIDE_CLAIM = 21
CHOICE_KEYS = "123456789abcdefghijklmnop"  # At least one for each signal.


class Screen:
    def __init__(self, rubric: Rubric) -> None:
        self._rubric, self._signals = rubric, rubric.signals
        self._terminal = Terminal()
        self.say = self._terminal.say

    def turn(self, sheet: Worksheet, waiting: list[Entry], notice: Piece | None) -> None:
        """Shows the first of those waiting."""
        click.clear()  # It does nothing to a pipe.
        verified = sum(entry.claim.status == "verified" for entry in waiting)
        also = f", and {verified} verified with suggestions" if verified else ""
        self._terminal.heading(f"{sheet.witch.name}: {len(waiting) - verified or 'nothing'} to review{also}")
        self.say(*self._totals(sheet))
        self._outlook(sheet)
        self.say(notice or "")
        if waiting:
            self._claim(sheet, waiting[0])
            self.say()
            self._choices(sheet, waiting[0])
        else:
            self._keys(("u", "undo"), ("q", "quit"), ("any other key", "go on"))
        self._keys_for_all(sheet, is_at_end=not waiting)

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
        self.say(
            (f"{sheet.witch.name}: ", "bold"), ", ".join(moved), f". {sheet.queue_length} left to review."
        )

    def _totals(self, sheet: Worksheet) -> list[Piece]:
        return [
            (f"{name.title()} {total}   ", f"bold {_COLOURS[name]}") for name, total in sheet.totals.items()
        ]

    def _outlook(self, sheet: Worksheet) -> None:
        self.say((outlook_text(sheet), "dim" if sheet.waiting else "bold"))

    def _claim(self, sheet: Worksheet, entry: Entry) -> None:
        claim, around = entry.claim, sheet.surroundings(entry.claim, _reach(entry))
        words: list[Piece] = [
            (text, f"bold {_UNDERLINES[standing]} {self._colour(signal)}" if signal and standing else "bold")
            for text, signal, standing in entry.runs()
        ]
        before, after = (side.replace("\n", " ¶ ") for side in around or ("", ""))
        self.say((before, "dim"), ("»", KEY_STYLE), *words, ("«", KEY_STYLE), (after, "dim"), indent=2)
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
            if signal not in entry.reading.doubted
        ]
        if held or not entry.assessment.held:
            self.say(*held or ["No signal counts."], indent=2)
        for signal in entry.reading.doubted:
            self._guess(
                entry, signal, "a rule counts it, but probably wrongly", entry.assessment.held[signal].spans
            )
        for signal in entry.suggested:
            how = chance_text(entry.reading, signal)
            self._guess(entry, signal, f"suggested, and {how}", entry.reading.spans.get(signal, ()))
        for aside in entry.assessment.set_aside:
            self.say(
                (f"{self._signals[aside.signal].title} does not count: {aside.reason}.", "dim"), indent=2
            )

    def _guess(self, entry: Entry, signal: Signal, how: str, spans: Sequence[Span]) -> None:
        words = words_at(spans, entry.claim.text)
        quoted = f": “{words}”" if words not in ("", entry.claim.text) else ""
        self.say(
            (f"{self._signals[signal].title}? ", self._colour(signal)),
            f"{how.capitalize()}{origin_text(entry.reading, signal)}{quoted}.",
            indent=2,
        )

    def _choices(self, sheet: Worksheet, entry: Entry) -> None:
        if entry.claim.status == "draft":
            if entry.offers_reading:
                self._choice(
                    "Enter", f"verify as {likely_text(entry.reading, self._rubric)}", entry.gain_as_read
                )
                self._choice("v", "verify by the rules alone", entry.gain)
            else:
                self._choice("v", "verify (or Enter)" if entry.reading.likely else "verify", entry.gain)
            self._choice("d", "dismiss", {})
        else:
            self._choice("v", "go on", {})
            retracted = entry.claim.model_copy(update={"status": "retracted"})
            self._choice("r", "retract", sheet.effect_of(entry.index, retracted))
        for signal, gain in list(entry.suggested.items())[:1]:
            rules = self._signals[signal]
            self._choice(
                "y", f"accept {rules.title}", gain, " once verified" * (entry.claim.status == "draft")
            )
            self._choice("n", f"no, not {rules.title}", {})
            self.say((f"{rules.title}: the claim {rules.holds_when}", "dim"), indent=7)
        self._keys(
            ("s", "skip"),
            ("u", "undo"),
            ("a", "add a signal"),
            ("x", "strike one"),
            ("e", "edit"),
            ("q", "quit"),
        )
        longer = [("[ ]", "take in the sentence before, or after")] * bool(sheet.surroundings(entry.claim))
        self._keys(*longer, ("t", "testimonial"), ("m", "transcribed"))

    def _keys_for_all(self, sheet: Worksheet, is_at_end: bool) -> None:
        spare, blank, queued = len(sheet.spare), len(sheet.blank), len(sheet.queue)
        offered = {
            ("p", "the whole page"): sheet.snapshots,
            ("l", f"look through the other {counted(spare + blank, 'draft')}"): is_at_end and spare + blank,
            ("D", f"dismiss the {blank} with no signal"): blank,
            ("X", f"dismiss {'those and ' * bool(blank)}the {queued} queued"): queued > 1,
        }
        self._keys(*(key for key, is_offered in offered.items() if is_offered))

    def _choice(self, key: str, what: str, gain: Gain, proviso: str = "") -> None:
        effect: Piece = (gain_text(gain) + proviso, "bold") if gain else ("no number moves", "dim")
        self.say((f"{key:>5}", KEY_STYLE), f"  {what:28}  ", effect)

    def _keys(self, *keys: Sequence[str]) -> None:
        self.say(*legend(keys))

    def _colour(self, signal: Signal) -> str:
        return _COLOURS[self._signals[signal].attribute]


def _reach(entry: Entry) -> int:
    """As much of the surrounding text as leaves the heading on the screen."""
    columns, lines = shutil.get_terminal_size()
    spare = (lines - _LINES_BESIDE_CLAIM) * min(columns, 100) - len(entry.claim.text)
    return min(max(spare // 2, 40), 300)
