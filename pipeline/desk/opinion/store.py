"""Keeps the answers in `sources/opinions/` as hashes of lines and positions, with no seller's words."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field

from pipeline.core.files import is_inside, write_atomically
from pipeline.core.generated import Generated
from pipeline.core.signals import Signal
from pipeline.desk.yaml_edit.saving import require_inside
from pipeline.detect.findings import Span
from pipeline.detect.suggest.second_opinion import Opinion

FOLDER = "sources/opinions"


class _Saved(Generated):
    format: Literal[1] = Field(default=1, alias="schema")
    by: str
    at: AwareDatetime
    lines: dict[str, dict[Signal, Span]]


class Opinions:
    """A deck's saved answers. The latest about a line stands, and a damaged file is ignored."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._files: list[Path] = []
        self._by_line: dict[str, Opinion] = {}
        self.refresh()

    def about(self, text: str) -> Opinion | None:
        return self._by_line.get(_key(text)) if self._by_line else None

    def refresh(self) -> None:
        """Takes up what another process has saved. A file never changes, so its name is enough to tell."""
        files = sorted((self._root / FOLDER).glob("*.json"))
        if files == self._files:
            return
        saved = []
        for path in files:
            with suppress(OSError, ValueError):
                if path.is_file() and is_inside(path, self._root):
                    saved.append(_Saved.model_validate_json(path.read_bytes()))
        saved.sort(key=lambda each: each.at)
        self._by_line = {key: Opinion(each.by, spans) for each in saved for key, spans in each.lines.items()}
        self._files = files

    def save(self, by: str, signals: Mapping[str, dict[Signal, Span]]) -> None:
        """A file for each answer, so that a run which stops loses nothing and two editors never conflict."""
        lines = {_key(text): spans for text, spans in signals.items()}
        text = _Saved(by=by, at=datetime.now(UTC), lines=lines).model_dump_json(by_alias=True)
        write_atomically(require_inside(self._root, f"{FOLDER}/{_key(text)}.json"), f"{text}\n".encode())
        self.refresh()


def _key(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
