from collections.abc import Iterator

import pytest

from tests.render.decks import Deck, witch


@pytest.fixture(scope="module", autouse=True)
def _own_cache(tmp_path_factory) -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WITCHPRESS_CACHE", str(tmp_path_factory.getbasetemp() / "press-cache"))
        yield


@pytest.fixture
def deck(tmp_path) -> Deck:
    return Deck(tmp_path / "deck")


@pytest.fixture(scope="module")
def eleven(tmp_path_factory, _own_cache) -> Deck:
    """A full sheet, and a part-filled one."""
    deck = Deck(tmp_path_factory.mktemp("eleven"))
    for number in range(11):
        deck.add(f"w{number:02}", witch(f"NAME{number:02}", number))
    return deck
