"""The story so far, as Markdown. What the players typed stays text."""

import re

from pipeline.core.problems import printable
from pipeline.games.pacts.story_state import StoryState

_MARKUP = re.compile(r"[\\`*_\[\]<>|&#~$]|^[-+=]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_PREFIXES = {"heading": "## ", "scene": "### ", "fact": "", "told": "> "}


def chronicle(state: StoryState) -> str:
    names = [_plain(wizard.name) for wizard in state.wizards]
    standing = [
        f"| {name} | {wizard.humanity or 'out'} | {wizard.tokens} | {', '.join(wizard.hand)} "
        f"| {'; '.join(_plain(item.name) for item in wizard.items)} |"
        for name, wizard in zip(names, state.wizards, strict=True)
    ]
    blocks = [
        f"# Pacts: the chronicle of {', '.join(names[:-1])} and {names[-1]}",
        *(_PREFIXES[entry.kind] + _plain(entry.text) for entry in state.log),
        "## The books",
        "\n".join(["| Wizard | Humanity | Tokens | Hand | Items |", "|---|---|---|---|---|", *standing]),
    ]
    return "\n\n".join(blocks) + "\n"


def _plain(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", printable(text).strip()))
