"""The JSON Schema of a Witch's file. `python -m pipeline.desk.schema` writes it afresh.

Its shape comes from the models that `check` uses. It describes the usual way to write each value, where
`check` also forgives others.
"""

import json
from typing import Any

from pipeline.core import bundled
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from pipeline.records.witch import SCHEMA_FILE, Witch
from pipeline.rubric.builtin import builtin_rubric

Schema = dict[str, Any]

HELP = {
    "name": "Her codename, as the card prints it.",
    "epithet": "The line under her name.",
    "rating": "Your opinion, 0 to 10, with one decimal at most. Her Witchcraft is ten times this.",
    "sets": "The sets that she belongs to. print, export and balance can be narrowed to one.",
    "affinity": "Leave it out to use her highest counted attribute.",
    "art": "A PNG, JPEG, WebP or SVG, by its path from the deck's folder. Without it a sigil is drawn.",
    "power": "Her Special Power. Its rules text is written for you.",
    "private": "A note that never reaches any output.",
    "redact": "Names to mask in every output: hers, her brands' and her customers'.",
    "sources": "Where she said it. A claim names one of these keys, and the key is published.",
    "claims": "What she said, word for word. Only verified claims count.",
    "corrections": "What you got wrong and put right. Each is published with her arithmetic.",
    "reply": "The seller's answer, which is published with her arithmetic.",
    "url": "The page's address. It is published only if deck.yaml says so.",
    "captured": "The day the page was saved, such as 2026-03-01.",
    "snapshot": "The page's saved text, by its path from the deck's folder. Verified claims must be in it.",
    "text": "Her words, in double quotes. Write … where you cut some.",
    "source": 'A key of "sources", an address, or fiction. A verified claim needs one.',
    "status": "Only a verified claim counts.",
    "signals": "Signals that the rules missed.",
    "reject": "Signals that the rules found wrongly, and suggestions that you dismiss.",
    "note": "Printed beside the claim on the arithmetic page.",
    "price": "What the buyer really pays, if the rules misread it.",
    "amount": "The number alone, such as 39.",
    "currency": "Three letters, such as USD.",
    "hedged": "Whether the promise is softened, if the rules misread it.",
    "testimonial": "A customer's words, which she passes on as praise. They count as hers do.",
    "transcribed": "You typed it from this, so it is not looked for in the snapshot.",
    "verified_by": "Who checked it against the source. Never published.",
    "verified_on": "The day it was checked. Never published.",
    "seconded_by": "A second person who checked it. Never published.",
    "retraction": "Why you retracted it. This is published, and her words are not.",
}
STATEMENT_HELP = {"date": "Such as 2026-03-01.", "text": "The words to publish, in double quotes."}
STANDING_HELP = "Whether she is published."
STANDINGS = {
    "published": "She gets a card and arithmetic.",
    "draft": "Held back: she is in no output.",
    "withdrawn": "She gets no card, and a short notice takes the place of her arithmetic.",
}
POWER_HELP = {
    "name": "The power's name, as the card prints it.",
    "family": "What kind of power it is.",
    "attribute": "The attribute that it concerns.",
    "into": "The attribute that the fight is about instead.",
    "using": "The attribute that she starts from instead.",
    "amount": "By how much, from 1 to 100.",
    "gap": "The least margin of victory that earns the extra point.",
    "when": "In which role it applies.",
    "wager": "The reward and forfeit that she offers.",
    "snare": "The condition and effect that she lays.",
}
_STATUSES = {
    "draft": "Not yet checked, and not counted.",
    "verified": "Checked against its source, and counted.",
    "retracted": "Withdrawn, and no longer counted.",
    "dismissed": "Junk: never shown, and never imported again.",
}
# The models read these from text, so their own schemas say too little.
_TYPES: dict[str, Schema] = {
    "rating": {"type": "number", "minimum": 0, "maximum": 10},
    "amount": {"type": "number", "exclusiveMinimum": 0},
    "currency": {"type": "string", "pattern": "^[A-Za-z]{3}$"},
}


def meanings() -> dict[str, dict[str, str]]:
    """For each key with choices that need explaining, what each choice means."""
    signals = {str(name): f"The claim {rules.holds_when}" for name, rules in builtin_rubric().signals.items()}
    return {
        "status": _STATUSES,
        "signals": signals,
        "reject": signals,
        "family": {name: family.summary for name, family in FAMILIES.items()},
        "wager": {name: wager.summary for name, wager in WAGERS.items()},
        "snare": {name: snare.summary for name, snare in SNARES.items()},
    }


def schema_text() -> str:
    generated = Witch.model_json_schema()
    models = generated["$defs"]
    claim = _described(models["Claim"], HELP, _TYPES)
    claim["properties"]["price"] = _described(models["StatedPrice"], HELP, _TYPES) | {
        "description": HELP["price"]
    }
    claim["if"] = {"properties": {"status": {"const": "verified"}}, "required": ["status"]}
    claim["then"] = {"required": ["source"]}
    statement = _described(models["Statement"], STATEMENT_HELP)
    witch = _described(generated, HELP, _TYPES | {"status": {"type": "string"}, "reply": statement})
    parts = witch["properties"]
    parts["status"] = {
        "description": STANDING_HELP,
        "enum": list(STANDINGS),
        "enumDescriptions": list(STANDINGS.values()),
    }
    parts["corrections"]["items"] = statement
    parts["claims"] |= {"type": ["array", "null"], "items": claim}
    parts["sources"] |= {
        "type": ["object", "null"],
        "additionalProperties": _described(models["Source"], HELP),
    }
    parts["power"] = _power(models)
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Witch"}
    return json.dumps(head | witch, indent=1, ensure_ascii=False) + "\n"


def _power(models: dict[str, Schema]) -> Schema:
    """One `if` a family, because text editors explain that far better than a failed `oneOf`."""
    shared = {"name": {"type": "string"}, "family": {"enum": list(FAMILIES)}}
    return {
        "description": HELP["power"],
        "type": ["object", "null"],
        "required": list(shared),
        "properties": _described({"properties": shared}, POWER_HELP)["properties"],
        "allOf": [
            {
                "if": {"properties": {"family": {"const": name}}, "required": ["family"]},
                "then": _described(models[family.title], POWER_HELP),
            }
            for name, family in FAMILIES.items()
        ],
    }


def _described(model: Schema, help_by_key: dict[str, str], types: dict[str, Schema] | None = None) -> Schema:
    properties, explained = {}, meanings()
    for key, generated in model["properties"].items():
        own = (types or {}).get(key) or generated.get("anyOf", [generated])[0]
        own = {word: value for word, value in own.items() if word not in ("title", "default")}
        if key in explained and "enum" in (choices := own.get("items", own)):
            choices["enumDescriptions"] = [explained[key][choice] for choice in choices["enum"]]
        properties[key] = {"description": help_by_key[key], **own}
    required = {"required": model["required"]} if "required" in model else {}
    return {"type": "object", "additionalProperties": False, **required, "properties": properties}


if __name__ == "__main__":
    (bundled.STARTER_DECK / SCHEMA_FILE).write_text(schema_text(), encoding="utf-8", newline="\n")
