"""A recheck in the terminal: what was found, and one key for each claim that has left the page."""

from datetime import date

from pipeline.core.terminal import Terminal
from pipeline.core.text.counts import counted
from pipeline.desk.editing import Editing
from pipeline.desk.review.keyboard import read_key
from pipeline.desk.review.legend import KEY_STYLE
from pipeline.desk.upkeep.rechecking import Checked, Recheck, keep, retract
from pipeline.score.totals import gain_text


def as_json(result: Recheck, new: list[str]) -> dict[str, object]:
    return {
        "sources": result.sources,
        "there": [each.claim.text for each in result.having("there")],
        "reworded": [{"was": each.claim.text, "now": each.now} for each in result.having("reworded")],
        "gone": [each.claim.text for each in result.having("gone")],
        "new": new,
    }


def report(result: Recheck, new: list[str]) -> None:
    terminal = Terminal()
    terminal.say(f"Compared with {', '.join(result.sources)}: {result.summary}, {len(new)} new.")
    for state, title in (("there", "Still there"), ("reworded", "Reworded"), ("gone", "Gone")):
        if found := [each for each in result.claims if each.state == state]:
            terminal.heading(title)
            for each in found:
                _quote(terminal, each)
    if new:
        terminal.heading("New")
        for text in new:
            terminal.say(f"“{text}”", indent=2)


def decide(editing: Editing, result: Recheck, today: date, answer: str | None) -> None:
    """`answer` is the key to use for every claim. Raises EOFError if the editor leaves."""
    terminal = Terminal()
    for each in _to_decide(result, answer):
        key = answer or _ask(terminal, editing, each)
        if key in ("k", "r"):
            (keep if key == "k" else retract)(editing, each.position, today)


def outcome(editing: Editing, result: Recheck, answer: str | None) -> None:
    asked = [editing.claim(each.position) for each in _to_decide(result, answer)]
    kept, retracted = sum(bool(c.gone_on) for c in asked), sum(c.status == "retracted" for c in asked)
    terminal = Terminal()
    terminal.say()
    if kept or retracted:
        terminal.say(f"Kept {counted(kept, 'claim')} as no longer on her page, and retracted {retracted}.")
    if left := len(asked) - kept - retracted:
        fix = "recheck again to decide, with --keep or --retract for all"
        terminal.say(
            (f"Undecided, and so still counted with no mark: {counted(left, 'claim')}; {fix}.", "yellow")
        )


def _to_decide(result: Recheck, answer: str | None) -> list[Checked]:
    """A claim that was kept is not asked about again, but --retract takes it too."""
    return [c for c in result.claims if c.awaits_decision or (answer == "r" and c.state != "there")]


def _ask(terminal: Terminal, editing: Editing, each: Checked) -> str:
    loss = editing.sheet().effect_of(each.position, each.claim.model_copy(update={"status": "retracted"}))
    terminal.heading("No longer on her page")
    _quote(terminal, each)
    terminal.say(("k", KEY_STYLE), " keep it as of its date, and say so in the arithmetic")
    terminal.say(("r", KEY_STYLE), f" retract it: {gain_text(loss) if loss else 'no number moves'}")
    terminal.say(("s", KEY_STYLE), " skip   ", ("q", KEY_STYLE), " quit")
    while (key := read_key()) not in ("k", "r", "s"):
        if key == "q":
            raise EOFError
    return key


def _quote(terminal: Terminal, each: Checked) -> None:
    marked = each.claim.gone_on and (" (back again)" if each.state == "there" else " (already marked)")
    terminal.say(f"“{each.claim.text}”", (marked or "", "dim"), indent=2)
    if each.now:
        terminal.say(("now ", "dim"), f"“{each.now}”", indent=4)
