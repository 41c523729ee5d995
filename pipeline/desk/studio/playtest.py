"""A match between the editor and the bot."""

from random import Random

from pipeline.deck.published import PublishedDeck
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.games.duel.bots import searching_bot
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Move
from pipeline.games.duel.rules.pack import SMALLEST_DECK, Pack
from pipeline.render.site.faces import face_svgs

EDITOR, BOT = 0, 1


class Playtest:
    def __init__(self, deck: PublishedDeck, seed: int, guest: str | None) -> None:
        """`guest` is the id of a Witch to deal to the editor."""
        pack = pack_of(deck)
        if guest and guest not in {card.id for card in pack.cards}:
            raise refusal(
                "claims", f'"{guest}" has no card to deal; verify one of her claims, and mend any error'
            )
        deal = pack.deal(seed, guest)
        originals = {card.id: pack.original_id[card.id] for hand in deal.hands for card in hand}
        faces, _ = face_svgs(deck.narrowed_to(set(originals.values())))
        self.faces = {dealt: faces[original] for dealt, original in originals.items()}
        self.seed, self.guest = seed, guest
        self.match = Match(pack, deal)
        self._bot = searching_bot(pack, Random(f"bot:{seed}"))
        self._fights_seen = 0

    @property
    def unseen_fight(self) -> Fight | None:
        """The fight just fought, which stays on the table until the editor goes on."""
        return self.match.fights[-1] if len(self.match.fights) > self._fights_seen else None

    @property
    def turn(self) -> str:
        """Names the moment, so that a page left open in another tab cannot move twice."""
        return f"{len(self.match.moves)}-{self._fights_seen}"

    def play(self, move: Move) -> None:
        if not self.unseen_fight:
            self.match.apply(move)
            self._let_bot_move()

    def go_on(self) -> None:
        self._fights_seen = len(self.match.fights)
        self._let_bot_move()

    def _let_bot_move(self) -> None:
        while self.match.player == BOT and not self.unseen_fight:
            self.match.apply(self._bot.choose(self.match.view(BOT)))


def pack_of(deck: PublishedDeck) -> Pack:
    if (missing := SMALLEST_DECK - len(deck.card_set.cards)) > 0:
        raise refusal(
            "claims", f"a match needs {SMALLEST_DECK} cards; add {missing} more with a verified claim"
        )
    return Pack(deck.card_set.cards)
