"""A fight while it resolves: the state that effects change, and the order in which they do."""

from operator import itemgetter
from typing import Literal, NamedTuple

from pipeline.core.attributes import Attribute
from pipeline.games.duel.fighter import Fighter
from pipeline.games.duel.powers.clauses import Clause, Effect, Step
from pipeline.games.duel.powers.effects import higher_or_lower
from pipeline.games.duel.setting import Carry, Setting

Grounds = Literal["value", "verdict", "witchcraft", "nobody"]

# Looking up an enum's member is slow enough to show in a simulation.
_SWITCH_OFF, _LAND, _TIES, _LAST = Step.SWITCH_OFF, Step.LAND, Step.TIES, max(Step)
_by_step = itemgetter(0)


class Event(NamedTuple):
    """A power took effect. `values` are the attacker's and the defender's, just afterwards."""

    step: Step
    witch: str
    power: str
    text: str
    values: tuple[int, int]


class Side:
    """One Witch in the fight. `value` is her contested attribute, and `craft` her Witchcraft for ties."""

    off = False
    shield: Effect | None = None
    wins_ties = False
    claims_lead = False

    def __init__(self, fighter: Fighter, player: int, score: int, called: Attribute) -> None:
        self.fighter = fighter
        self.player = player
        self.score = score
        self.value = fighter.values[called]
        self.craft = fighter.values["witchcraft"]


_Agenda = list[tuple[Step, Clause, Side, Side]]


class Bout:
    inverted = False
    winner: Side | None = None
    grounds: Grounds = "nobody"
    points = 0
    left: tuple[Carry, ...] = ()
    binds = False
    trades = False
    log: list[Event] | None = None  # Bots weigh thousands of fights, and want no log.

    def __init__(
        self, attacker: Fighter, defender: Fighter, called: Attribute, wager: bool, setting: Setting
    ) -> None:
        leader, scores = setting.leader, setting.scores
        self.attacker = Side(attacker, leader, scores[leader], called)
        self.defender = Side(defender, 1 - leader, scores[1 - leader], called)
        self.called = self.contested = called
        self.wager = wager
        self.setting = setting

    def resolve(self) -> "Bout":
        agenda = self._agenda()
        if self.setting.carried:
            self._run(agenda, _LAND)
            for carry in self.setting.carried:
                self._land(carry)
        if agenda:
            self._run(agenda, _TIES)
        self._judge()
        if agenda:
            self._run(agenda, _LAST)
        return self

    @property
    def next_leader(self) -> int:
        if self.attacker.claims_lead != self.defender.claims_lead:
            return (self.attacker if self.attacker.claims_lead else self.defender).player
        return (self.winner or self.defender).player

    def contest(self, attribute: Attribute) -> None:
        self.contested = attribute
        for side in (self.attacker, self.defender):
            side.value = side.fighter.values[attribute]

    def change(self, side: Side, amount: int, attribute: Attribute | None = None) -> bool:
        """Move an attribute, by default the contested one. False if it cannot count, or a Ward stops it."""
        contested = attribute is None or attribute == self.contested
        if not contested and attribute != "witchcraft":
            return False
        if amount < 0 and side.shield and not side.off:
            self._announce(
                side.shield.step, side.fighter.card.name, side.fighter.power_name, side.shield.text
            )
            return False
        if contested:
            side.value += amount
        else:
            side.craft += amount
        return True

    def leave(self, target: Side, amount: int, source: Side) -> None:
        self.left += (Carry(target.player, amount, source.fighter.card.name, source.fighter.power_name),)

    def is_level(self) -> bool:
        return max(self.attacker.value, 0) == max(self.defender.value, 0)

    def _agenda(self) -> _Agenda:
        if self.setting.veiled:
            return []
        attacker, defender = self.attacker, self.defender
        agenda: _Agenda = []
        for clause in attacker.fighter.clauses:
            agenda.append((clause.step, clause, attacker, defender))
        for clause in defender.fighter.clauses:
            agenda.append((clause.step, clause, defender, attacker))
        if len(agenda) > 1:
            agenda.sort(key=_by_step)
        return agenda

    def _run(self, agenda: _Agenda, last: Step) -> None:
        """Apply, and strike from the agenda, every clause up to the end of step `last`."""
        while agenda and agenda[0][0] <= last:
            step, clause, me, foe = agenda.pop(0)
            if me.off and step is not _SWITCH_OFF:  # Two Hushes act at once.
                continue
            for condition in clause.conditions:
                if not condition.holds(self, me, foe):
                    break
            else:
                if clause.effect.apply(self, me, foe) and self.log is not None:
                    self._announce(step, me.fighter.card.name, me.fighter.power_name, clause.effect_text)

    def _land(self, carry: Carry) -> None:
        side = self.attacker if carry.player == self.attacker.player else self.defender
        if self.change(side, carry.amount) and self.log is not None:
            text = f"{side.fighter.card.name} fights {higher_or_lower(carry.amount)}"
            self._announce(_LAND, carry.witch, carry.power, text)

    def _judge(self) -> None:
        attacker, defender = self.attacker, self.defender
        if attacker.value < 0:
            attacker.value = 0
        if defender.value < 0:
            defender.value = 0
        if attacker.value != defender.value:
            self.grounds = "value"
            self.winner = attacker if (attacker.value > defender.value) != self.inverted else defender
        else:
            self._break_tie(attacker, defender)
        self.points = 1 if self.winner else 0

    def _break_tie(self, attacker: Side, defender: Side) -> None:
        for side in (attacker, defender):
            side.craft = side.value if self.contested == "witchcraft" else max(side.craft, 0)
        if attacker.wins_ties != defender.wins_ties:
            self.grounds = "verdict"
            self.winner = attacker if attacker.wins_ties else defender
        elif attacker.craft != defender.craft and not self.setting.eclipsed:
            self.grounds = "witchcraft"
            self.winner = attacker if attacker.craft > defender.craft else defender

    def _announce(self, step: Step, witch: str, power: str, text: str) -> None:
        if self.log is not None:
            self.log.append(Event(step, witch, power, text, (self.attacker.value, self.defender.value)))
