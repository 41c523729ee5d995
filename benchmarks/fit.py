"""How well and how fast `balance --fit` works. Usage: python benchmarks/fit.py [24] [72] [one]

The decks' numbers are invented, in the shape that real sellers' pages give: many zeros, a few cards far above
the rest, every rating the same, and no powers.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

from pipeline.games.balance.workers import available_cores
from pipeline.games.duel.cards import Card, CardSet
from pipeline.games.duel.deckfile import DECK_JSON, read_card_set

STARTER = Path(__file__).resolve().parents[1]
# For each counted attribute: the share of pages that score in it, and what they usually score.
SHAPE = {"pressure": (0.9, 27), "greed": (0.45, 20), "delusion": (0.6, 24), "danger": (0.45, 24)}
MOST_SECONDS = {"24": 180, "72": 600, "one": 20}
LEAST_ON_TARGET = {"24": 18}


def uneven_cards(count: int) -> list[Card]:
    """The stronger half of twice as many pages."""
    luck, pages = Random(count), []
    for _ in range(2 * count):
        zeal = luck.lognormvariate(0, 0.3)
        pages.append(
            {
                name: min(90, round(usual * zeal * luck.lognormvariate(0, 0.5))) * (luck.random() < share)
                for name, (share, usual) in SHAPE.items()
            }
        )
    pages.sort(key=lambda numbers: -sum(numbers.values()))
    return [
        Card(
            id=f"w{number:02}",
            name=f"W{number:02}",
            epithet="Invented",
            affinity=max(numbers, key=numbers.get),
            attributes={"witchcraft": 50, **numbers},
            power=None,
            fictional=True,
        )
        for number, numbers in enumerate(pages[:count])
    ]


def run_fit(cards: list[Card], *arguments: str) -> tuple[Any, float, float]:
    """The whole command in a fresh process: its JSON, its seconds, and its seconds of CPU."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, DECK_JSON)
        path.parent.mkdir()
        card_set = CardSet(rubric={"version": "1", "digest": "0"}, cards=cards)
        path.write_text(card_set.model_dump_json(by_alias=True), encoding="utf-8")
        command = [sys.executable, "-c", "from pipeline.cli import main; main()", "-C", folder, "balance"]
        before, started = os.times(), time.perf_counter()
        done = subprocess.run([*command, *arguments, "--fit", "--json"], check=True, stdout=subprocess.PIPE)
        seconds, after = time.perf_counter() - started, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return json.loads(done.stdout), seconds, cpu


def measure(case: str) -> bool:
    if case == "one":
        first, *others = read_card_set(STARTER).cards
        fit, seconds, cpu = run_fit([first.model_copy(update={"power": None}), *others], first.id)
        on_target = sum(offer["after"]["on_target"] for offer in fit["offers"])
        line = f"One Witch of the starter deck: {on_target} of {len(fit['offers'])} offers on target"
    else:
        fit, seconds, cpu = run_fit(uneven_cards(int(case)))
        on_target = fit["on_target"]["after"]
        families = {card["after"]["power"]["family"] for card in fit["cards"] if card["after"]["power"]}
        line = f"{case} cards: {fit['on_target']['before']} on target before, {on_target} after"
        line += f", in {len(families)} families"
    least = LEAST_ON_TARGET.get(case, 0)
    met = seconds <= MOST_SECONDS[case] and on_target >= least
    target = f"{f'{least} cards, and ' * bool(least)}{MOST_SECONDS[case]} s on two"
    timing = f"{seconds:.0f} s, {cpu:.0f} s of CPU, {available_cores()} cores"
    print(f"{line}; {timing} (target {target}: {'met' if met else 'MISSED'})", flush=True)
    return met


if __name__ == "__main__":
    if not set(cases := sys.argv[1:] or list(MOST_SECONDS)) <= set(MOST_SECONDS):
        sys.exit(__doc__)
    results = [measure(case) for case in cases]
    sys.exit(0 if all(results) else 1)
