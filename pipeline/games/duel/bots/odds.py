"""How a lead is likely to go, found by fighting it out against the pack.

No power is named here, so a new family needs no change to the bots. Every answer depends only on the question
and the pack, never on what was asked before, so that simulations agree however they are divided.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.bots.fight_outcome import FightOutcome, outcome_of, score_of
from pipeline.games.duel.bots.opponents import LikelyOpponents
from pipeline.games.duel.cards import Attributes, Card
from pipeline.games.duel.fight_setting import VEILED_FIGHT, Carry, Omen, Setting
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.moves import Lead
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.rules.resolution import resolve

# Trial fights are held at edges this far apart, and the odds in between are mixed from the two nearest.
_GRAIN = 10
# The Silence and a Bind can bar two attributes at once, so a card's best three always leave one to call.
_SHORTLIST = 3

PLAIN = Setting(number=2)
VEILED = Setting(number=VEILED_FIGHT, omen=Omen("veil"))
_NOBODY = Fighter(
    Card(
        id="",
        name="",
        epithet="",
        affinity="greed",
        attributes=Attributes(**dict.fromkeys(ATTRIBUTES, 50)),
        power=None,
    )
)


class Situation(NamedTuple):
    """Whatever can move the leader's margin, from that side of the table."""

    behind: int
    carried: tuple[tuple[bool, int], ...]
    veiled: bool


Chances = tuple[tuple[FightOutcome, float], ...]


class RatedLead(NamedTuple):
    score: float
    lead: Lead
    chances: Chances
    trades: bool


class Odds:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._opponents = LikelyOpponents(pack)
        self.rivals = self._opponents.rivals
        self._shares: dict[tuple[Lead, int], Chances] = {}
        self._rated: dict[tuple[Lead, int, bool, int], RatedLead] = {}
        self._edges: dict[tuple[Fighter, Situation], list[tuple[Lead, int]]] = {}
        self._shortlists: dict[tuple[Fighter, bool], list[Attribute]] = {}
        self._rated_leads: dict[tuple[Situation, int], dict[tuple[str, int], list[RatedLead]]] = {}

    def rated_leads(self, hand: Iterable[Fighter], setting: Setting) -> list[list[RatedLead]]:
        """For each card, its promising leads, best first, whether or not their attributes can be called."""
        me = setting.leader
        behind = max(0, setting.scores[1 - me] - setting.scores[me])
        carried = tuple([(carry.player == me, carry.amount) for carry in setting.carried])
        situation = Situation(behind, carried, setting.veiled)
        known = self._rated_leads.setdefault((situation, setting.number), {})
        found = []
        for fighter in hand:
            key = (fighter.id, fighter.bonus)
            if key not in known:
                if (fighter, situation) not in self._edges:
                    shortlist = self._shortlist(fighter, situation.veiled)
                    self._edges[fighter, situation] = self._measure_edges(fighter, shortlist, situation)
                known[key] = self._rank(fighter, self._edges[fighter, situation], situation.veiled, setting)
            found.append(known[key])
        return found

    def _shortlist(self, fighter: Fighter, veiled: bool) -> list[Attribute]:
        if (fighter, veiled) not in self._shortlists:
            edges = self._measure_edges(fighter, ATTRIBUTES, Situation(0, (), veiled))
            ranked = dict.fromkeys(each.lead.attribute for each in self._rank(fighter, edges, veiled, VEILED))
            self._shortlists[fighter, veiled] = list(ranked)[:_SHORTLIST]
        return self._shortlists[fighter, veiled]

    def _measure_edges(
        self, fighter: Fighter, attributes: Iterable[Attribute], situation: Situation
    ) -> list[tuple[Lead, int]]:
        """For each lead, what the bonus, the score and the last fight add to its margin."""
        plain = VEILED if situation.veiled else PLAIN
        carried = tuple(Carry(0 if mine else 1, amount) for mine, amount in situation.carried)
        actual = plain._replace(scores=(0, situation.behind), carried=carried)
        bare = self._pack.fighter(fighter.card, 0)
        edges = []
        for attribute in attributes:
            for wager in (False, True) if fighter.has_wager and not situation.veiled else (False,):
                edge = _margin(fighter, attribute, wager, actual) - _margin(bare, attribute, wager, plain)
                edges.append((Lead(fighter.id, attribute, wager), edge))
        return edges

    def _rank(
        self, fighter: Fighter, edges: list[tuple[Lead, int]], veiled: bool, setting: Setting
    ) -> list[RatedLead]:
        each = [self._weigh(fighter.card, lead, edge, veiled, setting) for lead, edge in edges]
        return sorted(each, key=lambda rated: -rated.score)

    def _weigh(self, card: Card, lead: Lead, edge: int, veiled: bool, setting: Setting) -> RatedLead:
        """The defender holds a handful of rivals, and answers with whichever hurts most."""
        number = setting.number
        key = (lead, edge, veiled, number)
        if key not in self._rated:
            shares = self._mix(card, lead, edge, veiled)
            chances, rest = [], 1.0
            for outcome, share in sorted(shares, key=lambda pair: score_of(pair[0], number)):
                chances.append((outcome, rest**setting.hand_size - (rest - share) ** setting.hand_size))
                rest -= share
            score = sum(score_of(outcome, number) * chance for outcome, chance in chances)
            trades = any(outcome.trades for outcome, _ in shares)
            self._rated[key] = RatedLead(score, lead, tuple(chances), trades)
        return self._rated[key]

    def _mix(self, card: Card, lead: Lead, edge: int, veiled: bool) -> Chances:
        if veiled:
            return self._compare_numbers(lead.attribute, getattr(card.attributes, lead.attribute) + edge)
        over = edge % _GRAIN
        shares: dict[FightOutcome, float] = {}
        for near, weight in ((edge - over, _GRAIN - over), (edge - over + _GRAIN, over)):
            for outcome, share in self._fight_rivals(card, lead, near) if weight else ():
                shares[outcome] = shares.get(outcome, 0.0) + share * weight / _GRAIN
        return tuple(shares.items())

    def _compare_numbers(self, attribute: Attribute, value: int) -> Chances:
        """With no power in play there is nothing to fight out."""
        beaten = self._opponents.share_below(attribute, value)
        return (FightOutcome(1, True, 0, False), beaten), (FightOutcome(-1, False, 0, False), 1 - beaten)

    def _fight_rivals(self, card: Card, lead: Lead, edge: int) -> Chances:
        key = (lead, edge)
        if key not in self._shares:
            # A negative edge is given to the rival, since a Ward would refuse it.
            carried = (Carry(0 if edge > 0 else 1, abs(edge)),) if edge else ()
            setting = PLAIN._replace(carried=carried)
            attacker = self._pack.fighter(card, 0)
            seen: dict[FightOutcome, int] = defaultdict(int)
            for rival, weight in self._opponents.defenders[lead.attribute]:
                if rival.card is not card:
                    fight = resolve(attacker, rival, lead.attribute, lead.wager, setting)
                    seen[outcome_of(fight, 0)] += weight
            total = sum(seen.values())
            self._shares[key] = tuple((outcome, count / total) for outcome, count in seen.items())
        return self._shares[key]


def _margin(fighter: Fighter, attribute: Attribute, wager: bool, setting: Setting) -> int:
    fight = resolve(fighter, _NOBODY, attribute, wager, setting)
    return fight.attacker.value - fight.defender.value
