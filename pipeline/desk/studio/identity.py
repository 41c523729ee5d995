"""Keys for claims and corrections that follow from what each says, and never from where it stands.

A page names them by key, so a text editor may insert, remove and reorder them while a form is half typed.
"""

import hashlib
from collections import Counter
from collections.abc import Sequence

from pydantic import BaseModel

from pipeline.records.witch import Witch


def claim_keys(witch: Witch) -> list[str]:
    """In the order of the file. A claim is its words and its source."""
    return _keys(witch.claims, {"text", "source"})


def correction_keys(witch: Witch) -> list[str]:
    return _keys(witch.corrections, {"date", "text"})


def renamed_keys(before: Witch, after: Witch) -> dict[str, str]:
    """The new key of whatever one edit in the studio reworded. Such an edit never reorders a list."""
    lists = [(keys(before), keys(after)) for keys in (claim_keys, correction_keys)]
    pairs = (pair for old, new in lists if len(old) == len(new) for pair in zip(old, new, strict=True))
    return {old: new for old, new in pairs if old != new}


def _keys(items: Sequence[BaseModel], known_by: set[str]) -> list[str]:
    """A key for each item. Those with equal `known_by` fields differ by the rest, or else by a count."""
    names = [item.model_dump_json(include=known_by) for item in items]
    copies, met = Counter(names), Counter[str]()
    for index, name in enumerate(names):
        if copies[name] > 1:
            whole = items[index].model_dump_json()
            met[whole] += 1
            names[index] = f"{whole} {met[whole]}"
    # The pages' script finds keys by this shape, and the letter tells one from a position.
    return [f"k{hashlib.sha256(name.encode()).hexdigest()[:12]}" for name in names]
