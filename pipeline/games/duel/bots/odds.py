"""How a lead is likely to go, found by fighting it out against the pack.

No power is named here, so a new family needs no change to the bots. Every answer depends only on the question
and the pack, never on what was asked before, so that simulations agree however they are divided.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.bots.field import Field
from pipeline.games.duel.bots.outcome import Upshot, upshot_of, worth_of
from pipeline.games.duel.bout import Bout
from pipeline.games.duel.cards import Attributes, Card
from pipeline.games.duel.fighter import Fighter
from pipeline.games.duel.moves import Lead
from pipeline.games.duel.pack import Pack
from pipeline.games.duel.setting import VEILED_FIGHT, Carry, Omen, Setting

# Trial fights are held at edges this far apart, and the odds in between are mixed from the two nearest.
_GRAIN = 10
# The Silence and a Bind can bar two attributes at once, so her best three always leave one to call.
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
    """Whatever can move the leader's margin, from her side of the table."""

    behind: int
    carried: tuple[tuple[bool, int], ...]
    veiled: bool


Chances = tuple[tuple[Upshot, float], ...]


class Prospect(NamedTuple):
    worth: float
    lead: Lead
    chances: Chances
    trades: bool


class Odds:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._field = Field(pack)
        self.rivals = self._field.rivals
        self._shares: dict[tuple[Lead, int], Chances] = {}
        self._prospect: dict[tuple[Lead, int, bool, int], Prospect] = {}
        self._edges: dict[tuple[Fighter, Situation], list[tuple[Lead, int]]] = {}
        self._shortlists: dict[tuple[Fighter, bool], list[Attribute]] = {}
        self._prospects: dict[tuple[Situation, int], dict[tuple[str, int], list[Prospect]]] = {}

    def prospects(self, hand: Iterable[Fighter], setting: Setting) -> list[list[Prospect]]:
        """For each Witch, her promising leads, best first, whether or not their attributes can be called."""
        me = setting.leader
        behind = max(0, setting.scores[1 - me] - setting.scores[me])
        carried = tuple([(carry.player == me, carry.amount) for carry in setting.carried])
        situation = Situation(behind, carried, setting.veiled)
        known = self._prospects.setdefault((situation, setting.number), {})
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
        """For each lead, what her bonus, the score and the last fight add to her margin."""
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
    ) -> list[Prospect]:
        each = [self._weigh(fighter.card, lead, edge, veiled, setting) for lead, edge in edges]
        return sorted(each, key=lambda prospect: -prospect.worth)

    def _weigh(self, card: Card, lead: Lead, edge: int, veiled: bool, setting: Setting) -> Prospect:
        """The defender holds a handful of rivals, and answers with whichever hurts most."""
        number = setting.number
        key = (lead, edge, veiled, number)
        if key not in self._prospect:
            shares = self._mix(card, lead, edge, veiled)
            chances, rest = [], 1.0
            for upshot, share in sorted(shares, key=lambda pair: worth_of(pair[0], number)):
                chances.append((upshot, rest**setting.hand_size - (rest - share) ** setting.hand_size))
                rest -= share
            worth = sum(worth_of(upshot, number) * chance for upshot, chance in chances)
            trades = any(upshot.trades for upshot, _ in shares)
            self._prospect[key] = Prospect(worth, lead, tuple(chances), trades)
        return self._prospect[key]

    def _mix(self, card: Card, lead: Lead, edge: int, veiled: bool) -> Chances:
        if veiled:
            return self._compare_numbers(lead.attribute, getattr(card.attributes, lead.attribute) + edge)
        over = edge % _GRAIN
        shares: dict[Upshot, float] = {}
        for near, weight in ((edge - over, _GRAIN - over), (edge - over + _GRAIN, over)):
            for upshot, share in self._fight_rivals(card, lead, near) if weight else ():
                shares[upshot] = shares.get(upshot, 0.0) + share * weight / _GRAIN
        return tuple(shares.items())

    def _compare_numbers(self, attribute: Attribute, value: int) -> Chances:
        """With no power in play there is nothing to fight out."""
        beaten = self._field.share_below(attribute, value)
        return (Upshot(1, True, 0, False), beaten), (Upshot(-1, False, 0, False), 1 - beaten)

    def _fight_rivals(self, card: Card, lead: Lead, edge: int) -> Chances:
        key = (lead, edge)
        if key not in self._shares:
            # A negative edge is given to the rival, since a Ward would refuse it.
            carried = (Carry(0 if edge > 0 else 1, abs(edge)),) if edge else ()
            setting = PLAIN._replace(carried=carried)
            attacker = self._pack.fighter(card, 0)
            seen: Counter[Upshot] = Counter()
            for rival, weight in self._field.defenders[lead.attribute]:
                if rival.card is not card:
                    bout = Bout(attacker, rival, lead.attribute, lead.wager, setting).resolve()
                    seen[upshot_of(bout, 0)] += weight
            total = seen.total()
            self._shares[key] = tuple((upshot, count / total) for upshot, count in seen.items())
        return self._shares[key]


def _margin(fighter: Fighter, attribute: Attribute, wager: bool, setting: Setting) -> int:
    bout = Bout(fighter, _NOBODY, attribute, wager, setting).resolve()
    return bout.attacker.value - bout.defender.value
