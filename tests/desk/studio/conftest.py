import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from pipeline.desk.studio.app import make_app
from pipeline.desk.studio.state import Studio
from tests.support import claim, write_witch

expect.set_options(timeout=30_000)  # For a busy machine. Nothing waits this long unless it fails.


def fill_deck(root):
    """Just enough for a match. Every Witch has a wager or a snare, so that any hand shows both."""
    powers = ({"family": "risk", "wager": "surge"}, {"family": "trap", "snare": "hubris"})
    signals = ("certainty", "upsell", "mechanism", "risky_practice")
    for n in range(18):
        words = claim("Hello.", signals=[signals[n % 4]])
        write_witch(root, f"w{n:02}", words, rating=1 + n / 2, power={"name": "KNACK", **powers[n % 2]})


@pytest.fixture
def deck(tmp_path):
    write_witch(tmp_path / "deck", "owl", "Just $39.", claim("It cures gout.", status="draft"))
    return tmp_path / "deck"


@pytest.fixture
def studio(deck):
    return Studio(deck, "Quenby")


@pytest.fixture
def client(studio):
    return make_app(studio).test_client()


@pytest.fixture
def full_deck(deck):
    fill_deck(deck)
    return deck


@contextmanager
def _serving(root):
    options = ["-C", root, "studio", "--port", "0", "--no-suggest", "--by", "Quenby"]
    command = [sys.executable, "-c", "from pipeline.cli import main; main()", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    """The real command, serving a deck of its own. Gives the deck and the address."""
    root = tmp_path_factory.mktemp("served")
    fill_deck(root)
    with _serving(root) as address:
        yield root, address


@pytest.fixture
def page(browser, served):
    """A script's error, a breach of the content policy or a request to anywhere else fails the test."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    page.on("request", lambda request: request.url.startswith(served[1]) or faults.append(request.url))
    page.goto(served[1])
    yield page
    page.close()
    assert not faults
