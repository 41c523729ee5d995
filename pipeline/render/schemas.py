"""Writes the JSON Schemas of the generated files: `python -m pipeline.render.schemas FOLDER`."""

import json
import sys
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pipeline.games.duel.cards import CardSet
from pipeline.score.edition import Edition
from pipeline.score.ledger import Ledger

_MODELS: dict[str, type[BaseModel]] = {
    "deck.schema.json": CardSet,
    "ledger.schema.json": Ledger,
    "edition.schema.json": Edition,
}


def schema_files() -> dict[str, bytes]:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schemas = {
        name: dialect | model.model_json_schema(mode="serialization") for name, model in _MODELS.items()
    }
    return {
        name: (json.dumps(_opened(schema), indent=2, ensure_ascii=False) + "\n").encode()
        for name, schema in schemas.items()
    }


def _opened(schema: Any) -> Any:
    """The schema, accepting keys that a later version adds. The models themselves refuse them."""
    if isinstance(schema, list):
        return list(map(_opened, schema))
    if not isinstance(schema, dict):
        return schema
    opened = {key: _opened(value) for key, value in schema.items()}
    if names := opened.pop("propertyNames", None):  # A mapping with fixed keys, such as the attributes.
        opened["properties"] = dict.fromkeys(names["enum"], opened.pop("additionalProperties"))
    if opened.get("additionalProperties") is False:
        del opened["additionalProperties"]
    return opened


if __name__ == "__main__":
    for file_name, data in schema_files().items():
        (Path(sys.argv[1]) / file_name).write_bytes(data)
