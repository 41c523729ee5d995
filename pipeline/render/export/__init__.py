"""The cards for other programs. Each export is a module with a function `export`, and is listed below."""

from typing import NamedTuple


class ExportOptions(NamedTuple):
    preset: str | None = None
    url: str | None = None


# Each export's module, and the options that it takes.
EXPORTS: dict[str, tuple[str, ...]] = {"png": ("preset",), "tts": ("url",), "csv": ()}
