"""The cost of printing, beside decksmith's on a like deck. Usage: python benchmarks/printing.py [--runs N]

Every figure is of whole, fresh processes. decksmith is installed from PyPI into a throwaway environment.
With --booklet, only the arithmetic booklet is measured.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2
import yaml

from pipeline.core.attributes import ATTRIBUTES
from pipeline.core.bundled import STARTER_DECK

PEER = "decksmith==0.9.9"
WITCHPRESS = [sys.executable, "-c", "from pipeline.cli import main; main()"]
# How many times less CPU than the peer we must take, by the number of cards.
LEAST_RATIO = {60: 10, 600: 20}
MOST_MIB, MOST_MB = 400, 2
MOST_BOOKLET_SECONDS, MOST_PAGES_A_CARD = 20, 1.1
FACES = """import sys, time; from pathlib import Path; from pipeline.deck.loading import load_deck
deck = load_deck(Path(".")).published; started = time.process_time()
from pipeline.render.site.faces import face_svgs
faces, _ = face_svgs(deck); size = sum(map(len, faces.values())) / len(faces) / 1000
print(f"{time.process_time() - started:.2f} s of CPU, {size:.0f} kB a face")"""


class Cost(NamedTuple):
    cpu: float
    mib: float

    def __str__(self) -> str:
        return f"{self.cpu:.2f} s of CPU, {self.mib:.0f} MiB"


def run(folder: Path, *commands: list[str]) -> Cost:
    cpu = peak = 0.0
    for command in commands:
        with tempfile.TemporaryFile() as log:
            process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                log.seek(0)
                sys.exit(f"{' '.join(command)} failed:\n{log.read().decode(errors='replace')}")
        cpu += usage.ru_utime + usage.ru_stime
        peak = max(peak, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
    return Cost(cpu, peak)


def typical(runs: int, folder: Path, *commands: list[str]) -> Cost:
    costs = [run(folder, *commands) for _ in range(runs)]
    return Cost(median(cost.cpu for cost in costs), max(cost.mib for cost in costs))


def built_deck(folder: Path, count: int) -> Path:
    """The starter Witches over and over, each copy with its own name, epithet and rating."""
    (folder / "claims").mkdir(parents=True)
    starters = [
        yaml.load(path.read_bytes(), yaml.BaseLoader) for path in sorted(STARTER_DECK.glob("claims/*.yaml"))
    ]
    for number in range(count):
        witch = starters[number % len(starters)]
        own = {key: f"{witch[key]} {number}" for key in ("name", "epithet")} | {"rating": number % 101 / 10}
        text = yaml.safe_dump(witch | own, allow_unicode=True, sort_keys=False, width=1000)
        (folder / "claims" / f"witch-{number:04}.yaml").write_text(text, encoding="utf-8")
    run(folder, [*WITCHPRESS, "build"])
    return folder


def peer_deck(folder: Path, ours: Path) -> Path:
    """The same words and numbers on a plainer card, with five bars and no picture, at 300 dpi."""

    def words(column: str, x: int, y: int, size: int, **more: int) -> dict[str, object]:
        return {
            "type": "text",
            "text": column,
            "position": [x, y],
            "font_size": size,
            "color": [30, 26, 29],
            **more,
        }

    def block(x: int, y: int, width: int, height: int) -> dict[str, object]:
        return {"type": "rectangle", "position": [x, y], "size": [width, height], "color": [226, 189, 107]}

    elements = [block(35, 35, 674, 160), words("%name%", 55, 55, 60), words("%epithet%", 55, 135, 30)]
    for row, name in enumerate(ATTRIBUTES):
        y = 220 + 100 * row
        elements += [
            block(260, y, 440, 70),
            words(name.title(), 55, y + 20, 30),
            words(f"%{name}%", 280, y + 5, 64),
        ]
    elements += [words("%power%", 55, 745, 34), words("%text%", 55, 810, 32, width=630)]
    folder.mkdir()
    layout = {"width": 744, "height": 1039, "background_color": [248, 242, 226], "elements": elements}
    (folder / "deck.yaml").write_text(yaml.safe_dump(layout), encoding="utf-8")
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter=";")
        table.writerow(["name", "epithet", *ATTRIBUTES, "power", "text"])
        for card in json.loads((ours / "cards" / "deck.json").read_bytes())["cards"]:
            power = card["power"] or {"name": "No power", "text": "No power"}
            numbers = [card["attributes"][name] for name in ATTRIBUTES]
            table.writerow([card["name"], card["epithet"], *numbers, power["name"], power["text"]])
    return folder


def install_peer(folder: Path) -> str:
    venv.create(folder, with_pip=True)
    run(folder, [str(folder / "bin" / "python"), "-m", "pip", "install", "--quiet", PEER])
    return str(folder / "bin" / "decksmith")


def keep_bytecode(scratch: Path, decksmith: str) -> None:
    """Neither tool should be timed compiling its Python, so each first prints two cards untimed."""
    deck = built_deck(scratch / "ours-2", 2)
    run(deck, [*WITCHPRESS, "print"])
    run(peer_deck(scratch / "peer-2", deck), [decksmith, "build"], [decksmith, "export", "output"])


def report(line: str, met: bool, target: str) -> bool:
    print(f"{line} (target {target}: {'met' if met else 'MISSED'})", flush=True)
    return met


def compare(scratch: Path, decksmith: str, count: int, runs: int) -> list[bool]:
    deck = built_deck(scratch / f"ours-{count}", count)
    ours = typical(runs, deck, [*WITCHPRESS, "print", "--cards-only"])
    peer = peer_deck(scratch / f"peer-{count}", deck)
    theirs = typical(
        runs, peer, [decksmith, "build"], [decksmith, "export", "output", "--width", "63", "--height", "88"]
    )
    if len(list(peer.glob("output/*.png"))) != count or not (peer / "output.pdf").is_file():
        sys.exit("decksmith did not make every card, so there is nothing to compare with")
    print(f"decksmith, {count} cards: {theirs}")
    ratio, least = theirs.cpu / ours.cpu, LEAST_RATIO[count]
    line = f"print --cards-only, {count} cards: {ours}, 1/{ratio:.1f} of decksmith's CPU"
    return [report(line, ratio >= least and ours.mib < MOST_MIB, f"1/{least}, under {MOST_MIB} MiB")]


def booklet(deck: Path, count: int, runs: int) -> bool:
    cost = typical(runs, deck, [*WITCHPRESS, "print", "--arithmetic"])
    pages = len(pypdfium2.PdfDocument((deck / "out" / "arithmetic.pdf").read_bytes()))
    met = cost.cpu <= MOST_BOOKLET_SECONDS and cost.mib <= MOST_MIB and pages <= MOST_PAGES_A_CARD * count
    target = f"{MOST_BOOKLET_SECONDS} s, {MOST_MIB} MiB, {MOST_PAGES_A_CARD} pages a card"
    return report(f"print --arithmetic, {count:,} cards: {cost}, {pages} pages", met, target)


def survey(scratch: Path, runs: int) -> list[bool]:
    deck = built_deck(scratch / "ours-72", 72)
    for words in ("print", "export png", "export tts", "print --cards-only"):
        print(f"{words}, 72 cards: {typical(runs, deck, [*WITCHPRESS, *words.split()])}", flush=True)
    size = (deck / "out" / "print-and-play.pdf").stat().st_size / 1e6
    met = report(f"the PDF of 72 cards: {size:.2f} MB", size < MOST_MB, f"under {MOST_MB} MB")
    long = built_deck(scratch / "ours-1000", 1000)
    print(f"print, 1,000 cards: {run(long, [*WITCHPRESS, 'print'])}", flush=True)
    booklets = [booklet(deck, 72, runs), booklet(long, 1000, 1)]
    for folder, count in ((deck, "72"), (long, "1,000")):
        for entry in Path(os.environ["WITCHPRESS_CACHE"]).glob("faces/*/*"):
            entry.unlink()
        for cache in ("cold", "cached"):
            print(f"the site's faces, {count} cards, {cache}: ", end="", flush=True)
            subprocess.run([sys.executable, "-c", FACES], cwd=folder, check=True)
    return [met, *booklets]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="the median of this many is reported")
    parser.add_argument("--booklet", action="store_true", help="measure only the arithmetic booklet")
    asked = parser.parse_args()
    runs = max(1, asked.runs)
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        os.environ["WITCHPRESS_CACHE"] = str(scratch / "cache")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
        if asked.booklet:
            met = [booklet(built_deck(scratch / f"ours-{n}", n), n, runs) for n in (72, 1000)]
        else:
            decksmith = install_peer(scratch / "peer")
            keep_bytecode(scratch, decksmith)
            met = [met for count in LEAST_RATIO for met in compare(scratch, decksmith, count, runs)]
            met += survey(scratch, runs)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
