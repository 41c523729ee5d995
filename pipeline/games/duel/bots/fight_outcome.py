"""What a fight comes to for one player, and how a bot scores that."""

from functools import cache
from typing import NamedTuple

from pipeline.games.duel.fight_setting import FIGHTS
from pipeline.games.duel.powers.fight_state import FightState

# Scores are in points of lead over the opponent. These were settled by playing variants against each other.
# Leading gets better as the defender's hand shrinks; by the number of the fight just ended.
LEAD_SCORE = {1: 0.3, 2: 0.5, 3: 0.6, 4: 0.8, FIGHTS: 0.0}
CARRY_SCORE = 0.03


class FightOutcome(NamedTuple):
    points: int
    leads: bool
    carry: int
    trades: bool


# There are few different outcomes, and looking one up is quicker than making it.
_shared_outcome = cache(FightOutcome)


def outcome_of(fight: FightState, player: int) -> FightOutcome:
    carry = 0
    for left in fight.left:
        carry += left.amount if left.player == player else -left.amount
    points = fight.points if fight.winner and fight.winner.player == player else -fight.points
    return _shared_outcome(points, fight.next_leader == player, carry, fight.trades)


@cache
def score_of(outcome: FightOutcome, number: int) -> float:
    if number == FIGHTS:
        return outcome.points
    lead = LEAD_SCORE[number] / 2
    return outcome.points + (lead if outcome.leads else -lead) + CARRY_SCORE * outcome.carry
