import pytest
from playwright.sync_api import expect

from pipeline.desk.studio.app import make_app
from pipeline.desk.studio.state import Studio
from tests.desk.studio.kit import OWN, Served, owl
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


@pytest.fixture
def post(client, deck):
    def post(do, headers=OWN, **fields):
        data = {"do": do, "revision": owl(deck).revision, **fields}
        return client.post("/witches/owl", data=data, headers=headers)

    return post


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    served = Served(tmp_path_factory.mktemp("served"))
    fill_deck(served.root)
    served.start()
    yield served
    served.stop()


@pytest.fixture
def page(browser, served):
    """A script's error, a breach of the content policy or a request to anywhere else fails the test."""
    context, faults = browser.new_context(), []
    context.on("weberror", lambda event: faults.append(event.error))
    context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    context.on("request", lambda asked: asked.url.startswith(served.address) or faults.append(asked.url))
    yield context.new_page()
    context.close()
    assert not faults
