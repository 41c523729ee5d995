"""Puts a message written for someone at a terminal into the studio's terms: controls, not keys or flags."""

import re

from pipeline.core.signals import SIGNALS
from pipeline.records.conform import Location

_MORE = "under More"
_CLEAR = "press Clear what does nothing"
_FIXES = {
    r'mark the claim as "transcribed.*': f"choose Transcribed from, {_MORE}",
    r'type its words into .* marked "transcribed.*': "type its words under Write in one claim, and choose "
    "Transcribed from",
    r'run "witchpress review", or list it under "redact".*': "mask it or pass it under Names to rule on",
    r'run "witchpress rename .*': "open Her card, and press Make her id follow her codename",
    r"with: witchpress rename .*": "under Recheck, rename or remove",
    r'list(ed)? (it )?under "redact"': r"list\1 \2under Names to mask",
    r"and review will ask": "and you will be asked",
    r'add "price: .*': f"fill in Price really paid and Currency, {_MORE}",
    r'add "per_dollar: .*': f"give the price in another Currency, {_MORE}",
    r'remove "price" and write "reject.*': "empty this field, and press × beside Price",
    r'set "status: retracted", or remove "retraction"': "press Retract, or empty Why it was retracted",
    r'give (her|it) (file )?"status: withdrawn"( or run "witchpress remove")?': "choose Withdrawn under "
    "Publishing",
    r'and "status: verified"': "and press Verify",
    r"which deck.yaml wants": "which Settings wants",
    r'a "note" that says why it counts': f"a Note that says why it counts, {_MORE}",
    r'"verified_by" and "seconded_by", naming two people': "a second editor's check, with Second it",
    r'set "publish_sources: true"': "choose to publish addresses, in Settings",
    r"(?<=no longer does anything); remove it": f"; {_CLEAR}",
    r"(?:reject \w+ too|change the claim's other annotations), or remove this": _CLEAR,
    r"(?<=^Added )(.*) to claims/\S+\.ya?ml": r"\1",
    r"Saved the whole text as \S+\.txt": "Kept the whole text of the page",
    r'is not under "signals".*': f"is not added, so its words do nothing; {_CLEAR}",
    r'"commit_snapshots" is false, but git would.*': "Settings says not to share saved "
    "pages, but git would share this one; tick Share the saved text, or have the page taken out of git",
    r"copy the file in and give its path from there": "upload it, or choose another",
    r"remove that one": "retract that one",
    r'without "hedged"': "without your choice under The promise is",
    r"(?:import the file again with|name another with) --column": "to read another, press Undo, type its "
    "heading under Column, and bring the file in again",
    r"copy its text into a plain text file, and import that": "copy its text into Paste the page",
    r"paste that into a text file": "paste that into Paste the page",
    r'run "witchpress build"': "press Build cards",
    r"write the text, or remove the line": "write something",
    r"give its path from the deck's folder": "put it back, or choose another",
    r"make this change in a text editor": "press Edit as text, beside her name, and make the change there",
    r'"arithmetic_url"': "Address of the arithmetic",
    r'"(amount|title|contact|epithet|rating|currency|note)"': r"\1",
    r"\bclaims/([^\s/]+)\.ya?ml(?= has (?:the same codename|a source))": r"the Witch \1",
}
_SIGNAL = re.compile(rf"\b({'|'.join(signal for signal in SIGNALS if '_' in signal)})\b")
_QUOTATION = re.compile("(“.*”|‘.*’)")

# The id of the control that mends a fault, by the start of the fault's place in a Witch's file.
_CONTROLS: dict[Location, str] = {
    **{(key,): key for key in ("name", "epithet", "rating", "affinity", "art", "sets", "redact")},
    ("power",): "power-family",
    ("power", "name"): "power-name",
    ("status",): "standing",
    ("reply",): "her-reply-text",
    ("corrections",): "correction-text",
    ("sources",): "pasted",
}


def in_studio_terms(message: str) -> str:
    """The message as a sentence that names the studio's controls. A seller's words in it are left alone."""
    parts = _QUOTATION.split(message)
    for index in range(0, len(parts), 2):
        for pattern, words in _FIXES.items():
            parts[index] = re.sub(pattern, words, parts[index])
        parts[index] = _SIGNAL.sub(lambda found: found[0].replace("_", " ").capitalize(), parts[index])
    text = "".join(parts)
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '?')) else '.'}"


def control_for(at: Location) -> str | None:
    return _CONTROLS.get(at[:2]) or _CONTROLS.get(at[:1])
