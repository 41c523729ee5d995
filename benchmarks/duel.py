"""The speed of `balance`, and the strength of the bots. Usage: python benchmarks/duel.py [DECK]"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from pipeline.core.problems import DeckError
from pipeline.games.balance.workers import available_cores
from pipeline.games.duel.bots import BOTS
from pipeline.games.duel.deckfile import DECK_JSON, pack_of, read_card_set
from pipeline.games.duel.rules.match import Match
from pipeline.games.match_loop import head_to_head

MATCHES = 20_000
MOST_SECONDS = 15
# Each pairing's share of the deals, and the least that the first bot should win.
PAIRINGS = (
    ("heuristic", "random", 1, None),
    ("search", "random", 0.5, 0.85),
    ("search", "heuristic", 1, 0.55),
)
# Fixed, so that the figures do not depend on the number of cores.
_LOTS = 4


def time_balance(deck: Path) -> bool:
    """The whole command in a fresh process, on a copy of the cards."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, DECK_JSON)
        copy.parent.mkdir()
        shutil.copy(deck / DECK_JSON, copy)
        command = [sys.executable, "-c", "from pipeline.cli import main; main()", "-C", folder, "balance"]
        before, started = os.times(), time.perf_counter()
        subprocess.run([*command, "--matches", str(MATCHES)], check=True, capture_output=True)
        seconds, after = time.perf_counter() - started, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    timing = f"{seconds:.1f} s, {cpu:.1f} s of CPU, {available_cores()} cores"
    return _report(
        f"balance, {MATCHES:,} matches: {timing}", seconds <= MOST_SECONDS, f"{MOST_SECONDS} s on two"
    )


def measure_strength(deck: Path, ours: str, theirs: str, deals: int, target: float | None) -> bool:
    lots = [range(lot, deals, _LOTS) for lot in range(_LOTS)]
    with ProcessPoolExecutor(min(_LOTS, available_cores())) as pool:
        payoffs = [payoff for lot in pool.map(partial(_play_lot, deck, ours, theirs), lots) for payoff in lot]
    mean, margin = fmean(payoffs), 1.96 * stdev(payoffs) / sqrt(deals)
    line = f"{ours} against {theirs}: wins {mean:.1%} ± {margin:.1%} of {2 * deals:,} matches"
    if target is None:
        print(line, flush=True)
        return True
    return _report(line, mean >= target, f"{target:.0%}")


def _play_lot(deck: Path, ours: str, theirs: str, seeds: range) -> list[float]:
    pack = pack_of(read_card_set(deck))
    bots = [BOTS[name](pack, Random(f"{name}:{seeds.start}")) for name in (ours, theirs)]
    return [head_to_head(partial(Match, pack, seed), *bots) for seed in seeds]


def _report(line: str, met: bool, target: str) -> bool:
    print(f"{line} (target {target}: {'met' if met else 'MISSED'})", flush=True)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", nargs="?", type=Path, default=Path(__file__).resolve().parents[1])
    parser.add_argument("--deals", type=int, default=200, help="each is played from both seats")
    arguments = parser.parse_args()
    if arguments.deals < 2 * _LOTS:
        parser.error(f"--deals must be at least {2 * _LOTS}")
    try:
        print(f"{len(pack_of(read_card_set(arguments.deck)).cards)} Witches")
    except DeckError as error:
        print(error, file=sys.stderr)
        return 1
    met = [time_balance(arguments.deck)]
    for ours, theirs, share, target in PAIRINGS:
        met.append(measure_strength(arguments.deck, ours, theirs, round(arguments.deals * share), target))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
