"""Keeps the gallery's links to the PDFs and the balance page true, in whatever order they are made."""

from dataclasses import replace
from pathlib import PurePosixPath

from pipeline.deck.published import PublishedDeck
from pipeline.deck.scoring import Deck
from pipeline.jobs.old_outputs import EarlierOutputs
from pipeline.render.manifest import SITE
from pipeline.render.output import Output
from pipeline.render.writer import deliver, locked


def site_copy(pdf: Output) -> Output:
    """The site has its own copy, so that it can be uploaded as one folder. A build removes a stale one."""
    path = f"{SITE}/{PurePosixPath(pdf.name).name}"
    return replace(pdf, name=path, files={path: pdf.data}, warnings=())


def linked_gallery(deck: PublishedDeck, earlier: EarlierOutputs) -> Output:
    from pipeline.render.site.gallery import EXTRAS, gallery_page

    current = filter(earlier.is_current, EXTRAS)
    return gallery_page(deck, {path: (deck.root / path).stat().st_size for path in current})


def relink_gallery(deck: Deck) -> None:
    """Remakes the gallery's links, unless the site is stale: the gallery would not match its other pages."""
    root = deck.published.root
    with locked(root):
        earlier = EarlierOutputs(deck.published)
        if earlier.is_current(f"{SITE}/arithmetic.html"):
            deliver(root, deck.secrets, [linked_gallery(deck.published, earlier)])
