"""One fight, from two cards and a call to its record."""

from typing import NamedTuple

from pipeline.core.attributes import Attribute
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import Setting
from pipeline.games.duel.powers.effects import SwitchOff
from pipeline.games.duel.powers.fight_state import Event, FightState, Grounds
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.moves import check_lead
from pipeline.games.duel.rules.resolution import resolve

_FIRST_FIGHT = Setting()


class Fight(NamedTuple):
    """All of it is public. Pairs are the attacker's and the defender's; `winner` is a player."""

    setting: Setting
    attacker: Fighter
    defender: Fighter
    called: Attribute
    wager: bool
    contested: Attribute
    values: tuple[int, int]
    tie_witchcraft: tuple[int, int] | None
    winner: int | None
    grounds: Grounds
    inverted: bool
    points: int
    lead_disputed: bool  # Powers gave the next lead to both players.
    trades: bool
    log: tuple[Event, ...]
    after: Setting

    def side_of(self, player: int) -> int:
        """The player's place in each pair."""
        return int(player != self.setting.leader)

    def played_by(self, player: int) -> Fighter:
        return self.attacker if player == self.setting.leader else self.defender

    @property
    def sprung(self) -> bool:
        return is_armed(self.attacker, self.defender, self.called, self.setting)


def resolve_fight(
    attacker: Card | Fighter,
    defender: Card | Fighter,
    called: Attribute,
    *,
    wager: bool = False,
    setting: Setting = _FIRST_FIGHT,
) -> Fight:
    """A bare card fights with no bonus. Pass one fight's `after` as the next one's `setting`."""
    attacker = attacker if isinstance(attacker, Fighter) else Fighter(attacker)
    defender = defender if isinstance(defender, Fighter) else Fighter(defender)
    check_lead(attacker, called, wager, setting)
    log: list[Event] = []
    state = resolve(attacker, defender, called, wager, setting, log)
    winner = state.winner.player if state.winner else None
    first, second = setting.scores
    scores = (first + state.points, second) if winner == 0 else (first, second + state.points)
    bound = state.contested if state.binds else None
    return Fight(
        setting=setting,
        attacker=attacker,
        defender=defender,
        called=called,
        wager=wager,
        contested=state.contested,
        values=(state.attacker.value, state.defender.value),
        tie_witchcraft=(state.attacker.witchcraft, state.defender.witchcraft)
        if state.grounds == "witchcraft"
        else None,
        winner=winner,
        grounds=state.grounds,
        inverted=state.inverted,
        points=state.points,
        lead_disputed=state.attacker.claims_lead and state.defender.claims_lead and not setting.is_last,
        trades=state.trades,
        log=tuple(log),
        after=Setting(setting.number + 1, state.next_leader, scores, setting.omen, bound, state.left),
    )


def is_armed(
    attacker: Fighter, defender: Fighter, called: Attribute, setting: Setting = _FIRST_FIGHT
) -> bool:
    """Whether the defender's snare would spring, were that card the answer."""
    if defender.trigger is None or setting.veiled:
        return False
    if any(isinstance(clause.effect, SwitchOff) for clause in attacker.clauses):
        return False
    state = FightState(attacker, defender, called, False, setting)
    return defender.trigger.holds(state, state.defender, state.attacker)
