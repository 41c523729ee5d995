"""From a key in the studio to her new card on the screen. Usage: python benchmarks/studio.py

The real command serves a copy of the starter deck to headless Chromium. She has 80 drafts from one page, and
the cache starts empty, so every face is set afresh. Exits 1 if a median is over the target.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import islice, product
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

MOST_MS = 150
DRAFTS, EDITS = 80, 20
WITCHPRESS = [sys.executable, "-c", "from pipeline.cli import main; main()"]
PROMISES = (
    "results are guaranteed", "it cures gout", "only 3 places are left", "it costs just $39",
    "your ex will call within nine days", "it clears blocked chakras", "you will not need your pills",
    "you must act now", "it will double your income", "it fails only if you doubt it",
)  # fmt: skip
WARES = (
    "Moon Bath",
    "Velvet Candle",
    "Salt Ladder",
    "Quiet Bell",
    "Amber Key",
    "Second Wind",
    "Owl Tea",
    "Tin Halo",
)
# Resolves after the next answer has been drawn, its picture decoded, and a frame painted.
STOPWATCH = """() => { window.lap = new Promise(resolve => {
    let start;
    addEventListener("keydown", event => { start = event.timeStamp }, { once: true, capture: true });
    new MutationObserver(async (_, observer) => {
        if (!start || document.body.hasAttribute("aria-busy")) return;
        observer.disconnect();
        await document.getElementById("face").decode();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.body, { attributeFilter: ["aria-busy"] });
}) }"""


def timed(page: Page, key: str) -> float:
    before = page.locator("#face").get_attribute("src") if page.locator("#face").count() else None
    page.wait_for_selector("body:not([aria-busy])")
    page.evaluate(STOPWATCH)
    page.keyboard.press(key)
    lap = float(page.evaluate("() => window.lap"))
    assert page.locator("#face").get_attribute("src") != before, "the card did not change"
    return lap


def measure(address: str, chromium: str) -> dict[str, list[float]]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        page.goto(f"{address}witches/bench")
        page.get_by_text("Suggestions are loading").wait_for(state="detached", timeout=300_000)
        page.keyboard.press("j")
        laps = {"verify a draft": [timed(page, "v") for _ in range(EDITS)]}
        page.keyboard.press("c")
        page.locator("#rating").focus()
        return laps | {"change the rating": [timed(page, "ArrowUp") for _ in range(EDITS)]}


def main() -> int:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not chromium:
        print("studio: not measured, because there is no Chromium on PATH")
        return 0
    lines = (f"With the {ware}, {promise}." for ware, promise in product(WARES, PROMISES))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WITCHPRESS_CACHE"] = str(Path(folder) / "cache")
        subprocess.run([*WITCHPRESS, "-C", folder, "init", "d", "--starter"], check=True, capture_output=True)
        in_deck = [*WITCHPRESS, "-C", str(Path(folder) / "d")]
        page = "\n".join(islice(lines, DRAFTS)).encode()
        subprocess.run([*in_deck, "import", "bench", "--all"], input=page, check=True, capture_output=True)
        with subprocess.Popen(
            [*in_deck, "studio", "--port", "0"], stdout=subprocess.PIPE, text=True
        ) as studio:
            try:
                assert studio.stdout
                laps = measure(studio.stdout.readline().split()[-1], chromium)
            finally:
                studio.terminate()
    slowest = 0.0
    for what, times in laps.items():
        ninetieth = quantiles(times, n=10)[-1]
        slowest = max(slowest, median(times))
        figures = f"median {median(times):.0f} ms, 90th percentile {ninetieth:.0f}, most {max(times):.0f}"
        print(f"studio, {what}: {figures} (target: a median of {MOST_MS})")
    return int(slowest > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
