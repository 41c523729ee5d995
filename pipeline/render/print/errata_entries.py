"""A comparison for someone who holds the earlier cards: what to cross out, and why."""

from collections.abc import Iterable, Mapping

from pipeline.deck.diff.comparison import Comparison, Move, WitchChange
from pipeline.games.duel.cards import Card
from pipeline.score.ledger import Dated

_TO_DO = {
    "changed": "Correct or replace this card",
    "renamed": "Correct or replace this card",
    "removed": "Take this card out",
    "added": "A new card",
}


def as_errata(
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
