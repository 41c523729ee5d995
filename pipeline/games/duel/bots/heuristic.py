"""A quick, sensible player: what a move gains now, less what the Witch would have been worth later."""

from operator import itemgetter

from pipeline.games.duel.bots.card_values import Almanac
from pipeline.games.duel.bots.odds import Prospect
from pipeline.games.duel.bots.outcome import upshot_of, worth_of
from pipeline.games.duel.bout import Bout
from pipeline.games.duel.fighter import Fighter
from pipeline.games.duel.moves import Answer, Banish, Move
from pipeline.games.duel.pack import Pack
from pipeline.games.duel.setting import BANISHED, KEPT
from pipeline.games.duel.view import Call, View

# How much of a Witch's worth is lost by playing her now. Settled by playing variants against each other.
THRIFT = 0.8

Scored = list[tuple[float, Move]]
_score = itemgetter(0)


class HeuristicBot:
    """It uses no luck: the same view always gets the same move."""

    def __init__(self, pack: Pack) -> None:
        self.almanac = Almanac(pack)

    def choose(self, view: View) -> Move:
        return max(self._weigh(view, calls_each=1), key=_score)[1]

    def ranked(self, view: View) -> list[Move]:
        """The moves worth considering, best first."""
        return [move for _, move in sorted(self._weigh(view, calls_each=2), key=_score, reverse=True)]

    def _weigh(self, view: View, calls_each: int) -> Scored:
        if view.task == "banish":
            return [(0.0, self._banish(view))]
        return self._answers(view, view.call) if view.call else self._leads(view, calls_each)

    def _banish(self, view: View) -> Banish:
        """The cheapest way to lose each number of cards, an Affinity at a time, since bonuses go by it."""
        sisterhoods: dict[str, list[dict[int, tuple[float, str]]]] = {}
        for card in view.dealt:
            sisterhoods.setdefault(card.affinity, []).append(
                self.almanac.worth_by_sisters(card, view.setting.omen)
            )
        best: dict[int, tuple[float, list[tuple[float, str]]]] = {0: (0.0, [])}
        for sisters in sisterhoods.values():
            earlier, best = best, {}
            for lost in range(max(0, len(sisters) - KEPT), min(len(sisters), BANISHED) + 1):
                valued = sorted([worths[len(sisters) - lost or 1] for worths in sisters])
                worth = sum(map(_score, valued[lost:]))
                for count, (total, banished) in earlier.items():
                    count += lost
                    if count <= BANISHED and (count not in best or total + worth > best[count][0]):
                        best[count] = (total + worth, banished + valued[:lost])
        return Banish(tuple([card for _, card in best[BANISHED][1]]))

    def _leads(self, view: View, calls_each: int) -> Scored:
        setting = view.setting
        barred = (setting.silenced, setting.bound)
        scored: Scored = []
        for fighter, prospects in zip(
            view.hand, self.almanac.odds.prospects(view.hand, setting), strict=True
        ):
            # A wager's worth depends on the score and on the rest of the hand, so all her leads are weighed.
            wanted = len(prospects) if fighter.has_wager else calls_each
            for prospect in prospects:
                if wanted and prospect.lead.attribute not in barred:
                    wanted -= 1
                    scored.append((self._lead_score(view, fighter, prospect), prospect.lead))
        return scored

    def _lead_score(self, view: View, fighter: Fighter, prospect: Prospect) -> float:
        if view.setting.is_last:
            return sum(
                chance * self._match_chance(view, fighter, upshot.points, upshot.trades)
                for upshot, chance in prospect.chances
            )
        score = prospect.worth - THRIFT * self.almanac.worth(fighter, view.setting.omen)
        return score + self._trade_gain(view, fighter) if prospect.trades else score

    def _answers(self, view: View, call: Call) -> Scored:
        setting = view.setting
        scored: Scored = []
        for fighter in view.hand:
            bout = Bout(call.attacker, fighter, call.attribute, call.wager, setting).resolve()
            upshot = upshot_of(bout, view.player)
            if setting.is_last:
                score = self._match_chance(view, fighter, upshot.points, upshot.trades)
            else:
                score = worth_of(upshot, setting.number) - THRIFT * self.almanac.worth(fighter, setting.omen)
            scored.append((score, Answer(fighter.id)))
        return scored

    def _trade_gain(self, view: View, played: Fighter) -> float:
        """Twice the gap between an unknown Witch and one of ours: what we gain, the opponent loses."""
        omen = view.setting.omen
        rest = [self.almanac.worth(fighter, omen) for fighter in view.hand if fighter is not played]
        return 2 * (self.almanac.usual_worth(omen) - sum(rest) / len(rest))

    def _match_chance(self, view: View, played: Fighter, points: int, trades: bool) -> float:
        """After the last fight. A sliver for the points keeps it trying in a match already won or lost."""
        scores = view.setting.scores
        margin = scores[view.player] - scores[1 - view.player] + points
        if margin:
            return (margin > 0) + points / 1000
        last = view.hand[1] if view.hand[0] is played else view.hand[0]
        chance = self.almanac.trial_chance(last.card)
        return 1 - chance if trades else chance
