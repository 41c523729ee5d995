"""What the fit could not mend in a card, and what might."""

from collections.abc import Sequence
from statistics import median
from typing import Literal, NamedTuple

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.games.balance.figures import WitchFigures
from pipeline.games.balance.targets import KEEP, WIN, is_on_target
from pipeline.games.duel.cards import Card

# A card whose counted numbers come to less than this share of the usual total is too mild.
_MILDEST = 1 / 3
# A card outclasses the deck with this many times the usual total, or this far ahead in one attribute.
_BOLDEST, _CLEAR_LEAD = 1.5, 10


class Unmended(NamedTuple):
    id: str
    kind: Literal["outclasses", "too_mild", "editors_power", "near_miss"]
    text: str
    advice: str


def unmended(
    before: WitchFigures, after: WitchFigures, deck: Sequence[Card], *, was_free: bool = True
) -> Unmended | None:
    """`after` has the best power that was found, or the editor's own if the card was not free to change."""
    card = after.card
    # The numbers are blamed only for a fault that was there before the fit, and surely still is.
    is_strong = was_free and _is_surely_above(before) and _is_surely_above(after)
    is_weak = was_free and _is_surely_below(before) and _is_surely_below(after)
    total, usual = _total(card), median(map(_total, deck))
    rank = sum(_total(other) > total for other in deck) / len(deck)
    if total < _MILDEST * usual or (is_weak and rank >= 0.75):
        return _too_mild(card, total, usual, is_weak)
    if is_on_target(after) or after.win is None:
        return None
    if not was_free:
        advice = f"To see other powers for her: witchpress balance {card.id} --fit"
        return Unmended(card.id, "editors_power", f"{card.name} is off target with your power.", advice)
    if is_strong and (superior := _superiority(card, deck)):
        text = f"{card.name} outclasses the deck, and no power that was tried brings her down: {superior}."
        advice = (
            "Put her in another set, with Witches as bold, or add some to this one. Check her rating too."
        )
        return Unmended(card.id, "outclasses", text, advice)
    advice = "Another --seed may find a better power."
    return Unmended(card.id, "near_miss", f"{card.name} is still off target.", advice)


def _is_surely_above(witch: WitchFigures) -> bool:
    return any(rate and rate.low > target.high for rate, target in ((witch.win, WIN), (witch.keep, KEEP)))


def _is_surely_below(witch: WitchFigures) -> bool:
    return any(rate and rate.high < target.low for rate, target in ((witch.win, WIN), (witch.keep, KEEP)))


def _too_mild(card: Card, total: int, usual: float, is_weak: bool) -> Unmended:
    effect = (
        "no power that was tried makes up for it" if is_weak else "she would be played for her power alone"
    )
    text = (
        f"{card.name} is too mild to be worth a card in this deck: her four counted numbers come to {total}, "
        f"where {usual:.0f} is usual, and {effect}."
    )
    advice = "Import another of her pages, put her in a milder set, or leave her out."
    return Unmended(card.id, "too_mild", text, advice)


def _superiority(card: Card, deck: Sequence[Card]) -> str:
    """Where the card's numbers stand far above the deck's, in words. Empty if they do not."""
    others = [other for other in deck if other.id != card.id]
    facts = []
    for name in ATTRIBUTES:
        own, best = getattr(card.attributes, name), max(getattr(other.attributes, name) for other in others)
        if own >= best + _CLEAR_LEAD:
            facts.append(f"her {name.title()} of {own} is the highest, and the next is {best}")
    if _total(card) >= _BOLDEST * (usual := median(map(_total, deck))):
        facts.append(f"her four counted numbers come to {_total(card)}, where {usual:.0f} is usual")
    return "; ".join(facts)


def _total(card: Card) -> int:
    return sum(getattr(card.attributes, name) for name in COUNTED)
