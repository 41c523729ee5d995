"""A match between the editor and the bot."""

from random import Random

from pydantic import BaseModel

from pipeline.deck.published import PublishedDeck
from pipeline.desk.studio.forms import FormError
from pipeline.games.duel.bots import searching_bot
from pipeline.games.duel.cards import Card
from pipeline.games.duel.rules.fight import Fight
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Answer, Banish, Lead, Move
from pipeline.games.duel.rules.pack import SMALLEST_DECK, Pack
from pipeline.render.site.faces import face_svgs

EDITOR, BOT = 0, 1


class MatchRecord(BaseModel):
    """All that it takes to go on with a match, even after the deck has changed."""

    seed: int
    guest: str | None  # The id of a card that the editor is sure to be dealt.
    cards: tuple[Card, ...]
    faces: dict[str, str]  # The SVG of each card dealt, by id.
    moves: tuple[Banish | Lead | Answer, ...] = ()
    fights_seen: int = 0


class Playtest:
    def __init__(self, record: MatchRecord) -> None:
        pack = Pack(record.cards)
        self.record, self._luck = record, Random()
        self.match = Match.replay(pack, pack.deal(record.seed, record.guest), record.moves)
        self._bot = searching_bot(pack, self._luck)

    @classmethod
    def dealt(cls, deck: PublishedDeck, seed: int, guest: str | None) -> "Playtest":
        pack = pack_of(deck)
        if guest and guest not in {card.id for card in pack.cards}:
            raise FormError("That Witch has no card to deal. Her page says why", "guest")
        ids = {pack.original_id[card.id] for hand in pack.deal(seed, guest).hands for card in hand}
        faces = {key: svg.decode() for key, svg in face_svgs(deck.narrowed_to(ids))[0].items()}
        return cls(MatchRecord(seed=seed, guest=guest, cards=pack.cards, faces=faces))

    @property
    def unseen_fight(self) -> Fight | None:
        """The fight just fought, which stays on the table until the editor goes on."""
        return self.match.fights[-1] if len(self.match.fights) > self.record.fights_seen else None

    @property
    def is_over(self) -> bool:
        return bool(self.match.result) and not self.unseen_fight

    @property
    def turn(self) -> str:
        """Names the moment, so that a page left open in another tab cannot move twice."""
        return f"{len(self.match.moves)}-{self.record.fights_seen}"

    def face_of(self, card: Card) -> bytes:
        return self.record.faces[self.match.pack.original_id[card.id]].encode()

    def play(self, move: Move) -> None:
        if not self.unseen_fight:
            self.match.apply(move)
            self._let_bot_move()

    def go_on(self) -> None:
        self.record.fights_seen = len(self.match.fights)
        self._let_bot_move()

    def _let_bot_move(self) -> None:
        while self.match.player == BOT and not self.unseen_fight:
            # Seeded for each move, so that the bot plays the same whether or not the match was resumed.
            self._luck.seed(f"bot:{self.record.seed}:{len(self.match.moves)}")
            self.match.apply(self._bot.choose(self.match.view(BOT)))
        self.record.moves = self.match.moves


def pack_of(deck: PublishedDeck) -> Pack:
    if (missing := SMALLEST_DECK - len(deck.card_set.cards)) > 0:
        raise FormError(f"A match needs {SMALLEST_DECK} cards; add {missing} more with a verified claim")
    return Pack(deck.card_set.cards)
