"""What is shown of the books. Nothing in them is secret."""

from collections.abc import Iterable

from rich.cells import cell_len, set_cell_size

from pipeline.core.terminal import Terminal
from pipeline.games.pacts.cards import SCALE, SUITS
from pipeline.games.pacts.story import Story
from pipeline.games.pacts.story_state import CANCEL_RATE, HUMANITY, Entry, StoryState
from pipeline.games.pacts.terminal.parsing import COMMANDS, USAGES

_STYLES = {"scene": "bold", "fact": "", "told": "italic"}


def show_entries(terminal: Terminal, entries: Iterable[Entry]) -> None:
    for kind, text in entries:
        if kind == "heading":
            terminal.heading(text)
        else:
            terminal.say((text, _STYLES[kind]), indent=2 * (kind == "told"))


def show_standing(terminal: Terminal, state: StoryState, goals: bool = False) -> None:
    width = max(cell_len(wizard.name) for wizard in state.wizards)
    for seat, wizard in enumerate(state.wizards):
        name = (f"{seat + 1} {set_cell_size(wizard.name, width)} ", "bold" if seat == state.turn else "")
        if not wizard.humanity:
            terminal.say(name, ("out", "dim"))
            continue
        bar = ("█" * wizard.humanity, "red" if wizard.humanity <= 10 else "green")
        due = f", {wizard.due} due" if wizard.due else ""
        hand = f"; holds {' '.join(wizard.hand)}" if wizard.hand else ""
        standing = f" {wizard.humanity:2} Humanity{due}; tokens {wizard.tokens}{hand}"
        terminal.say(name, bar, ("·" * (HUMANITY - wizard.humanity), "dim"), standing)
        if goals and wizard.goal:
            terminal.say(f"Goal: {wizard.goal}", indent=4)
        for number, item in enumerate(wizard.items, 1):
            terminal.say(f"Item {number}: {item.name} (a spell of {sum(item.changes)})", indent=4)


def show_truths(terminal: Terminal, state: StoryState) -> None:
    for number, (seat, truth) in enumerate(state.truths, 1):
        terminal.say(f"{number}. {truth} ", (f"({state.wizards[seat].name})", "dim"))
    if not state.truths:
        terminal.say("Nothing is known of the city yet.")


def show_scale(terminal: Terminal) -> None:
    for value, degree in SCALE.items():
        terminal.say((f"{value:2} ", "bold"), f"Buys {degree.change}.")
        terminal.say((f"Demands {degree.deed}. Hearts: {degree.kindness}.", "dim"), indent=3)
    terminal.say(" ".join(f"{suit.title()}: {source}." for suit, source in SUITS.items()))


def show_help(terminal: Terminal, story: Story) -> None:
    for verb in story.verbs:
        terminal.say((f"{USAGES[verb].example:29}", "bold"), USAGES[verb].meaning)
    terminal.say("After any act, a colon and your own words go into the chronicle.")
    terminal.say(f"At any time: {', '.join(COMMANDS)}.")


def prompt(state: StoryState) -> str:
    name, owed = state.wizards[state.turn].name, state.truths_owed
    if spell := state.spell:
        price = f"cancel for {CANCEL_RATE * spell.points}"
        if spell.target is None:
            return f"Anyone (allow, block, {price})>"
        return f"{state.wizards[spell.target].name} (allow, reflect, block, {price})>"
    return {
        "goals": f"{name} (goal WHY YOU WANT POWER)>",
        "truths": f"{name}, {owed or 'none'} to state ({'truth WORDS' if owed else 'next'}, buy)>",
        "scenes": f"{name} (draw, cast, {'' if state.used_power else 'vote, '}next, help)>",
        "over": "The story is over (note, undo, quit)>",
    }[state.phase]
