"""The examples for one pass of training: the project's own text, varied a little each time."""

import json
from itertools import pairwise
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "data"
# Single claims teach denials and rare signals, but are tidier than real pages, so a pass has only some.
SHARE_OF_CLAIMS = 0.35
SHARE_JOINED = 0.05
SMALL_WORDS = {"a", "an", "the", "is", "are", "of", "to", "and", "that", "your", "our"}
RARE = {"special_authority", "self_sealing", "discourages_care", "risky_practice"}
BULLETS = ("✓ ", "• ", "- ", "✨ ", "1. ", "→ ")


def read_folder(name):
    # The shop files are labelled for two signals only.
    files = sorted(file for file in (DATA / name).glob("*.jsonl") if not file.name.startswith("shop-"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def general_examples(random):
    """Pairs of a text and its signals, from the pages and the single claims."""
    lines, claims = read_folder("pages"), read_folder("training") + read_folder("tuned-on")
    rows = lines + random.sample(claims, round(len(claims) * SHARE_OF_CLAIMS))
    singles = [(_varied(row["text"], random), set(row["signals"])) for row in rows]
    # A claim may be a few sentences, and then carries the signals of each.
    joined = [
        (f"{first['text']} {second['text']}", {*first["signals"], *second["signals"]})
        for first, second in pairwise(lines)
        if first["page"] == second["page"] and first["text"].endswith(".") and random.random() < SHARE_JOINED
    ]
    return singles + joined


def corrective_examples(random):
    """The same, roughened, and the excerpts: each twice alone, and some beside a line that claims nothing."""
    idle = [row["text"] for row in read_folder("pages") if not row["signals"] and len(row["text"]) < 90]
    # By now most lines that claim nothing are easy, so some make way for more of the rare signals.
    chosen = [
        (text, signals) for text, signals in general_examples(random) if signals or random.random() < 0.75
    ]
    rare = [row for row in read_folder("training") + read_folder("tuned-on") if RARE & set(row["signals"])]
    chosen += [(row["text"], set(row["signals"])) for row in random.sample(rare, len(rare) // 3)]
    made = [(_thinned(text, random), signals) for text, signals in chosen]
    for row in read_folder("excerpts"):
        text, signals = row["text"], set(row["signals"])
        made += [(_varied(text, random), signals), (_thinned(_varied(text, random), random), signals)]
        if signals and random.random() < 0.5:
            parts = random.sample([text, random.choice(idle)], 2)
            made.append((" ".join(part if part[-1] in ".!?" else f"{part}." for part in parts), signals))
    return made


def _thinned(text, random):
    """Real pages have typing errors and broken English, and this keeps a line from being learned by heart."""
    words = text.split(" ")
    kept = (word for word in words if word.lower() not in SMALL_WORDS or random.random() > 0.1)
    return " ".join(_mistyped(word, random) if random.random() < 0.02 else word for word in kept)


def _mistyped(word, random):
    if len(word) < 6 or not word.isalpha():
        return word
    lost = random.randrange(3, len(word))
    return word[:lost] + word[lost + 1 :]


def _varied(text, random):
    """Case needs no varying, since the encoder never sees it."""
    chance = random.random()
    if chance < 0.10:
        return text.rstrip(".!")
    if chance < 0.13:
        return random.choice(BULLETS) + text
    if chance < 0.16:
        return text.rstrip(".") + "!"
    if chance < 0.18:
        return f'"{text}"'
    return text
