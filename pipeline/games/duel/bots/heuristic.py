"""A quick, sensible player: what a move gains now, less the strength of the card that it spends."""

from operator import itemgetter

from pipeline.games.duel.bots.card_values import CardValues
from pipeline.games.duel.bots.fight_outcome import outcome_of, score_of
from pipeline.games.duel.bots.odds import RatedLead
from pipeline.games.duel.fight_setting import BANISHED, KEPT
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.moves import Answer, Banish, Move
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.rules.resolution import resolve
from pipeline.games.duel.rules.view import Call, View

# How much of a card's strength is lost by playing it now. Settled by playing variants against each other.
SPENDING_COST = 0.8

Scored = list[tuple[float, Move]]
_score = itemgetter(0)


class HeuristicBot:
    """It uses no luck: the same view always gets the same move."""

    def __init__(self, pack: Pack) -> None:
        self.values = CardValues(pack)

    def choose(self, view: View) -> Move:
        return max(self._weigh(view, calls_each=1), key=_score)[1]

    def ranked(self, view: View) -> list[Move]:
        """The promising moves, best first."""
        return [move for _, move in sorted(self._weigh(view, calls_each=2), key=_score, reverse=True)]

    def _weigh(self, view: View, calls_each: int) -> Scored:
        if view.task == "banish":
            return [(0.0, self._banish(view))]
        return self._answers(view, view.call) if view.call else self._leads(view, calls_each)

    def _banish(self, view: View) -> Banish:
        """Banishes the cards that cost least to lose. It works by Affinity, since bonuses depend on that."""
        sisterhoods: dict[str, list[dict[int, tuple[float, str]]]] = {}
        for card in view.dealt:
            sisterhoods.setdefault(card.affinity, []).append(
                self.values.strength_by_sisters(card, view.setting.omen)
            )
        best: dict[int, tuple[float, list[tuple[float, str]]]] = {0: (0.0, [])}
        for sisters in sisterhoods.values():
            earlier, best = best, {}
            for lost in range(max(0, len(sisters) - KEPT), min(len(sisters), BANISHED) + 1):
                valued = sorted([strengths[len(sisters) - lost or 1] for strengths in sisters])
                strength = sum(map(_score, valued[lost:]))
                for count, (total, banished) in earlier.items():
                    count += lost
                    if count <= BANISHED and (count not in best or total + strength > best[count][0]):
                        best[count] = (total + strength, banished + valued[:lost])
        return Banish(tuple([card for _, card in best[BANISHED][1]]))

    def _leads(self, view: View, calls_each: int) -> Scored:
        setting = view.setting
        barred = (setting.silenced, setting.bound)
        scored: Scored = []
        for fighter, rated_leads in zip(
            view.hand, self.values.odds.rated_leads(view.hand, setting), strict=True
        ):
            # A wager's merit depends on the score and on the rest of the hand, so all its leads are weighed.
            wanted = len(rated_leads) if fighter.has_wager else calls_each
            for rated in rated_leads:
                if wanted and rated.lead.attribute not in barred:
                    wanted -= 1
                    scored.append((self._lead_score(view, fighter, rated), rated.lead))
        return scored

    def _lead_score(self, view: View, fighter: Fighter, rated: RatedLead) -> float:
        if view.setting.is_last:
            return sum(
                chance * self._match_chance(view, fighter, outcome.points, outcome.trades)
                for outcome, chance in rated.chances
            )
        score = rated.score - SPENDING_COST * self.values.strength(fighter, view.setting.omen)
        return score + self._trade_gain(view, fighter) if rated.trades else score

    def _answers(self, view: View, call: Call) -> Scored:
        setting = view.setting
        scored: Scored = []
        for fighter in view.hand:
            fight = resolve(call.attacker, fighter, call.attribute, call.wager, setting)
            outcome = outcome_of(fight, view.player)
            if setting.is_last:
                score = self._match_chance(view, fighter, outcome.points, outcome.trades)
            else:
                score = score_of(outcome, setting.number) - SPENDING_COST * self.values.strength(
                    fighter, setting.omen
                )
            scored.append((score, Answer(fighter.id)))
        return scored

    def _trade_gain(self, view: View, played: Fighter) -> float:
        """A trade's worth: an unknown card less one of ours, doubled since the opponent loses as much."""
        omen = view.setting.omen
        rest = [self.values.strength(fighter, omen) for fighter in view.hand if fighter is not played]
        return 2 * (self.values.usual_strength(omen) - sum(rest) / len(rest))

    def _match_chance(self, view: View, played: Fighter, points: int, trades: bool) -> float:
        """The chance of winning after the last fight.

        Points add a tiny amount, so that the bot still plays well in a match that is already decided.
        """
        scores = view.setting.scores
        margin = scores[view.player] - scores[1 - view.player] + points
        if margin:
            return (margin > 0) + points / 1000
        last = view.hand[1] if view.hand[0] is played else view.hand[0]
        chance = self.values.trial_chance(last.card)
        return 1 - chance if trades else chance
