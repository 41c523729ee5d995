"""Shared by the studio's tests."""

import subprocess
import sys

from pipeline.desk.witch_file import WitchFile

OWN = {"X-Witchpress": "studio"}


def witch_file(root, witch_id):
    return WitchFile.read(root, root / f"claims/{witch_id}.yaml")


def owl(deck):
    return witch_file(deck, "owl")


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


class Served:
    """The real command, serving a deck. Started again, it has the same address."""

    def __init__(self, root):
        self.root, self.address = root, "http://127.0.0.1:0/"

    def start(self):
        port = self.address.rstrip("/").rpartition(":")[2]
        options = ["-C", self.root, "studio", "--port", port, "--no-suggest", "--by", "Quenby"]
        command = [sys.executable, "-c", "from pipeline.cli import main; main()", *options]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self._process.stdout.readline().split()[-1]

    def stop(self):
        self._process.kill()
        self._process.communicate()
