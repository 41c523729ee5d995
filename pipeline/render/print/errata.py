"""The errata sheet, for someone who holds an edition: what to cross out, and why."""

from collections.abc import Iterable, Mapping

from pipeline.deck.diff.comparison import Comparison, Move, WitchChange
from pipeline.deck.published import PublishedDeck
from pipeline.games.duel.cards import Card
from pipeline.render.output import Output
from pipeline.render.print.design import read_sources
from pipeline.render.print.missing_letters import with_placeholders
from pipeline.render.print.options import PrintOptions
from pipeline.render.print.pdf import pdf_output
from pipeline.render.print.print_and_play import page_data
from pipeline.render.print.typesetter import typesetting
from pipeline.score.edition import Edition
from pipeline.score.ledger import Dated
from pipeline.score.wording import contact_text

_TO_DO = {
    "changed": "Correct or replace this card",
    "renamed": "Correct or replace this card",
    "removed": "Take this card out",
    "added": "A new card",
}


def errata_pdf(deck: PublishedDeck, edition: Edition, comparison: Comparison) -> Output:
    corrections = {witch_id: ledger.corrections for witch_id, ledger in edition.ledgers.items()}
    words = {
        "edition": edition.name,
        "entries": _entries(comparison, edition.cards, corrections),
        "address": deck.settings.arithmetic_url,
        "contact": contact_text(deck.settings.contact),
    }
    with typesetting(read_sources(deck.root)) as typesetter:
        data = page_data(typesetter, deck, PrintOptions()) | with_placeholders(typesetter, words)
        (pdf,) = typesetter.pages("errata.typ", data, "pdf")
    return pdf_output(f"errata-{edition.name}", pdf, typesetter.warnings)


def _entries(
    comparison: Comparison, held: Iterable[Card], corrections: Mapping[str, tuple[Dated, ...]]
) -> list[dict[str, object]]:
    """In the order of the collector numbers, with new cards last. A card is named as its owner sees it."""
    cards = {card.id: card for card in held}
    pairs = [(cards.get(witch.old_id or witch.id), witch) for witch in comparison.witches]
    pairs.sort(key=lambda pair: (pair[0] is None, (pair[0] and pair[0].number) or 0))
    return [
        {
            "name": card.name if card else witch.name,
            "number": card and card.number,
            "to_do": _TO_DO[witch.change],
            "rows": _rows(witch),
            "notes": [f"Correction, {each.date}: {each.text}" for each in corrections.get(witch.id, ())],
        }
        for card, witch in pairs
        if witch.change != "renamed" or witch.fields or witch.moves
    ]


def _rows(witch: WitchChange) -> list[tuple[str, str, str, list[str]]]:
    rows = [(move.attribute.title(), str(move.before), str(move.after), _why(move)) for move in witch.moves]
    return rows + [(change.field.title(), change.before, change.after, []) for change in witch.fields]


def _why(move: Move) -> list[str]:
    return [
        f"{line.difference:+} ".replace("-", "−")
        + (f"{line.signal.replace('_', ' ')}: " if line.signal else "")
        + line.reason
        for line in move.lines
    ]
