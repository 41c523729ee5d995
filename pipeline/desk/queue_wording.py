"""What the terminal and the studio both say about the queue."""

from pipeline.core.signals import Signal
from pipeline.core.text.counts import counted
from pipeline.desk.worksheet import Worksheet
from pipeline.detect.reading import Reading
from pipeline.rubric.model import Rubric
from pipeline.score.totals import gain_text


def outlook_text(sheet: Worksheet) -> str:
    if gain := sheet.promise_of(sheet.waiting):
        text = f"Likely still to be had: {gain_text(gain)}."
    elif sheet.waiting:
        text = "Only long shots are left: each is probably wrong, but would move a number."
    else:
        text = "Nothing else is likely to change a number."
    spare = len(sheet.spare)
    return text + (f" {counted(spare, 'spare draft')} {'is' if spare == 1 else 'are'} kept." if spare else "")


def likely_text(reading: Reading, rubric: Rubric) -> str:
    return ", ".join(rubric.signals[signal].title for signal in reading.likely)


def origin_text(reading: Reading, signal: Signal) -> str:
    """To follow a suggestion or a doubt. Empty unless it is a second opinion."""
    return f", says {reading.origin[signal]}" if signal in reading.origin else ""


def chance_text(reading: Reading, signal: Signal) -> str:
    """How much to make of a suggestion."""
    if signal in reading.likely:
        return "likely"
    return "possible" if signal in reading.suggested else "a long shot"
