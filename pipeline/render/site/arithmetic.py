"""The arithmetic of one volume: a page for each card, and all of them together."""

from collections.abc import Iterator

from markupsafe import Markup

from pipeline.deck.page_names import page_name
from pipeline.deck.published import PublishedDeck
from pipeline.render.site.volumes import Volume
from pipeline.render.templating import Templates
from pipeline.render.worded_ledger import worded_ledger
from pipeline.score import wording


def arithmetic_pages(templates: Templates, deck: PublishedDeck, volume: Volume) -> Iterator[tuple[str, str]]:
    """Each page's name and text."""
    context = volume.context | {"steps": wording.method(volume.rubric)}
    cards = {card.id: card for card in volume.cards}
    for page, ledgers in volume.parts.items():
        witches = [worded_ledger(ledger, volume.rubric, deck.settings.contact) for ledger in ledgers]
        # The tables are most of the work, so each is made once for the two pages that show it.
        for witch in witches:
            witch["sums"] = Markup(
                templates.render("site/sums.html.j2", witch=witch, nothing_found=wording.NOTHING_FOUND)
            )
            yield (
                page_name(witch["id"], volume.edition),
                templates.render("site/witch.html.j2", **context, witch=witch, card=cards[witch["id"]]),
            )
        yield page, templates.render("arithmetic.html.j2", **context, page=page, ledgers=ledgers, witches=witches)
    taken = {page_name(key, volume.edition) for key in cards}
    for absence in volume.absences:
        if (name := page_name(absence.id, volume.edition)) not in taken:
            taken.add(name)
            yield name, templates.render("site/absent.html.j2", **context, absence=absence)
