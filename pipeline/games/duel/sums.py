"""Each side's own arithmetic in a fight: the printed number, the bonus, each power, and the total."""

from typing import NamedTuple

from pipeline.core.attributes import Attribute
from pipeline.games.duel.powers.steps import Step
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.fighter import Fighter


class Term(NamedTuple):
    amount: int
    source: str

    @property
    def signed(self) -> str:
        return f"{'−' if self.amount < 0 else '+'} {abs(self.amount)}"


class Sum(NamedTuple):
    attribute: Attribute
    printed: int
    terms: tuple[Term, ...]
    total: int

    def __str__(self) -> str:
        if not self.terms:
            return f"{self.printed} as printed"
        terms = " ".join(f"{term.signed} {term.source}" for term in self.terms)
        return f"{self.printed} printed {terms} = {self.total}"


def sum_before_powers(fighter: Fighter, attribute: Attribute) -> Sum:
    return _sum(fighter, attribute, [])


def contested_sum(fight: Fight, player: int) -> Sum:
    side = fight.side_of(player)
    changes = [(event.power, event.values[side]) for event in fight.log if _may_add(event.step)]
    return _sum(fight.played_by(player), fight.contested, changes)


def tiebreak_sum(fight: Fight, player: int) -> Sum:
    """The Witchcraft that breaks a tie on another attribute."""
    side = fight.side_of(player)
    changes = [(event.power, event.witchcraft[side]) for event in fight.log if _may_add(event.step)]
    return _sum(fight.played_by(player), "witchcraft", changes)


def _may_add(step: Step) -> bool:
    """A Twist adds nothing: it picks the attribute that the sum starts from."""
    return Step.REDIRECT < step < Step.INVERT


def _sum(fighter: Fighter, attribute: Attribute, changes: list[tuple[str, int]]) -> Sum:
    """`changes` are each power's name, and where the number stood after it."""
    printed = total = fighter.printed[attribute]
    terms = []
    for source, after in (("Affinity bonus", fighter.values[attribute]), *changes):
        if after != total:
            terms.append(Term(after - total, source))
            total = after
    if total < 0:
        terms.append(Term(-total, "to stop at zero"))
    return Sum(attribute, printed, tuple(terms), max(total, 0))
