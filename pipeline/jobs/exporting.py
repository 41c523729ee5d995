"""Exporting the cards for another program."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from pipeline.core.progress import Progress, quietly
from pipeline.deck.loading import load_deck
from pipeline.jobs.making import make_files
from pipeline.jobs.sets import ids_in_sets
from pipeline.render import export
from pipeline.render.export import ExportOptions
from pipeline.render.writer import Made


def export_deck(
    root: Path, kind: str, options: ExportOptions, sets: Sequence[str] = (), progress: Progress = quietly
) -> Made:
    """`kind` is a key of EXPORTS."""
    deck = load_deck(root)
    published = deck.published.narrowed_to(ids_in_sets(deck.published.card_set, sets))
    module = import_module(f"{export.__name__}.{kind}")
    return make_files(deck, lambda: module.export(published, options, progress), is_whole=not sets)
