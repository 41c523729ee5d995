"""What is counted in each match. Only whole numbers, so that tallies add up alike in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from pipeline.core.attributes import ATTRIBUTES
from pipeline.games.balance.rates import Rate, estimate
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import FIGHTS
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Banish

# A measure, what it is about, and one match's trials and score.
Observation = tuple[str, str, int, int]
Tally = Counter[Observation]

NO_POWER = "none"
# These are scored 2 for a win and 1 for a draw.
_IN_HALVES = ("win", "affinity win", "family win", "first lead")


def family_of(card: Card) -> str:
    return card.power.family if card.power else NO_POWER


def observe(match: Match) -> Iterator[Observation]:
    result = match.result
    assert result is not None
    halves = [round(2 * result.payoff(player)) for player in (0, 1)]
    yield "first lead", "", 1, halves[match.deal.first_leader]
    yield "draw", "", 1, result.winner is None
    yield "trial", "", 1, result.trial is not None
    yield from _holdings(match, halves)
    calls = [fight.called for fight in match.fights]
    for attribute in ATTRIBUTES:
        yield "call", attribute, FIGHTS, calls.count(attribute)
    for fight in match.fights:
        yield from _fighting(fight)


def _holdings(match: Match, halves: list[int]) -> Iterator[Observation]:
    affinities: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    families: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    for dealt, banishing, score in zip(match.deal.hands, match.moves, halves, strict=False):
        assert isinstance(banishing, Banish)
        for card in dealt:
            kept = card.id not in banishing.cards
            yield "keep", card.id, 1, kept
            yield "win", card.id, 1, score
            for sums in (affinities[card.affinity], families[family_of(card)]):
                sums[0] += 1
                sums[1] += kept
                sums[2] += score
    for keep, win, groups in (
        ("affinity keep", "affinity win", affinities),
        ("family keep", "family win", families),
    ):
        for name, (held, keeps, score) in groups.items():
            yield keep, name, held, keeps
            yield win, name, held, score


def _fighting(fight: Fight) -> Iterator[Observation]:
    attacker, defender = fight.attacker, fight.defender
    attacker_won = fight.winner == fight.setting.leader
    yield "leader", str(fight.setting.number), 1, attacker_won
    yield "attack", attacker.id, 1, attacker_won
    yield "defence", defender.id, 1, fight.winner is not None and not attacker_won
    yield f"call {fight.called}", attacker.id, 1, 1
    if attacker.has_wager and not fight.setting.veiled:
        yield "wager", attacker.id, 1, fight.wager
    if defender.trigger:
        yield "snare", defender.id, 1, fight.sprung


class Readings:
    """A tally, arranged to be asked for rates."""

    def __init__(self, tally: Tally) -> None:
        self._matches: dict[tuple[str, str], Counter[tuple[int, int]]] = defaultdict(Counter)
        for (measure, subject, trials, score), count in tally.items():
            self._matches[measure, subject][trials, int(score)] += count

    def rate(self, measure: str, *subjects: str) -> Rate | None:
        """Of the subjects together, or of the whole deck."""
        matches: Counter[tuple[int, int]] = Counter()
        for subject in subjects or ("",):
            matches += self._matches[measure, subject]
        return estimate(matches, 2 if measure in _IN_HALVES else 1)

    def count(self, measure: str, subject: str) -> int:
        return self._matches[measure, subject].total()
