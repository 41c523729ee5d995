"""How `import` slows with the rows of a table, each with its own address, and the price boxes of a page."""

import sys
import tempfile
import time
from pathlib import Path

from click.testing import CliRunner

from pipeline.cli import main as witchpress

SIZES = (200, 400, 800, 3200)
MOST_GROWTH = 1.5  # In the time for each row, from 800 rows to 3,200.


def table(rows):
    lines = (f"Spell {n} costs just ${n + 1}.,https://example.org/{n}\n" for n in range(rows))
    return "quotes.csv", "quote,url\n" + "".join(lines)


def page(rows):
    boxes = (
        f'<div class="box"><h3>Spell {n}</h3><p>${n + 1}<sup>99</sup><b>x</b></div>' for n in range(rows)
    )
    return "page.html", "<style>.box b { display: none }</style>" + "".join(boxes)


def seconds_to_import(name, text):
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "claims").mkdir()
        (file := Path(folder) / name).write_text(text, "utf-8")
        started = time.process_time()
        result = CliRunner().invoke(witchpress, ["-C", folder, "import", "owl", str(file), "--no-suggest"])
        if result.exit_code:
            sys.exit(result.output)
        return time.process_time() - started


def main():
    seconds_to_import(*table(1))  # Loads the libraries.
    start_up = seconds_to_import(*table(1))
    print(f"one row: {start_up:.2f} s of CPU, which is taken off the times below")
    worst = 0
    for make in (table, page):
        seconds = [seconds_to_import(*make(rows)) - start_up for rows in SIZES]
        print(
            f"{make.__name__}: "
            + ", ".join(f"{n:,} in {s:.2f} s" for n, s in zip(SIZES, seconds, strict=True))
        )
        worst = max(worst, (seconds[-1] / SIZES[-1]) / (seconds[2] / SIZES[2]))
    sys.exit(worst > MOST_GROWTH)


if __name__ == "__main__":
    main()
