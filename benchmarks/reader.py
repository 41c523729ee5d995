"""How long the rules and the model together take over a page of 2,000 words, from a cold start."""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import accumulate
from pathlib import Path

WORDS = 2_000
MOST_SECONDS = 5
PAGES = Path(__file__).resolve().parents[1] / "data/pages/supplement.jsonl"


def seconds_to_scan(lines, *options):
    """By the clock, and of the processor."""
    command = [Path(sys.executable).with_name("witchpress"), "scan", "--jsonl", "-", *options]
    started, before = time.perf_counter(), os.times()
    with tempfile.TemporaryDirectory() as no_deck:
        subprocess.run(command, input=b"\n".join(lines), cwd=no_deck, capture_output=True, check=True)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - started, used


def main():
    lines = PAGES.read_bytes().splitlines()
    totals = accumulate(len(json.loads(line)["text"].split()) for line in lines)
    page = lines[: next(count for count, total in enumerate(totals, start=1) if total >= WORDS)]
    seconds_to_scan([], "--suggest")  # Downloads the encoder, if need be.
    for name, options in (("the rules alone", ()), ("with the model", ("--suggest",))):
        clock, processor = seconds_to_scan(page, *options)
        print(f"{WORDS:,} words in {len(page)} lines, {name}: {clock:.1f} s, {processor:.1f} s of CPU")
    sys.exit(processor > MOST_SECONDS)


if __name__ == "__main__":
    main()
