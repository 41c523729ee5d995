"""Acts, fights and results in words, for the terminal and the printed fight table."""

from pipeline.games.inquitch.acts import QUIET_TURNS, Ending, Event, Result
from pipeline.games.inquitch.board import NAMES, THRONE
from pipeline.games.inquitch.cards import SACRED_RITES, SIDES, THRONE_RITES, TITLES, Fate, fight

FATES: dict[Fate, str] = {
    "captured": "is captured",
    "reserve": "goes back to reserve",
    "leaves": "leaves the game",
}
_ENDINGS: dict[Ending, str] = {
    "leaders": "they have captured every enemy leader",
    "home": "they hold the whole enemy home line",
    "throne": "their leader has kept the throne",
    "stuck": "the {loser} have no legal act",
    "resign": "the {loser} resign",
    "overrun": "the {loser} are out of time",
}


def narrate(event: Event) -> str:
    side, act = event.side, event.act
    here, there, titles = NAMES[act.square], NAMES[act.target], TITLES[side]
    if event.fought:
        names = titles[event.fought[0]], TITLES[1 - side][event.fought[1]]
        standing = f"takes {there}", f"holds {there}"
        fates = [
            f"the {name} {FATES.get(fate, stands)}"
            for name, fate, stands in zip(names, fight(*event.fought), standing, strict=True)
        ]
        return f"The {names[0]} on {here} attacks the {names[1]} on {there}: {', and '.join(fates)}."
    if act.verb == "raise" and act.square == THRONE:
        return f"{THRONE_RITES[side]}! The {titles['leader']} wins if still on {here} after the next turn."
    deed = {
        "arrange": "lay their home line",
        "put": f"put {'their ' + titles[act.roles[0]] if act.roles else 'a card'} on {here}",
        "move": f"move from {here} to {there}",
        "swap": f"swap {here} and {there}",
        "take": f"take the card on {here} back into reserve",
        "raise": f"raise a {SACRED_RITES[side]} on {here}, where their {titles['leader']} is now immune",
    }[act.verb]
    return f"The {SIDES[side]} {deed}."


def verdict(result: Result) -> str:
    if result.winner is None:
        return f"It is a draw: {QUIET_TURNS} turns have passed with no fight."
    return (
        f"The {SIDES[result.winner]} win: {_ENDINGS[result.ending].format(loser=SIDES[1 - result.winner])}."
    )
