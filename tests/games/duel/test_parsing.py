import pytest

from pipeline.games.duel.terminal.parsing import MistypedError, read_banishment, read_lead, read_wager
from tests.games.duel.kit import witch

HAND = [witch(name) for name in ("FRACTAL", "SIRIUS", "SIRIUS B", "OLD MOON")]


@pytest.mark.parametrize(
    "typed", ["1 2 4", "124", "1,2, 4", "1, 2 4", "fr sirius old", "1, SIRIUS, old moon"]
)
def test_banishments(typed):
    assert [card.name for card in read_banishment(typed, HAND)] == ["FRACTAL", "SIRIUS", "OLD MOON"]


@pytest.mark.parametrize("typed", ["4 greed", "4g", "4, G", "old moon greed", "OLD   gr"])
def test_leads(typed):
    assert read_lead(typed, HAND) == (HAND[3], "greed")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1", "a Witch and then an attribute"),
        ("0 greed", "1 to 4"),
        ("5 greed", "1 to 4"),
        ("² greed", "1 to 4"),
        ("sir greed", "could be SIRIUS or SIRIUS B"),
        ("1 d", "could be delusion or danger"),
        ("1 gred", 'did you mean "greed"'),
    ],
)
def test_a_mistyped_lead_is_told_the_fix(typed, message):
    with pytest.raises(MistypedError, match=message):
        read_lead(typed, HAND)


def test_wagers():
    assert [read_wager(typed) for typed in ("Y", "no", "back")] == [True, False, None]
    with pytest.raises(MistypedError):
        read_wager("perhaps")
