"""The site's shapes and specimen cards, drawn by the deck's own Typst templates, and its heading font."""

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.fight_setting import OMEN_KINDS
from pipeline.games.duel.powers import FAMILIES
from pipeline.render.print.design import BUILT_IN_FONTS, FOLDER, read_sources
from pipeline.render.print.kit_data import specimens
from pipeline.render.print.sizes import Stock
from pipeline.render.print.typesetter import typesetting
from pipeline.render.site.picture_cache import folder_for, recall, remember
from pipeline.render.site.svg import shrink

_ENTRY = "illustrations.typ"
_SHAPES = (*ATTRIBUTES, *FAMILIES, *OMEN_KINDS)
_NAMES = ("specimens/anatomy.svg", "specimens/pair.svg", *(f"shapes/{name}.svg" for name in _SHAPES))
_BETWEEN = b"\0"


def illustrations(deck: PublishedDeck) -> dict[str, bytes]:
    """By path in the site."""
    sources = read_sources(deck.root)
    path = folder_for(_ENTRY, sources) / "all"
    if cached := recall(path):
        pages = cached[0].split(_BETWEEN)
    else:
        data = {"stock": Stock()._asdict(), "specimens": specimens(deck), "shapes": _SHAPES}
        with typesetting(sources) as typesetter:
            pages = [shrink(page) for page in typesetter.pages(_ENTRY, data, "svg")]
        remember(path, _BETWEEN.join(pages), [])
    if len(pages) != len(_NAMES):
        message = f"this made {len(pages)} pages, and the site needs {len(_NAMES)}; set one picture a page"
        raise DeckError([Problem(Place(f"{FOLDER}/{_ENTRY}"), message)])
    font = (BUILT_IN_FONTS / "LeagueSpartan-Bold-Latin.woff2").read_bytes()
    return {**dict(zip(_NAMES, pages, strict=True)), "display.woff2": font}
