"""How strong each card is to hold, measured against the rest of the pack."""

from collections import Counter, defaultdict
from functools import cached_property
from statistics import fmean

from pipeline.core.attributes import Attribute
from pipeline.games.duel.bots.fight_outcome import outcome_of, score_of
from pipeline.games.duel.bots.odds import PLAIN, VEILED, Odds
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import FIGHTS, Omen, Setting
from pipeline.games.duel.rules.fighter import BONUS_FOR_SISTERS, Fighter
from pipeline.games.duel.rules.moves import Lead
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.duel.rules.resolution import resolve
from pipeline.games.duel.rules.trial import final_trial

# Rounded from a regression of match results on the hands held, over four decks of different shapes.
# STRIKE rewards a lead that is likely to win. A poor lead is seldom made, so how poor it is matters less.
ATTACK_WEIGHT = 0.2
STRIKE_WEIGHT = 0.4
DEFENCE_WEIGHT = 0.55
TRIAL_WEIGHT = 0.03

_MIDDLE_FIGHT = Setting(number=3)


class CardValues:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.odds = Odds(pack)
        self._by_sisters: dict[tuple[str, Omen | None], dict[int, tuple[float, str]]] = {}
        self._strength: dict[tuple[str, int, Omen | None], float] = {}
        self._usual_strength: dict[Omen | None, float] = {}
        self._defences: dict[tuple[str, int, bool], dict[Attribute, float]] = {}
        self._trials: dict[str, float] = {}

    def strength(self, fighter: Fighter, omen: Omen | None) -> float:
        """In points, from an arbitrary zero: only differences mean anything."""
        key = (fighter.id, fighter.bonus, omen)
        strength = self._strength.get(key)
        if strength is None:
            strength = self._fighting_strength(fighter, omen.silenced if omen else None, veiled=False)
            if omen and omen.kind == "veil":
                strength += (self._fighting_strength(fighter, None, veiled=True) - strength) / FIGHTS
            strength = self._strength[key] = strength + TRIAL_WEIGHT * self.trial_chance(fighter.card)
        return strength

    def strength_by_sisters(self, card: Card, omen: Omen | None) -> dict[int, tuple[float, str]]:
        """The card's strength and id, for each number of kept cards that could share its Affinity."""
        key = (card.id, omen)
        if key not in self._by_sisters:
            self._by_sisters[key] = {
                sisters: (self.strength(self._pack.fighter(card, bonus), omen), card.id)
                for sisters, bonus in BONUS_FOR_SISTERS.items()
            }
        return self._by_sisters[key]

    def usual_strength(self, omen: Omen | None) -> float:
        if omen not in self._usual_strength:
            self._usual_strength[omen] = fmean(self.strength(rival, omen) for rival in self.odds.rivals)
        return self._usual_strength[omen]

    def trial_chance(self, card: Card) -> float:
        if card.id not in self._trials:
            winners = [final_trial(card, rival.card).winner for rival in self.odds.rivals]
            self._trials[card.id] = (winners.count(0) + winners.count(None) / 2) / len(winners)
        return self._trials[card.id]

    def _fighting_strength(self, fighter: Fighter, silenced: Attribute | None, veiled: bool) -> float:
        (rated_leads,) = self.odds.rated_leads([fighter], VEILED if veiled else _MIDDLE_FIGHT)
        attack = next(rated.score for rated in rated_leads if rated.lead.attribute != silenced)
        totals = self._defence(fighter, veiled)
        leads = self._calls.total() - (self._calls[silenced] if silenced else 0)
        defence = sum(total for name, total in totals.items() if name != silenced) / max(leads, 1)
        return ATTACK_WEIGHT * attack + STRIKE_WEIGHT * max(attack, 0) + DEFENCE_WEIGHT * defence

    def _defence(self, fighter: Fighter, veiled: bool) -> dict[Attribute, float]:
        """What the card earns by answering each rival's best lead, summed by the attribute called."""
        key = (fighter.id, fighter.bonus, veiled)
        if key not in self._defences:
            totals: dict[Attribute, float] = defaultdict(float)
            setting = VEILED if veiled else PLAIN
            for rival, lead in self._best_leads:
                fight = resolve(rival, fighter, lead.attribute, lead.wager and not veiled, setting)
                totals[lead.attribute] += score_of(outcome_of(fight, 1), PLAIN.number)
            self._defences[key] = totals
        return self._defences[key]

    @cached_property
    def _best_leads(self) -> list[tuple[Fighter, Lead]]:
        rated_leads = self.odds.rated_leads(self.odds.rivals, _MIDDLE_FIGHT)
        return [(rival, each[0].lead) for rival, each in zip(self.odds.rivals, rated_leads, strict=True)]

    @cached_property
    def _calls(self) -> Counter[Attribute]:
        return Counter(lead.attribute for _, lead in self._best_leads)
