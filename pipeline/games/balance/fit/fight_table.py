"""Every card's best leads, fought by the engine against every other card."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.core.attributes import ATTRIBUTES, Attribute
from pipeline.games.duel.bots.fight_outcome import outcome_of, score_of
from pipeline.games.duel.cards import Card
from pipeline.games.duel.fight_setting import DEALT, Setting
from pipeline.games.duel.rules.fight import is_armed
from pipeline.games.duel.rules.fighter import BONUS_FOR_SISTERS, Fighter
from pipeline.games.duel.rules.resolution import resolve

Numbers = NDArray[np.float64]
Call = tuple[Attribute, bool]  # With or without the wager.

# Each pair meets three times, so that bonuses, the score and the size of the hand all get their turn.
_MEETINGS = (
    Setting(number=4, scores=(2, 1)),
    Setting(number=2, scores=(0, 0)),
    Setting(number=3, scores=(0, 1)),
)
LEVEL_MEETING = 1
_SCORED_AS_FIGHT = 3
LEADS = 2  # Kept for each card. The second is for when the first cannot be called.
_HAND = 4  # The defender's, in the middle fight.
# What a card scores against itself: so much that it is never picked as the answer.
ITSELF = 9.0


class Entry(NamedTuple):
    """One card's part of the table. Scores are the attacker's, in points, as the bots reckon them."""

    card: Card
    fighters: tuple[Fighter, ...]  # With a low, the usual and a high bonus.
    calls: tuple[Call, ...]
    attacking: Numbers  # By call, rival and meeting.
    defending: Numbers  # By rival, the rival's call and meeting.


class FightTable:
    """`scores` is by attacker, call, defender and meeting."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = list(cards)
        sisters = Counter(card.affinity for card in cards)
        self._bonuses = {name: _likely_bonuses(count / len(cards)) for name, count in sisters.items()}
        self._fighters = [self._fighters_of(card) for card in cards]
        led = [self._best_calls(index, fighters) for index, fighters in enumerate(self._fighters)]
        self.calls = [calls for calls, _ in led]
        self.scores = np.array([scores for _, scores in led])

    def entry(self, index: int, card: Card) -> Entry:
        """How `card` would fare in place of the one at `index`."""
        fighters = self._fighters_of(card)
        defending = [
            [_meet(rival, fighters, call) if other != index else [ITSELF] * len(_MEETINGS) for call in calls]
            for other, (rival, calls) in enumerate(zip(self._fighters, self.calls, strict=True))
        ]
        return Entry(card, fighters, *self._best_calls(index, fighters), np.array(defending))

    def current(self, index: int) -> Entry:
        attacking, defending = self.scores[index].copy(), self.scores[:, :, index].copy()
        return Entry(self.cards[index], self._fighters[index], self.calls[index], attacking, defending)

    def put(self, index: int, entry: Entry) -> None:
        self.cards[index], self._fighters[index], self.calls[index] = entry.card, entry.fighters, entry.calls
        self.scores[index], self.scores[:, :, index] = entry.attacking, entry.defending

    def armed_share(self, index: int, entry: Entry) -> float:
        """Of the rivals' best leads, those that would spring the card's snare."""
        armed = [
            is_armed(rival[1], entry.fighters[1], calls[0][0], setting)
            for other, (rival, calls) in enumerate(zip(self._fighters, self.calls, strict=True))
            for setting in (_MEETINGS if other != index else ())
        ]
        return sum(armed) / len(armed)

    def _fighters_of(self, card: Card) -> tuple[Fighter, ...]:
        return tuple(Fighter(card, bonus) for bonus in self._bonuses[card.affinity])

    def _best_calls(self, index: int, fighters: tuple[Fighter, ...]) -> tuple[tuple[Call, ...], Numbers]:
        wagers = (False, True) if fighters[0].has_wager else (False,)
        calls = [(attribute, wager) for attribute in ATTRIBUTES for wager in wagers]
        scores = np.array(
            [
                [
                    _meet(fighters, rival, call) if other != index else [ITSELF] * len(_MEETINGS)
                    for other, rival in enumerate(self._fighters)
                ]
                for call in calls
            ]
        )
        best: dict[Attribute, int] = {}
        for place in np.argsort(-against_best_answer(scores), kind="stable"):
            best.setdefault(calls[place][0], place)
        places = list(best.values())[:LEADS]
        return tuple(calls[place] for place in places), scores[places]


def against_best_answer(scores: Numbers, hand: int = _HAND) -> Numbers:
    """What each lead scores, on average, when the defender answers with the best of a hand of rivals."""
    answers = np.sort(scores.reshape(*scores.shape[:-2], -1))[..., : -len(_MEETINGS)]
    none_better = np.linspace(1, 0, answers.shape[-1] + 1) ** hand
    expected: Numbers = (answers * -np.diff(none_better)).sum(axis=-1)
    return expected


def _meet(attackers: Sequence[Fighter], defenders: Sequence[Fighter], call: Call) -> list[float]:
    attribute, wager = call
    return [
        score_of(outcome_of(resolve(attacker, defender, attribute, wager, setting), 0), _SCORED_AS_FIGHT)
        for attacker, defender, setting in zip(attackers, reversed(defenders), _MEETINGS, strict=True)
    ]


def _likely_bonuses(share: float) -> tuple[int, ...]:
    """A low, a usual and a high bonus for an Affinity with this share of the deck."""
    usual = round(1 + 0.8 * (DEALT - 1) * share)
    return tuple(BONUS_FOR_SISTERS[min(max(usual + more, 1), 6)] for more in (-1, 0, 1))
