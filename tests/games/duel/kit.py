"""Cards and matches for the tests of the game, the table and the balance report."""

from functools import cache
from random import Random

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.games.duel.cards import Card, CardSet
from pipeline.games.duel.fight_setting import Omen, Setting
from pipeline.games.duel.powers import FAMILIES, SNARES, WAGERS
from pipeline.games.duel.rules.fight import resolve_fight
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.moves import Banish
from pipeline.games.duel.rules.pack import Deal, Pack
from pipeline.games.match_loop import RandomBot

ECLIPSE = Omen("eclipse")
VEIL = Omen("veil")

EVERY_POWER = [
    *({"family": name, **model.example} for name, model in FAMILIES.items() if name not in ("risk", "trap")),
    *({"family": "risk", "wager": name} for name in WAGERS),
    *({"family": "trap", "snare": name} for name in SNARES),
]


def power(family, **parameters):
    return {"family": family, **FAMILIES[family].example, **parameters}


def witch(name="ANON", power=None, affinity="pressure", **numbers):
    """She prints 50 wherever nothing else is said."""
    return Card(
        id=name.lower(),
        name=name,
        epithet="",
        affinity=affinity,
        attributes=dict.fromkeys(ATTRIBUTES, 50) | numbers,
        power=power and {"name": power["family"].upper(), **power},
    )


FRACTAL = witch("FRACTAL", power("anchor"), witchcraft=80, pressure=74, greed=46, delusion=71, danger=44)
SIRIUS = witch(
    "SIRIUS",
    power("drain", attribute="witchcraft", amount=25),
    "delusion",
    witchcraft=80,
    pressure=49,
    greed=23,
    delusion=90,
    danger=44,
)


def greed_fight(first=None, second=None, values=(50, 50), wager=False, **setting):
    """Two powers meet on Greed. Player 0 attacks."""
    attacker, defender = witch("ATTACKER", first, greed=values[0]), witch("DEFENDER", second, greed=values[1])
    return resolve_fight(attacker, defender, "greed", wager=wager, setting=Setting(**setting))


def announced(fight):
    return [event.power for event in fight.log]


@cache
def varied_cards(count=60):
    """Lopsided cards with every power among them, in steps of 5 so that level values are common."""
    luck = Random(1)
    cards = []
    for number in range(count):
        affinity = COUNTED[number % 4]
        numbers = {name: luck.randrange(0, 75, 5) for name in COUNTED}
        numbers |= {"witchcraft": luck.randrange(20, 101, 5), affinity: luck.randrange(70, 101, 5)}
        her_power = EVERY_POWER[number] if number < len(EVERY_POWER) else None
        cards.append(witch(f"W{number:02}X", her_power, affinity, **numbers))
    return tuple(cards)


def plain_cards(count=18):
    """No powers, and no Witch who is outclassed."""
    return [
        witch(f"P{number:02}X", None, COUNTED[number % 4], greed=30 + number, danger=70 - number)
        for number in range(count)
    ]


def uneven_cards():
    """Like real sellers' pages: one far above the rest, one far below, and no powers but one."""
    numbers = {
        "BOLD": (80, 30, 60, 55),
        "B": (40, 55, 25, 0),
        "C": (45, 0, 35, 20),
        "D": (20, 0, 15, 65),
        "E": (50, 30, 0, 10),
        "F": (25, 10, 55, 0),
        "G": (35, 25, 15, 20),
        "H": (20, 5, 30, 25),
        "MILD": (10, 5, 0, 0),
    }
    return [
        witch(
            name,
            power("ward") if name == "G" else None,
            COUNTED[row.index(max(row))],
            **dict(zip(COUNTED, row, strict=True)),
        )
        for name, row in numbers.items()
    ]


def match_between(first, second, omen=ECLIPSE, trade_seed=0):
    """A match about to begin its first fight, with these Witches kept and 50s to make up six."""
    hands = tuple(
        (
            *given,
            *(witch(f"{side}{number}", affinity=COUNTED[number % 4]) for number in range(9 - len(given))),
        )
        for side, given in (("A", first), ("B", second))
    )
    match = Match(Pack([*hands[0], *hands[1]]), Deal(omen, 0, hands, trade_seed))
    for hand in hands:
        match.apply(Banish(tuple(card.id for card in hand[-3:])))
    return match


def random_states(pack, seed):
    """One match of random moves: the same object, before each move and once more at the end."""
    match, bot = Match(pack, seed), RandomBot(Random(seed))
    while match.player is not None:
        yield match
        match.apply(bot.choose(match.view(match.player)))
    yield match


def write_deck(folder, cards):
    (folder / "cards").mkdir(exist_ok=True)
    card_set = CardSet(rubric={"version": "1", "digest": "0"}, cards=cards)
    (folder / "cards/deck.json").write_text(card_set.model_dump_json(by_alias=True), encoding="utf-8")
    return folder
