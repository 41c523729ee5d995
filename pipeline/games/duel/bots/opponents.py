"""The cards that a bot expects to meet: a sample of the pack, with the bonuses they are likely to hold."""

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.pack import Pack

MOST_RIVALS = 72
USUAL_BONUS = 10
# Roughly how bonuses fall among kept cards, in tenths; 0 is counted with 5.
_BONUS_TENTHS = {5: 3, 10: 3, 15: 3, 20: 1}


class LikelyOpponents:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        count = min(MOST_RIVALS, len(pack.with_copies))
        spread = (pack.with_copies[index * len(pack.with_copies) // count] for index in range(count))
        self.rivals = tuple(pack.fighter(card, USUAL_BONUS) for card in spread)
        self.defenders = {attribute: self._defenders(attribute) for attribute in ATTRIBUTES}

    def share_below(self, attribute: Attribute, value: int) -> float:
        """The share of defenders below this value, counting half of those who are level."""
        defenders = self.defenders[attribute]
        halves = sum(
            weight * ((rival.values[attribute] < value) + (rival.values[attribute] <= value))
            for rival, weight in defenders
        )
        return halves / (2 * sum(weight for _, weight in defenders))

    def _defenders(self, attribute: Attribute) -> list[tuple[Fighter, int]]:
        """Likely defenders, each with a weight.

        Only the best can beat a strong lead, so those are tried with every bonus.
        """
        helped = [rival for rival in self.rivals if rival.values[attribute] > rival.printed[attribute]]
        helped.sort(key=lambda rival: -rival.printed[attribute])
        top = helped[: len(helped) // 4]
        whole = sum(_BONUS_TENTHS.values())
        return [(rival, whole) for rival in self.rivals if rival not in top] + [
            (self._pack.fighter(rival.card, bonus), tenths)
            for rival in top
            for bonus, tenths in _BONUS_TENTHS.items()
        ]
