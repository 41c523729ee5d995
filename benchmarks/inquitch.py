"""The strength of Inquitch's bots, over every start and variant. Usage: python benchmarks/inquitch.py"""

import argparse
import sys
import time
from collections import Counter
from itertools import product
from random import Random

from pipeline.games.inquitch.acts import Rules
from pipeline.games.inquitch.bots import BOTS
from pipeline.games.inquitch.match import Match
from pipeline.games.match_loop import play_out

TARGET = 0.9
RULES = [
    Rules(*pair) for pair in product(("closed", "closed-start", "open"), ("survival", "throne", "classic"))
]


def measure(ours: str, theirs: str, rounds: int) -> float:
    """A round is each of the nine rule sets from both seats. Returns the share won; a draw is not a win."""
    payoffs, started = Counter(), time.process_time()
    for seed, (_, rules, seat) in enumerate(product(range(rounds), RULES, (0, 1))):
        bots = [BOTS[name](Random(f"{name}:{seed}")) for name in (ours, theirs)]
        payoffs[play_out(Match(rules), bots[::-1] if seat else bots).payoff(seat)] += 1
    tally = f"{payoffs[1]} won, {payoffs[0.5]} drawn, {payoffs[0]} lost"
    print(f"{ours} against {theirs}: {tally}, in {time.process_time() - started:.1f} s of CPU", flush=True)
    return payoffs[1] / payoffs.total()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="of 18 games each, for the search")
    parser.add_argument("--rivals", action="store_true", help="also play the search against the heuristic")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    met = min(
        measure("heuristic", "random", 5 * arguments.rounds), measure("search", "random", arguments.rounds)
    )
    print(f"Target, {TARGET:.0%} against random: {'met' if met >= TARGET else 'MISSED'}")
    if arguments.rivals:
        measure("search", "heuristic", arguments.rounds)
    return 0 if met >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
