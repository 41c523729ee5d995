"""Resolves a fight: each clause of the two powers at its step, and the judgment in between."""

from operator import itemgetter

from pipeline.core.attributes import Attribute
from pipeline.games.duel.fight_setting import Setting
from pipeline.games.duel.powers.clauses import Clause
from pipeline.games.duel.powers.effects import higher_or_lower
from pipeline.games.duel.powers.fight_state import Event, FightState, Side
from pipeline.games.duel.powers.steps import Step
from pipeline.games.duel.rules.fighter import Fighter

# Looking up an enum's member is slow enough to show in a simulation.
_SWITCH_OFF, _LAND, _TIES, _LAST = Step.SWITCH_OFF, Step.LAND, Step.TIES, max(Step)
_by_step = itemgetter(0)

_Pending = list[tuple[Step, Clause, Side, Side]]


def resolve(
    attacker: Fighter,
    defender: Fighter,
    called: Attribute,
    wager: bool,
    setting: Setting,
    log: list[Event] | None = None,
) -> FightState:
    """The state at the end. Each power that takes effect is added to `log`, if there is one."""
    fight = FightState(attacker, defender, called, wager, setting)
    fight.log = log
    pending: _Pending = []
    if not setting.veiled:
        for clause in attacker.clauses_when["wagering" if wager else "leading"]:
            pending.append((clause.step, clause, fight.attacker, fight.defender))
        for clause in defender.clauses_when["defending"]:
            pending.append((clause.step, clause, fight.defender, fight.attacker))
        if len(pending) > 1:
            pending.sort(key=_by_step)
    if setting.carried:
        if pending:
            _apply(fight, pending, _LAND)
        _land_carried(fight)
    if pending:
        _apply(fight, pending, _TIES)
    _judge(fight)
    if pending:
        _apply(fight, pending, _LAST)
    return fight


def _apply(fight: FightState, pending: _Pending, last: Step) -> None:
    """Apply, and strike off, every pending clause up to the end of step `last`."""
    while pending and pending[0][0] <= last:
        step, clause, me, foe = pending.pop(0)
        if me.off and step is not _SWITCH_OFF:  # Two Hushes act at once.
            continue
        for condition in clause.conditions:
            if not condition.holds(fight, me, foe):
                break
        else:
            if clause.effect.apply(fight, me, foe) and fight.log is not None:
                fight.announce(step, me, clause.effect_text)


def _land_carried(fight: FightState) -> None:
    for carry in fight.setting.carried:
        side = fight.attacker if carry.player == fight.attacker.player else fight.defender
        if fight.change(side, carry.amount) and fight.log is not None:
            fight.announce(_LAND, side, f"fights {higher_or_lower(carry.amount)}", carry)


def _judge(fight: FightState) -> None:
    attacker, defender = fight.attacker, fight.defender
    if attacker.value < 0:
        attacker.value = 0
    if defender.value < 0:
        defender.value = 0
    if attacker.value != defender.value:
        fight.grounds = "value"
        fight.winner = attacker if (attacker.value > defender.value) != fight.inverted else defender
    else:
        _break_tie(fight, attacker, defender)
    fight.points = 1 if fight.winner else 0


def _break_tie(fight: FightState, attacker: Side, defender: Side) -> None:
    for side in (attacker, defender):
        side.witchcraft = side.value if fight.contested == "witchcraft" else max(side.witchcraft, 0)
    if attacker.wins_ties != defender.wins_ties:
        fight.grounds = "verdict"
        fight.winner = attacker if attacker.wins_ties else defender
    elif attacker.witchcraft != defender.witchcraft and not fight.setting.eclipsed:
        fight.grounds = "witchcraft"
        fight.winner = attacker if attacker.witchcraft > defender.witchcraft else defender
