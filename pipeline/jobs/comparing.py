"""Comparing a deck with an earlier state of it: `diff`, and an edition's errata sheet."""

import json
from pathlib import Path

from pipeline.core.git import RevisionError
from pipeline.core.problems import ArgumentError, did_you_mean, raise_on_errors
from pipeline.deck.diff.comparison import Comparison
from pipeline.deck.diff.earlier import changes_since, unbuilt_changes
from pipeline.deck.loading import score_folder
from pipeline.deck.scoring import ScoredDeck
from pipeline.jobs.making import make_bytes, make_files
from pipeline.render.output import Output
from pipeline.render.print.errata import errata_pdf
from pipeline.render.text.diff import as_markdown, as_text
from pipeline.render.writer import Made


def diff_report(root: Path, reference: str, style: str) -> str:
    deck = _scored(root)
    try:
        return _report(deck, changes_since(deck, reference), style)
    except RevisionError as error:
        raise ArgumentError("REF", f"{error}, or give an edition or another deck's folder") from None


def unbuilt_report(root: Path) -> str | None:
    """What a build would change in the cards, if anything."""
    deck = _scored(root)
    comparison = unbuilt_changes(deck)
    return _report(deck, comparison, "text") if comparison and comparison.witches else None


def write_errata(root: Path, edition_name: str) -> Made:
    deck = _scored(root)
    return make_files(deck, lambda: _errata(deck, edition_name))


def errata_to_download(root: Path, edition_name: str) -> bytes:
    deck = _scored(root)
    return make_bytes(deck, lambda: _errata(deck, edition_name))


def _scored(root: Path) -> ScoredDeck:
    """Never from the cache, because masking the earlier side needs today's claims."""
    deck = score_folder(root)
    raise_on_errors(deck.problems)
    return deck


def _report(deck: ScoredDeck, comparison: Comparison, style: str) -> str:
    if style == "json":
        text = json.dumps(comparison.model_dump(mode="json", by_alias=True), indent=2)
    else:
        text = as_markdown(comparison, deck.published) if style == "markdown" else as_text(comparison)
    return make_bytes(deck, lambda: Output.of_file(f"diff.{style}", text.encode())).decode()


def _errata(deck: ScoredDeck, name: str) -> Output:
    if (edition := deck.published.edition(name)) is None:
        names = [each.name for each in deck.published.editions]
        fix = did_you_mean(name, names) if names else 'make one with "witchpress release NAME"'
        raise ArgumentError(
            "REF", f'an errata sheet is for an edition, and there is none called "{name}"; {fix}'
        )
    return errata_pdf(deck.published, edition, changes_since(deck, edition.name))
