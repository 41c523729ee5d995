"""Each card's face as SVG, for the site. A face is set once, and then comes from the cache."""

from collections.abc import Iterator, Sequence

from pipeline.core.problems import Problem
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.print.art import FOR_SCREEN
from pipeline.render.print.design import Sources, read_sources
from pipeline.render.print.face_data import Fault, describe, fingerprint, prepare_faces, problems_of
from pipeline.render.print.sizes import Stock
from pipeline.render.print.typesetter import typesetting
from pipeline.render.site.picture_cache import folder_for, recall, remember
from pipeline.render.site.svg import shrink

_BATCH = 25  # Typst keeps the layouts of the last ten batches, so this bounds the memory.


def face_svgs(deck: PublishedDeck) -> tuple[dict[str, bytes], list[Problem]]:
    """By id. Text that cannot be shown as typed is cut short or marked, with a warning.

    Raises DeckError for art that cannot be read, and for a template that fails.
    """
    sources = read_sources(deck.root)
    folder = folder_for("faces.typ", sources)
    entries = {card.id: folder / fingerprint(deck, describe(deck, card)) for card in deck.card_set.cards}
    made = {witch_id: face for witch_id, path in entries.items() if (face := recall(path))}
    for witch_id, svg, faults in _set(
        deck, sources, [card for card in deck.card_set.cards if card.id not in made]
    ):
        made[witch_id] = svg, faults
        remember(entries[witch_id], svg, faults)
    all_faults = (fault for _, faults in made.values() for fault in faults)
    return {witch_id: made[witch_id][0] for witch_id in entries}, problems_of(deck, all_faults, "warning")


def _set(
    deck: PublishedDeck, sources: Sources, cards: Sequence[Card]
) -> Iterator[tuple[str, bytes, list[Fault]]]:
    if not cards:
        return
    with typesetting(sources) as typesetter:
        faces, unprintable = prepare_faces(typesetter, deck, cards, FOR_SCREEN)
        for start in range(0, len(faces), _BATCH):
            batch = faces[start : start + _BATCH]
            pages = typesetter.pages("faces.typ", {"stock": Stock()._asdict(), "cards": batch}, "svg")
            faults = unprintable + typesetter.faults()
            for face, page in zip(batch, pages, strict=True):
                yield face["id"], shrink(page), [fault for fault in faults if fault["id"] == face["id"]]
