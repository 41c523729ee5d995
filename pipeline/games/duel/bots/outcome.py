"""What a fight comes to for one player, and what that is worth in points."""

from typing import NamedTuple

from pipeline.games.duel.bout import Bout
from pipeline.games.duel.setting import FIGHTS

# Worths are in points of lead over the opponent. These were settled by playing variants against each other.
# Leading gets better as the defender's hand shrinks; by the number of the fight just ended.
LEAD_WORTH = {1: 0.3, 2: 0.5, 3: 0.6, 4: 0.8, FIGHTS: 0.0}
CARRY_WORTH = 0.03


class Upshot(NamedTuple):
    points: int
    leads: bool
    carry: int
    trades: bool


def upshot_of(bout: Bout, player: int) -> Upshot:
    carry = 0
    for left in bout.left:
        carry += left.amount if left.player == player else -left.amount
    points = bout.points if bout.winner and bout.winner.player == player else -bout.points
    return Upshot(points, bout.next_leader == player, carry, bout.trades)


def worth_of(upshot: Upshot, number: int) -> float:
    if number == FIGHTS:
        return upshot.points
    lead = LEAD_WORTH[number] / 2
    return upshot.points + (lead if upshot.leads else -lead) + CARRY_WORTH * upshot.carry
