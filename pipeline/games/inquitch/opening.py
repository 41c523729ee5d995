"""Who moves first, when the cards decide."""

from random import Random

from pipeline.games.inquitch.cards import BEATS, EACH, ROLES, Role


def turn_top_cards(luck: Random) -> tuple[int, list[tuple[Role, Role]]]:
    """The side whose card was the stronger, and each pair that was turned."""
    turned = []
    while True:  # Two packs could match all the way down, and would be shuffled again.
        witches, inquisitors = (luck.sample(ROLES * EACH, len(ROLES) * EACH) for _ in range(2))
        for pair in zip(witches, inquisitors, strict=True):
            turned.append(pair)
            if pair[0] != pair[1]:
                return int(BEATS[pair[1]] == pair[0]), turned
