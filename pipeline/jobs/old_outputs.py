"""Which files that `build` does not remake are current, and which may show what has been taken back."""

from collections.abc import Iterator
from functools import cached_property

from pipeline.core.problems import Place, Problem
from pipeline.deck.published import PublishedDeck
from pipeline.deck.scoring import Deck
from pipeline.render.manifest import Manifest
from pipeline.render.stamps import current_stamps

_MADE_FROM_CLAIMS = (
    "print-and-play.pdf",
    "arithmetic.pdf",
    "errata-*.pdf",
    "cards.csv",
    "tts/*",
    "png/**/*.png",
)


class EarlierOutputs:
    """Paths are from the deck's folder, such as "out/print-and-play.pdf" or "out/site/balance.html"."""

    def __init__(self, deck: PublishedDeck) -> None:
        self._deck, self._manifest = deck, Manifest(deck.root)

    def is_current(self, path: str, *, whole: bool = True) -> bool:
        """Whether the file is up to date. With `whole`, one made for only some cards (`--set`) is not."""
        exists = (self._deck.root / path).is_file()
        return exists and self._manifest.is_current(path, self._stamps, whole=whole)

    def stale_in_site(self) -> list[str]:
        return self._manifest.stale_in_site(self._stamps) if self._manifest.stale_in_site(frozenset()) else []

    @cached_property
    def _stamps(self) -> frozenset[str]:
        return current_stamps(self._deck)


def outdated_outputs(deck: Deck) -> Iterator[Problem]:
    """Warns of each out-of-date file or folder directly in `out/`, if the deck hides anything."""
    root, earlier = deck.published.root, EarlierOutputs(deck.published)
    found = (path for pattern in _MADE_FROM_CLAIMS for path in root.glob(f"out/{pattern}") if path.is_file())
    paths = (path.relative_to(root) for path in found) if deck.is_guarded else ()
    for name in sorted({p.parts[1] for p in paths if not earlier.is_current(p.as_posix(), whole=False)}):
        why = (
            "this is out of date, and may show a name, claim or Witch that has since been masked or withdrawn"
        )
        yield Problem(Place(f"out/{name}"), f"{why}; make it again, or delete it", "warning")
