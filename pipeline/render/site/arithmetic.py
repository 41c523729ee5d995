"""The arithmetic of one volume: a page for each card, and all of them together."""

from collections.abc import Iterator

from pipeline.deck.page_names import page_name
from pipeline.deck.published import PublishedDeck
from pipeline.render.site.sums import with_sums
from pipeline.render.site.volumes import Volume
from pipeline.render.templating import Templates
from pipeline.score import wording


def arithmetic_pages(templates: Templates, deck: PublishedDeck, volume: Volume) -> Iterator[tuple[str, str]]:
    """Each page's name and text."""
    context = volume.context | {"steps": wording.method(volume.rubric)}
    cards = {card.id: card for card in volume.cards}
    taken: set[str] = set()

    def addresses(witch_id: str) -> Iterator[tuple[str, bool]]:
        """Each page that a printed card may name, and whether that is by a former id."""
        for old in (None, *deck.former_ids.get(witch_id, ())):
            name = page_name(old or witch_id, volume.edition)
            if name not in taken and not (old and old in cards):
                taken.add(name)
                yield name, bool(old)

    for page, ledgers in volume.parts.items():
        witches = [with_sums(templates, ledger, volume.rubric, deck.settings.contact) for ledger in ledgers]
        for witch in witches:
            for name, is_former in addresses(witch["id"]):
                own = {"witch": witch, "card": cards[witch["id"]], "is_former_address": is_former}
                yield name, templates.render("site/witch.html.j2", **context, **own)
        together = {"page": page, "ledgers": ledgers, "witches": witches}
        yield page, templates.render("arithmetic.html.j2", **context, **together)
    for absence in volume.absences:
        for name, _ in addresses(absence.id):
            yield name, templates.render("site/absent.html.j2", **context, absence=absence)
