"""What is counted in each match. Only whole numbers, so that tallies add up alike in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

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
        yield from _fighting(fight, match.pack.original_id)


def _holdings(match: Match, halves: list[int]) -> Iterator[Observation]:
    """Summed by card (a small deck deals copies), by Affinity and by family."""
    sums: dict[tuple[tuple[str, str], str], tuple[int, int, int]] = {}
    for dealt, banishing, score in zip(match.deal.hands, match.moves, halves, strict=False):
        assert isinstance(banishing, Banish)
        for card in dealt:
            kept = card.id not in banishing.cards
            for group in (
                (("keep", "win"), match.pack.original_id[card.id]),
                (("affinity keep", "affinity win"), card.affinity),
                (("family keep", "family win"), family_of(card)),
            ):
                held, keeps, wins = sums.get(group, (0, 0, 0))
                sums[group] = (held + 1, keeps + kept, wins + score)
    for ((keep, win), subject), (held, keeps, wins) in sums.items():
        yield keep, subject, held, keeps
        yield win, subject, held, wins


def _fighting(fight: Fight, original_id: Mapping[str, str]) -> Iterator[Observation]:
    attacker, defender = fight.attacker, fight.defender
    attacker_id, defender_id = original_id[attacker.id], original_id[defender.id]
    attacker_won = fight.winner == fight.setting.leader
    yield "leader", str(fight.setting.number), 1, attacker_won
    yield "attack", attacker_id, 1, attacker_won
    yield "defence", defender_id, 1, fight.winner is not None and not attacker_won
    yield f"call {fight.called}", attacker_id, 1, 1
    if attacker.has_wager and not fight.setting.veiled:
        yield "wager", attacker_id, 1, fight.wager
    if defender.trigger:
        yield "snare", defender_id, 1, fight.sprung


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
