"""The site's first page. It is an output by itself, so that printing can remake it with a new link."""

from collections.abc import Mapping
from pathlib import PurePosixPath

from pipeline.deck.published import PublishedDeck
from pipeline.render.manifest import SITE
from pipeline.render.output import Output
from pipeline.render.print.kit_data import game_data
from pipeline.render.site.volumes import volume_of_today
from pipeline.render.templating import render

PAGE = f"{SITE}/index.html"
# What other commands put in the site, by path from the deck's folder.
EXTRAS = {
    f"{SITE}/print-and-play.pdf": ("Print and play", "The cards, rules and aids"),
    f"{SITE}/arithmetic.pdf": ("The booklet", "Form SH-3, all the arithmetic"),
    f"{SITE}/balance.html": ("Balance", "How each card fares in simulated duels"),
}


def gallery_page(deck: PublishedDeck, sizes: Mapping[str, int]) -> Output:
    """`sizes` has the bytes in each of EXTRAS that is current. The page links to those."""
    downloads = [_download(path, sizes[path]) for path in EXTRAS if path in sizes]
    context = volume_of_today(deck).context | game_data() | {"downloads": downloads}
    return Output.of_file(PAGE, render(deck.root, "index.html.j2", **context).encode())


def _download(path: str, size: int) -> dict[str, str]:
    title, remark = EXTRAS[path]
    if path.endswith(".pdf"):
        remark += f" (PDF, {max(0.1, size / 1e6):.1f} MB)"
    return {"file": PurePosixPath(path).name, "title": title, "remark": remark}
