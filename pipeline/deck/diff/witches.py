"""Compares two sets of cards with their ledgers."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pipeline.deck.built import Cards
from pipeline.deck.diff.causes import moves_between
from pipeline.deck.diff.comparison import Comparison, FieldChange, WitchChange
from pipeline.games.duel.cards import Card
from pipeline.score.ledger import Ledger


def compare(old: Cards | None, new: Cards, former_ids: Mapping[str, tuple[str, ...]]) -> Comparison:
    before = {card.id: card for card in old.card_set.cards} if old else {}
    after = {card.id: card for card in new.card_set.cards}
    old_ids = {witch_id: witch_id for witch_id in after if witch_id in before}
    old_ids |= _renames(old.ledgers, new.ledgers, former_ids) if old else {}
    changes = [_whole(card, "added") for card in after.values() if card.id not in old_ids]
    changes += [_whole(before[witch_id], "removed") for witch_id in before.keys() - old_ids.values()]
    for witch_id, old_id in old_ids.items():
        assert old is not None
        card = after[witch_id]
        fields = tuple(_field_changes(before[old_id], card))
        moves = tuple(moves_between(old.ledgers[old_id], new.ledgers[witch_id]))
        if old_id != witch_id:
            changes.append(
                _whole(card, "renamed").model_copy(
                    update={"old_id": old_id, "fields": fields, "moves": moves}
                )
            )
        elif fields or moves:
            changes.append(_whole(card, "changed").model_copy(update={"fields": fields, "moves": moves}))
    return Comparison(
        rubric_before=old.card_set.rubric if old else None,
        rubric_after=new.card_set.rubric,
        witches=tuple(sorted(changes, key=lambda change: change.id)),
    )


def _whole(card: Card, change: Literal["added", "removed", "renamed", "changed"]) -> WitchChange:
    return WitchChange(id=card.id, name=card.name, change=change, attributes=card.attributes)


def _renames(
    old: Mapping[str, Ledger], new: Mapping[str, Ledger], former_ids: Mapping[str, tuple[str, ...]]
) -> dict[str, str]:
    """The old id of each renamed Witch, by new id.

    A removed card and an added one are the same Witch if `former_ids` says so, or if they share a codename or
    most of their claims.
    """
    likeness = []
    for gone in old.keys() - new.keys():
        for came in new.keys() - old.keys():
            a, b = old[gone].fingerprints.keys(), new[came].fingerprints.keys()
            # With quotations withheld, a fingerprint is of a claim's position, so a match proves nothing.
            shared = 0 if new[came].quotations_withheld else len(a & b)
            score = shared / max(len(a), len(b), 1) + (old[gone].name == new[came].name)
            score += 2 * (gone in former_ids.get(came, ()))
            if score > 0.5:
                likeness.append((-score, came, gone))
    renames: dict[str, str] = {}
    for _, came, gone in sorted(likeness):
        if came not in renames and gone not in renames.values():
            renames[came] = gone
    return renames


def _field_changes(old: Card, new: Card) -> Iterator[FieldChange]:
    for field in ("name", "epithet", "affinity"):
        if getattr(old, field) != getattr(new, field):
            yield FieldChange(field=field, before=getattr(old, field), after=getattr(new, field))
    if old.power != new.power:
        before, after = (
            f"{card.power.name}: {card.power.text}" if card.power else "none" for card in (old, new)
        )
        yield FieldChange(field="power", before=before, after=after)
