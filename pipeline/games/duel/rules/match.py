"""A whole duel: who is to act, what they may do, and how it ends."""

import copy
from collections.abc import Iterable
from random import Random
from typing import Self

from pipeline.games.duel.fight_setting import BANISHED, FIGHTS, Setting
from pipeline.games.duel.rules.fight import Fight, resolve_fight
from pipeline.games.duel.rules.fighter import Fighter
from pipeline.games.duel.rules.moves import Answer, Banish, Lead, Move, check_lead
from pipeline.games.duel.rules.pack import Deal, Pack
from pipeline.games.duel.rules.trial import Result, decide
from pipeline.games.duel.rules.view import Call, Swap, Task, View
from pipeline.games.errors import IllegalMoveError

Hand = tuple[Fighter, ...]


class Match:
    """Holds both players' secrets. Every field is immutable, so a shallow copy is a whole one."""

    def __init__(self, pack: Pack, luck: int | str | Deal) -> None:
        """`luck` is a seed, or a deal laid out by hand."""
        self.pack = pack
        self.deal = luck if isinstance(luck, Deal) else pack.deal(luck)
        self.setting = Setting(leader=self.deal.first_leader, omen=self.deal.omen)
        self.hands: tuple[Hand, Hand] = ((), ())
        self.call: Call | None = None
        self.fights: tuple[Fight, ...] = ()
        self.swaps: tuple[tuple[Swap, ...], tuple[Swap, ...]] = ((), ())
        self.moves: tuple[Move, ...] = ()
        self.result: Result | None = None
        self.player: int | None = 0
        self.task: Task | None = "banish"

    @classmethod
    def replay(cls, pack: Pack, luck: int | str | Deal, moves: Iterable[Move]) -> Self:
        match = cls(pack, luck)
        for move in moves:
            match.apply(move)
        return match

    @classmethod
    def supposing(cls, pack: Pack, view: View, opposing_hand: Hand, trade_seed: int) -> Self:
        """The match behind a view taken on its player's turn to fight, were the opposing hand this one."""
        assert view.setting.omen is not None
        match = cls(pack, Deal(view.setting.omen, view.setting.leader, ((), ()), trade_seed))
        match.hands = (view.hand, opposing_hand) if view.player == 0 else (opposing_hand, view.hand)
        match.setting, match.call, match.fights = view.setting, view.call, view.fights
        match.player, match.task = view.player, view.task
        return match

    def copy(self) -> Self:
        return copy.copy(self)

    def view(self, player: int) -> View:
        task = self.task if player == self.player else None
        dealt, hand, swaps = self.deal.hands[player], self.hands[player], self.swaps[player]
        return View(player, task, self.setting, dealt, hand, self.call, self.fights, swaps)

    def legal_moves(self) -> list[Move]:
        return [] if self.player is None else self.view(self.player).legal_moves()

    def apply(self, move: Move) -> None:
        """Make the move for the player to act, or raise IllegalMoveError and change nothing."""
        if self.player is None:
            raise IllegalMoveError("the match is over")
        if self.task == "banish" and isinstance(move, Banish):
            self._banish(self.player, move)
        elif self.task == "lead" and isinstance(move, Lead):
            self._lead(self.player, move)
        elif self.call is not None and isinstance(move, Answer):
            self._answer(self.player, self.call, move)
        else:
            raise IllegalMoveError(f"it is time to {self.task}")
        self.moves += (move,)

    def _banish(self, player: int, move: Banish) -> None:
        dealt = self.deal.hands[player]
        if len(move.cards) != BANISHED or len(set(move.cards)) != BANISHED:
            raise IllegalMoveError(f"banish exactly {BANISHED} different Witches")
        kept = [card for card in dealt if card.id not in move.cards]
        if len(kept) != len(dealt) - BANISHED:
            stranger = min(set(move.cards) - {card.id for card in dealt})
            raise IllegalMoveError(f"{stranger} was not dealt to you")
        self._set_hand(player, self.pack.with_bonuses(kept))
        self.player, self.task = (1, "banish") if player == 0 else (self.setting.leader, "lead")

    def _lead(self, player: int, move: Lead) -> None:
        attacker = self._in_hand(player, move.card)
        check_lead(attacker, move.attribute, move.wager, self.setting)
        self._discard(player, attacker)
        self.call = Call(attacker, move.attribute, move.wager)
        self.player, self.task = 1 - player, "answer"

    def _answer(self, player: int, call: Call, move: Answer) -> None:
        defender = self._in_hand(player, move.card)
        fight = resolve_fight(call.attacker, defender, call.attribute, wager=call.wager, setting=self.setting)
        self._discard(player, defender)
        self.call, self.setting = None, fight.after
        self.fights += (fight,)
        if fight.trades:
            self._trade(fight.setting.number)
        if fight.setting.number < FIGHTS:
            self.player, self.task = self.setting.leader, "lead"
        else:
            (first,), (second,) = self.hands
            self.result = decide(self.setting.scores, first.card, second.card)
            self.player = self.task = None

    def _trade(self, number: int) -> None:
        luck = Random(f"{self.deal.trade_seed}:{number}")
        first, second = luck.choice(self.hands[0]), luck.choice(self.hands[1])
        for player, gave, got in ((0, first, second), (1, second, first)):
            self._discard(player, gave)
            self._set_hand(player, (*self.hands[player], got))
        self.swaps = (
            (*self.swaps[0], Swap(number, first, second)),
            (*self.swaps[1], Swap(number, second, first)),
        )

    def _in_hand(self, player: int, card: str) -> Fighter:
        for fighter in self.hands[player]:
            if fighter.id == card:
                return fighter
        raise IllegalMoveError(f"{card} is not in your hand")

    def _discard(self, player: int, fighter: Fighter) -> None:
        self._set_hand(player, tuple([held for held in self.hands[player] if held is not fighter]))

    def _set_hand(self, player: int, hand: Hand) -> None:
        self.hands = (hand, self.hands[1]) if player == 0 else (self.hands[0], hand)
