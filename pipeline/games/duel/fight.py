"""One fight, from two cards and a call to its record."""

from typing import NamedTuple

from pipeline.core.attributes import Attribute
from pipeline.games.duel.bout import Bout, Event, Grounds
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fighter import Fighter
from pipeline.games.duel.moves import check_lead
from pipeline.games.duel.powers.effects import SwitchOff
from pipeline.games.duel.setting import Setting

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
    points: int
    trades: bool
    log: tuple[Event, ...]
    after: Setting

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
    bout = Bout(attacker, defender, called, wager, setting)
    bout.log = []
    bout.resolve()
    winner = bout.winner.player if bout.winner else None
    first, second = setting.scores
    scores = (first + bout.points, second) if winner == 0 else (first, second + bout.points)
    bound = bout.contested if bout.binds else None
    return Fight(
        setting=setting,
        attacker=attacker,
        defender=defender,
        called=called,
        wager=wager,
        contested=bout.contested,
        values=(bout.attacker.value, bout.defender.value),
        tie_witchcraft=(bout.attacker.craft, bout.defender.craft) if bout.grounds == "witchcraft" else None,
        winner=winner,
        grounds=bout.grounds,
        points=bout.points,
        trades=bout.trades,
        log=tuple(bout.log),
        after=Setting(setting.number + 1, bout.next_leader, scores, setting.omen, bound, bout.left),
    )


def is_armed(
    attacker: Fighter, defender: Fighter, called: Attribute, setting: Setting = _FIRST_FIGHT
) -> bool:
    """Whether the defender's snare would spring, were she the answer."""
    if defender.trigger is None or setting.veiled:
        return False
    if any(isinstance(clause.effect, SwitchOff) for clause in attacker.clauses):
        return False
    bout = Bout(attacker, defender, called, False, setting)
    return defender.trigger.holds(bout, bout.defender, bout.attacker)
