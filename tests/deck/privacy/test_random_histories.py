"""Whatever an editor does, in whatever order, a name that a build has masked is in nothing made afterwards.

The search reads the bytes in its own way, and shares no code with the leak check.
"""

import base64
import html
import os
import random
import re
import shutil
import unicodedata

import pytest
import yaml

from tests.deck.outputs import pdf_text
from tests.support import claim, run, snapshot, write, write_witch

SEEDS = range(int(os.environ.get("WITCHPRESS_HISTORIES", "3")))
# Each of the first seven is said by one Witch alone, and the others by anyone.
OWN = [
    "Zorvia Quenneville",
    "Okoronkwo",
    "Dunmerick",
    "Priyamvada",
    "Thistlewick Apothecary",
    "Ymkje",
    "Xiuqa",
]
NAMES = ["Quzyx", "slumber sauce", "Wojciecha Brzezin"]
SENTENCES = [
    "{} guarantees results.",
    "Only 3 left, says {}.",
    "It cured my gout. Ask {}!",
    "Pay {} $39 now.",
]
SPELLINGS = [
    str,
    str.upper,
    "{}'s shop".format,
    lambda name: "#team" + name.replace(" ", "").lower(),
    lambda name: f"**{name[:2]}**{name[2:]}",
    lambda name: f"{name[:3]}-\n{name[3:]}",
    lambda name: "".join(chr(0x1D41A + ord(c) - 97) if c.islower() else c for c in name),
]
MAKERS = [
    "balance --matches 4",
    "print --arithmetic -o {site}/booklet.pdf",
    "print --arithmetic",
    "export csv",
    "diff {edition} --format pdf",
    "diff {edition} --format markdown",
    "explain {witch}",
    "check --format github",
]


class History:
    def __init__(self, root, seed):
        self.root, self.chance, self.editions, self.hidden = root, random.Random(seed), [], set()
        for number, name in enumerate(OWN):
            claims = f"{name} says: act now!", self.sentence(), self.sentence()
            write_witch(root, f"w{number}", *claims)

    def sentence(self):
        spell, name = self.chance.choice(SPELLINGS), self.chance.choice(NAMES)
        return self.chance.choice(SENTENCES).format(spell(name))

    def witch(self):
        return self.chance.choice(sorted(path.stem for path in (self.root / "claims").glob("*.yaml")))

    def edit(self, change, witch=None):
        path = self.root / f"claims/{witch or self.witch()}.yaml"
        data = yaml.safe_load(path.read_bytes())
        change(data)
        path.write_text(yaml.safe_dump(data, allow_unicode=True), "utf-8")

    def listed(self):
        files = (yaml.safe_load(path.read_bytes()) for path in (self.root / "claims").glob("*.yaml"))
        return {name for data in files for name in data.get("redact", [])}

    def run(self, command):
        """Names must be absent from what it says, and from every file that it writes."""
        edition = self.chance.choice(self.editions or ["None"])
        words = command.format(site=self.root / "out/site", edition=edition, witch=self.witch()).split()
        before = snapshot(self.root / "out")
        result = run(self.root, *words)
        made = [self.root / "out" / name for name, _ in snapshot(self.root / "out").items() - before.items()]
        if words[0] in ("build", "release") and result.exit_code == 0:
            made += [*(self.root / "out/site").rglob("*"), *(self.root / "cards").rglob("*")]
            self.hidden = self.listed() | {name for name in self.hidden if not self.is_said_today(name)}
        sought = self.listed() | self.hidden
        texts = {path: text_of(path) for path in made if path.is_file()} | {command: result.output}
        assert [(where, name) for where, text in texts.items() for name in sought if holds(text, name)] == []
        return result

    def is_said_today(self, name):
        """Once no file lists a name, a claim that is written afresh may hold it."""
        return any(
            holds(path.read_text("utf-8").replace("\\n", ""), name) for path in self.root.glob("claims/*")
        )

    def step(self):
        pick, name = self.chance.choice, self.chance.choice(NAMES)
        reply = {"date": "2026-05-01", "text": self.sentence()}
        edits = [
            *[lambda data: data.setdefault("redact", []).append(name)] * 3,
            lambda data: data["claims"].append(claim(self.sentence(), note=f"From {name}.")),
            lambda data: pick(data["claims"]).update(status="retracted", retraction=f"{name} said it."),
            lambda data: data.update(epithet=f"Friend of {name}", reply=reply, corrections=[reply]),
            lambda data: data.update(status=pick(["withdrawn", "draft", "published"])),
        ]
        kind = self.chance.random()
        if kind < 0.5:
            self.edit(pick(edits))
        elif kind < 0.6:
            if self.run(f"release E{len(self.editions)}").exit_code == 0:
                self.editions.append(f"E{len(self.editions)}")
        elif kind < 0.75:
            self.leave(pick(["delete", "remove", "rename"]))
        else:
            self.run(pick(MAKERS))

    def leave(self, how):
        witch = self.witch()
        self.edit(lambda data: data.setdefault("redact", []).append(own_name(data)), witch)
        self.run("build")
        if how != "delete":
            self.run(f"{how} {witch}" + (f" r{self.chance.randrange(999)}" if how == "rename" else ""))
            return
        path = self.root / f"claims/{witch}.yaml"
        saved = path.read_bytes()
        path.unlink()
        if self.run("build").exit_code:  # Refused, so the editor does as she is told.
            path.write_bytes(saved)


def own_name(data):
    return data["claims"][0]["text"].partition(" says")[0]


def text_of(path):
    if path.suffix == ".pdf":
        return pdf_text(path)
    data = path.read_bytes()
    inner = map(base64.b64decode, re.findall(rb";base64,([\w+/=]+)", data))
    return path.name + html.unescape(
        re.sub(r"</?mark>|\\n", "", b" ".join([data, *inner]).decode(errors="replace"))
    )


def holds(text, name):
    letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", text).lower())
    return re.sub("[^a-z]", "", name.lower()) in letters


@pytest.mark.parametrize("seed", SEEDS)
def test_no_masked_name_gets_out_and_the_site_is_never_stale(tmp_path, seed):
    history = History(root := tmp_path / "deck", seed)
    write(root, "deck.yaml", f"publish_quotations: {seed % 5 != 4}")
    for command in ("release E0", *MAKERS[:2]):
        assert history.run(command).exit_code == 0
    history.editions.append("E0")
    for _ in range(12):
        history.step()
    history.leave("delete")
    history.edit(lambda data: data.setdefault("redact", []).extend(NAMES))
    assert history.run("build").exit_code == 0
    site = snapshot(root / "out/site")
    shutil.rmtree(root / "out")
    remakes = {"balance.html": MAKERS[0], "booklet.pdf": MAKERS[1]}
    for command in ("build", *(command for name, command in remakes.items() if name in site), "build"):
        history.run(command)
    assert site == snapshot(root / "out/site")
