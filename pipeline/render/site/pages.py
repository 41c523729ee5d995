"""The gallery and the arithmetic page."""

from collections.abc import Mapping

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.deck.editions.edition import Edition
from pipeline.deck.editions.numbering import printings_in, replacements
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.output import Output
from pipeline.render.own_templates import own_templates
from pipeline.render.templating import Templates
from pipeline.rubric.model import Rubric
from pipeline.score import wording
from pipeline.score.ledger import Ledger

# A Witch's arithmetic is some 20 kB. Past this many, arithmetic.html lists them and links to shorter pages.
MOST_ON_ONE_PAGE = 120
_PAGE_LENGTH = 50
_FACES = "faces"
_FRONT = "arithmetic.html"
_Groups = dict[str, list[Ledger]]  # By page.
# The sandbox gets these functions rather than the module, through which a template could reach others.
_WORDING = (
    wording.affinity_text,
    wording.amendments,
    wording.contact_text,
    wording.fair_notice,
    wording.line_notes,
    wording.line_title,
    wording.method,
    wording.pieces,
    wording.price_bands,
    wording.remark_text,
    wording.reviewed_text,
    wording.source_text,
    wording.tally_text,
    wording.working,
)


def site_files(deck: PublishedDeck, faces: Mapping[str, bytes]) -> Output:
    templates = Templates(deck.root)
    today = _context(deck, deck.card_set.cards, deck.rubric)
    groups = _by_page(_FRONT, list(deck.ledgers.values()))
    today |= {"page_of": _page_of(groups), "front_page": _FRONT, **_printings(deck)}
    pages = {"index.html": templates.render("index.html.j2", **today).encode()}
    pages |= _arithmetic(templates, groups, today)
    for edition in deck.editions:
        cards = tuple(card for card in edition.cards if card.id not in deck.withdrawn)
        groups = _by_page(_front_of(edition), [edition.ledgers[card.id] for card in cards])
        then = today | _context(deck, cards, edition.rubric.for_reading())
        then |= {"page_of": _page_of(groups), "front_page": _front_of(edition), "edition": edition.name}
        then |= {"withdrawn": [w for w in deck.withdrawn.values() if w.id in edition.ledgers], "retired": []}
        then["outdated"] = set(replacements(deck, edition)) | edition.ledgers.keys() - deck.ledgers.keys()
        pages |= _arithmetic(templates, groups, then)
    pictures = {f"{_FACES}/{witch_id}.svg": svg for witch_id, svg in faces.items()}
    files = {f"out/site/{name}": data for name, data in (pictures | pages).items()}
    return Output("site", files, drawn_from=own_templates(deck.root, ".typ"))


def _context(deck: PublishedDeck, cards: tuple[Card, ...], rubric: Rubric) -> dict[str, object]:
    return {
        "deck_title": deck.settings.title,
        "fictional_notice": deck.card_set.model_copy(update={"cards": cards}).fictional_notice,
        "contact": deck.settings.contact,
        "nothing_found": wording.NOTHING_FOUND,
        "withdrawn": list(deck.withdrawn.values()),
        "edition": None,
        "former_ids": deck.former_ids,
        "cards": cards,
        "rubric": rubric,
        "attributes": ATTRIBUTES,
        "counted": COUNTED,
        **{function.__name__: function for function in _WORDING},
    }


def _printings(deck: PublishedDeck) -> dict[str, object]:
    """Every paper card points to arithmetic.html, which sends its reader on to her edition."""
    printings = printings_in(deck.editions)
    gone = sorted(printings.keys() - deck.ledgers.keys() - deck.withdrawn.keys())
    return {
        "editions": {edition.name: _front_of(edition) for edition in deck.editions},
        "printings": printings,
        "retired": [printings[witch_id][-1] for witch_id in gone],
    }


def _arithmetic(templates: Templates, groups: _Groups, context: dict[str, object]) -> dict[str, bytes]:
    return {
        name: templates.render("arithmetic.html.j2", **context, page=name, ledgers=ledgers).encode()
        for name, ledgers in groups.items()
    }


def _front_of(edition: Edition) -> str:
    return f"edition-{edition.name}.html"


def _page_of(groups: _Groups) -> dict[str, str]:
    return {ledger.id: name for name, ledgers in groups.items() for ledger in ledgers}


def _by_page(front: str, ledgers: list[Ledger]) -> _Groups:
    if len(ledgers) <= MOST_ON_ONE_PAGE:
        return {front: ledgers}
    # An edition's name may hold a hyphen, but never an underscore.
    stem = front.removesuffix(".html") + ("-" if front == _FRONT else "_")
    starts = range(0, len(ledgers), _PAGE_LENGTH)
    parts = {f"{stem}{n:03}.html": ledgers[at : at + _PAGE_LENGTH] for n, at in enumerate(starts, start=1)}
    return {front: [], **parts}
