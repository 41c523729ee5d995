"""Writes the JSON Schemas of the generated files: `python -m pipeline.render.schemas FOLDER`."""

import json
import sys
from pathlib import Path

from pydantic import BaseModel

from pipeline.deck.editions.edition import Edition
from pipeline.games.duel.cards import CardSet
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
        name: (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode()
        for name, schema in schemas.items()
    }


if __name__ == "__main__":
    for file_name, data in schema_files().items():
        (Path(sys.argv[1]) / file_name).write_bytes(data)
