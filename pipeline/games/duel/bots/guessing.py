"""Imagines the opposing hand, from what a view shows and nothing else."""

from collections import Counter
from random import Random

from pipeline.games.duel.bots.card_values import CardValues
from pipeline.games.duel.bots.opponents import USUAL_BONUS
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import KEPT
from pipeline.games.duel.rules.fighter import BONUS_FOR_SISTERS, Fighter
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.rules.view import View

# An opponent keeps the better cards. To imitate that, this share of guesses is the better of two draws.
_CHOOSINESS = 0.6


class HandGuesser:
    def __init__(self, pack: Pack, values: CardValues) -> None:
        self._pack = pack
        self._values = values

    def imagine(self, view: View, luck: Random) -> Match:
        """A match that would look just like this view, once both players have banished."""
        seen, held = _known_cards(view)
        gone = {card.id for card in view.dealt} | {fighter.id for fighter in seen}
        unseen = [card for card in self._pack.with_copies if card.id not in gone]
        kept = [fighter.card for fighter in seen]
        # A bonus shows how many kept cards share the Affinity: exactly, or at least for the top bonus.
        sisters = {fighter.affinity: _fewest_sisters(fighter.bonus) for fighter in seen}
        for affinity, missing in (Counter(sisters) - Counter(card.affinity for card in kept)).items():
            kept += self._draw([card for card in unseen if card.affinity == affinity], missing, view, luck)
        closed = {fighter.affinity for fighter in seen if fighter.bonus < BONUS_FOR_SISTERS[KEPT]}
        chosen = {card.id for card in kept}
        others = [card for card in unseen if card.affinity not in closed and card.id not in chosen]
        kept += self._draw(others, KEPT - len(kept), view, luck)
        hand = (*held, *self._pack.with_bonuses(kept)[len(seen) :])
        return Match.supposing(self._pack, view, hand, luck.getrandbits(32))

    def _draw(self, cards: list[Card], count: int, view: View, luck: Random) -> list[Card]:
        spare = sum(luck.random() < _CHOOSINESS for _ in range(count))
        drawn = luck.sample(cards, min(count + spare, len(cards)))
        omen = view.setting.omen
        drawn.sort(key=lambda card: -self._values.strength(self._pack.fighter(card, USUAL_BONUS), omen))
        return drawn[:count]


def _known_cards(view: View) -> tuple[list[Fighter], list[Fighter]]:
    """The opponent's kept cards that have been seen, and the cards known to be in that hand after trades."""
    shown = [fight.played_by(1 - view.player) for fight in view.fights]
    if view.call:
        shown.append(view.call.attacker)
    mine = {card.id for card in view.dealt}
    seen = {each.id: each for each in (*shown, *(swap.got for swap in view.swaps)) if each.id not in mine}
    held: dict[str, Fighter] = {}
    for swap in view.swaps:
        held.pop(swap.got.id, None)
        held[swap.gave.id] = swap.gave
    played = {fighter.id for fighter in shown}
    return list(seen.values()), [fighter for fighter in held.values() if fighter.id not in played]


def _fewest_sisters(bonus: int) -> int:
    return min(count for count, earned in BONUS_FOR_SISTERS.items() if earned == bonus)
