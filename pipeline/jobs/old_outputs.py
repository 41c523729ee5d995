"""Notices printouts and exports that may still show what the editor has since taken back."""

from collections.abc import Iterator

from pipeline.core.problems import Place, Problem
from pipeline.deck.scoring import Deck

_MADE_FROM_CLAIMS = (
    "print-and-play.pdf",
    "arithmetic.pdf",
    "errata-*.pdf",
    "cards.csv",
    "tts/*",
    "png/**/*.png",
)


def outdated_outputs(deck: Deck) -> Iterator[Problem]:
    """A build remakes only the site. One warning for each file or folder directly in `out/`."""
    guarded = [(deck.published.root / file).stat().st_mtime for file in deck.guarded_files]
    out = deck.published.root / "out"
    paths = (path for pattern in _MADE_FROM_CLAIMS for path in out.glob(pattern)) if guarded else ()
    old = {
        path.relative_to(out).parts[0]
        for path in paths
        if path.is_file() and path.stat().st_mtime < max(guarded)
    }
    for name in sorted(old):
        why = "this may still show a name, claim or Witch that has since been masked or withdrawn"
        yield Problem(Place(f"out/{name}"), f"{why}; make it again, or delete it", "warning")
