"""Reads a typed act: a verb, its particulars, and after a colon any words for the chronicle."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from pipeline.core.problems import did_you_mean, printable
from pipeline.games.errors import MistypedError
from pipeline.games.pacts.acts import Act, Verb
from pipeline.games.pacts.story import ANSWERS, Story


class Usage(NamedTuple):
    example: str
    meaning: str
    first: str = ""  # What directly follows the verb.
    clauses: tuple[str, ...] = ()


USAGES: dict[Verb, Usage] = {
    "goal": Usage("goal to wake my sister", "Why your wizard wants power.", "text"),
    "truth": Usage("truth The river runs uphill", "It may build on a truth, and never deny one.", "text"),
    "buy": Usage("buy", "A token buys three more truths, and draws a card.", "cards"),
    "draw": Usage("draw", "Spend a token. With real cards, name it: draw 8d.", "cards"),
    "cast": Usage(
        "cast 8 with 5d 3c on NAME", "Leave out on NAME if it attacks nobody.", "changes", ("with", "on")
    ),
    "bind": Usage("bind 3 with 5d: a brass bell", "Make an item, for 2 more.", "changes", ("with",)),
    "use": Usage("use 1 on NAME", "Use your first item. Each works once a scene.", "item", ("on",)),
    "redeem": Usage("redeem 8h", "A good deed restores a heart's value.", "cards"),
    "vote": Usage("vote 2", "End a character scene, with 2 in favour.", "votes"),
    "next": Usage("next", "End your scene, or your turn of truths."),
    "allow": Usage("allow", "Nobody stops the spell."),
    "reflect": Usage("reflect", "Its target spends a token to turn it back.", "", ("by",)),
    "block": Usage("block by NAME", "A joker stops it. By default, the target's.", "", ("by",)),
    "cancel": Usage("cancel by NAME with 8h", "Pay 2 Humanity a point, less any hearts.", "", ("by", "with")),
    "trade": Usage("trade by NAME", "A joker for a token.", "", ("by",)),
    "note": Usage("note The bells ring", "Words for the chronicle.", "text"),
    "finish": Usage("finish NAME", "The table agrees that this goal is reached.", "by"),
}
COMMANDS = ("books", "truths", "scale", "log", "undo", "help", "quit")
_FIELDS = {"with": "cards", "on": "target", "by": "by"}
_NUMBER = re.compile(r"[0-9]{1,3}")


def read_act(typed: str, story: Story) -> Act:
    word, rest = re.split(r"(?=[\s:])|$", printable(typed).strip(), maxsplit=1)
    verb = next((verb for verb in USAGES if verb == word.casefold()), None)
    if verb is None:
        raise MistypedError(f'"{word}" is not an act; {did_you_mean(word, [*story.verbs, *COMMANDS])}')
    story.require_open(verb)
    state, usage = story.state, USAGES[verb]
    fields: dict[str, Any] = {"verb": verb, "by": state.turn}
    if state.spell and verb in (*ANSWERS, "trade"):
        fields["by"] = state.spell.caster if state.spell.target is None else state.spell.target
    if usage.first == "text":
        return Act(**fields, text=rest.strip().removeprefix(":").strip())
    particulars, _, text = rest.partition(":")
    for name, words in _parts(particulars, usage).items():
        fields[name] = _value(name, words, story.names, usage)
    if verb in ("draw", "buy") and not fields.get("cards"):
        fields["cards"] = (state.top_card(story.seed),)
    return Act(**fields, text=text.strip())


def _parts(particulars: str, usage: Usage) -> dict[str, str]:
    first, *rest = re.split(r"\s(with|on|by)(?=\s|$)", particulars.casefold())
    keywords = rest[::2]
    is_stray = first.strip() and not usage.first
    if is_stray or not set(keywords) <= set(usage.clauses) or len(set(keywords)) < len(keywords):
        raise _misused(usage)
    parts = {_FIELDS[keyword]: words.strip() for keyword, words in zip(keywords, rest[1::2], strict=True)}
    return parts | ({usage.first: first.strip()} if usage.first else {})


def _value(name: str, words: str, names: Sequence[str], usage: Usage) -> object:
    if name == "cards":
        return tuple(re.sub(r"^1(?=[CDHS]$)", "A", code) for code in re.findall(r"[^\s,+]+", words.upper()))
    if name in ("by", "target"):
        return _seat(words, names)
    numbers = [words]
    if name == "changes":  # The scale prints its first value as A.
        numbers = [re.sub(r"^(a|ace)$", "1", number.strip()) for number in words.split("+")]
    if not all(_NUMBER.fullmatch(number) for number in numbers):
        raise _misused(usage)
    return tuple(map(int, numbers)) if name == "changes" else int(words)


def _misused(usage: Usage) -> MistypedError:
    return MistypedError(f'type it like "{usage.example}", with any story after a colon')


def _seat(words: str, names: Sequence[str]) -> int:
    """By name, the start of a name, or the number in the books."""
    folded = [name.casefold() for name in names]
    fits = [seat for seat, name in enumerate(folded) if words in (name, str(seat + 1))]
    fits = fits or [seat for seat, name in enumerate(folded) if words and name.startswith(words)]
    if len(fits) != 1:
        raise MistypedError(f"name one wizard: {', '.join(names)}")
    return fits[0]
