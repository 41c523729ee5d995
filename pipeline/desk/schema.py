"""The JSON Schema of a Witch's file, and the manual's tables of its keys.

Both come from the models that `check` uses, and `python -m pipeline.desk.schema` writes them afresh.
They describe the usual way to write each value, where `check` also forgives others.
"""

import json
import re
from typing import Any

from pipeline.core import bundled
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS, Power
from pipeline.records.witch import SCHEMA_FILE, Witch
from pipeline.rubric.builtin import builtin_rubric

Schema = dict[str, Any]

MANUAL = bundled.STARTER_DECK / "docs/witches.md"
STANDINGS = {
    "published": "It gets a card and arithmetic.",
    "draft": "Held back: it is in no output.",
    "withdrawn": "It gets no card, and a short notice takes the place of its arithmetic.",
}
_STATUSES = {
    "draft": "Not yet checked, and not counted.",
    "verified": "Checked against its source, and counted.",
    "retracted": "Withdrawn, and no longer counted.",
    "dismissed": "Junk: never shown, and never imported again.",
}
# The models read these from text, so their own schemas say too little.
_TYPES: dict[str, Schema] = {
    "Witch.rating": {"type": "number", "minimum": 0, "maximum": 10},
    "StatedPrice.amount": {"type": "number", "exclusiveMinimum": 0},
    "StatedPrice.currency": {"type": "string", "pattern": "^[A-Za-z]{3}$"},
}


def _meanings() -> dict[str, dict[str, str]]:
    """For each key with choices that need explaining, what each choice means."""
    signals = {str(name): f"The claim {rules.holds_when}" for name, rules in builtin_rubric().signals.items()}
    return {
        "Witch.status": STANDINGS,
        "status": _STATUSES,
        "signals": signals,
        "reject": signals,
        "family": {name: family.summary for name, family in FAMILIES.items()},
        "wager": {name: wager.summary for name, wager in WAGERS.items()},
        "snare": {name: snare.summary for name, snare in SNARES.items()},
    }


def schema_text() -> str:
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Witch"}
    return json.dumps(head | _witch(), indent=1, ensure_ascii=False) + "\n"


def with_current_tables(manual: str) -> str:
    witch = _witch()
    parts = witch["properties"]
    models = {
        "Witch": witch,
        "claim": parts["claims"]["items"],
        "source": parts["sources"]["additionalProperties"],
    }
    return re.sub(r"(?m)^\| Key of a (\w+) .*(\n\|.*)*", lambda old: _table(old[1], models[old[1]]), manual)


def _table(title: str, model: Schema) -> str:
    rows = [f"| Key of a {title} | Required | Meaning |", "|---|---|---|"]
    for key, field in model["properties"].items():
        choices = [
            f"`{word}`" + " (the default)" * (word == field.get("default")) for word in field.get("enum", ())
        ]
        meaning = field["description"] + (f" One of {', '.join(choices)}." if choices else "")
        rows.append(f"| `{key}` | {'yes' if key in model.get('required', ()) else ''} | {meaning} |")
    return "\n".join(rows)


def _witch() -> Schema:
    generated = Witch.model_json_schema()
    witch = _described(generated, generated["$defs"])
    parts = witch["properties"]
    parts["claims"]["type"], parts["sources"]["type"] = ["array", "null"], ["object", "null"]
    parts["claims"]["items"] |= {
        "if": {"properties": {"status": {"const": "verified"}}, "required": ["status"]},
        "then": {"required": ["source"]},
    }
    return witch


def _power(models: dict[str, Schema]) -> Schema:
    """One `if` a family, because text editors explain that far better than a failed `oneOf`."""
    shared: Schema = {"name": {"type": "string"}, "family": {"enum": list(FAMILIES)}}
    for key, field in shared.items():
        field["description"] = Power.model_fields[key].description
    return {
        "type": ["object", "null"],
        "required": list(shared),
        "properties": _described({"title": "Power", "properties": shared}, models)["properties"],
        "allOf": [
            {
                "if": {"properties": {"family": {"const": name}}, "required": ["family"]},
                "then": _described(models[family.title], models),
            }
            for name, family in FAMILIES.items()
        ],
    }


def _described(model: Schema, models: dict[str, Schema]) -> Schema:
    """pydantic's schema of a model, with its references written out and its choices explained."""

    def written_out(part: Any) -> Any:
        is_reference = isinstance(part, dict) and "$ref" in part
        return _described(models[part["$ref"].rpartition("/")[2]], models) if is_reference else part

    properties, meanings = {}, _meanings()
    for key, generated in model["properties"].items():
        path = f"{model['title']}.{key}"
        own = _power(models) if key == "power" else _TYPES.get(path) or generated.get("anyOf", [generated])[0]
        own = {word: written_out(part) for word, part in written_out(own).items() if word != "title"}
        explained = meanings.get(path) or meanings.get(key)
        if explained and "enum" in (choices := own.get("items", own)):
            choices["enumDescriptions"] = [explained[choice] for choice in choices["enum"]]
        # A family's own `family` field only narrows the one that every power has.
        help_text = Power.model_fields[key].description if key == "family" else generated["description"]
        properties[key] = {"description": help_text, **own}
    required = {"required": model["required"]} if "required" in model else {}
    return {"type": "object", "additionalProperties": False, **required, "properties": properties}


if __name__ == "__main__":
    (bundled.STARTER_DECK / SCHEMA_FILE).write_text(schema_text(), encoding="utf-8", newline="\n")
    MANUAL.write_text(with_current_tables(MANUAL.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
