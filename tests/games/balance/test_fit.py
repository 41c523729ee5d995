"""The search for powers. These check its promises, on few matches. benchmarks/fit.py measures its reach."""

import pytest

from pipeline.games.balance.figures import WitchFigures, report_on
from pipeline.games.balance.fit.beyond_powers import unmended
from pipeline.games.balance.fit.fight_table import FightTable
from pipeline.games.balance.fit.forecast import Forecast
from pipeline.games.balance.fit.imbalance import Rates
from pipeline.games.balance.fit.possible_powers import candidates_by_kind, sameness
from pipeline.games.balance.fit.trying_powers import try_powers
from pipeline.games.balance.fit.whole_deck import fit_deck
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.simulate import simulate
from pipeline.games.duel.powers import FAMILIES, SNARES, STAND_IN_NAME, WAGERS
from pipeline.games.duel.rules.pack import Pack
from tests.games.duel.kit import power, uneven_cards, witch

PACK = Pack(uneven_cards())
FREE = [card.id for card in PACK.cards if card.power is None]


@pytest.fixture(scope="module")
def fit():
    return fit_deck(PACK, FREE, 400, seed=3, rounds=2, processes=1)


def test_it_halves_the_spread_of_win_rates_on_matches_that_it_never_saw(fit):
    assert fit.after == report_on(fit.after.cards, simulate(Pack(fit.after.cards), 400, 3), 3)
    before, after = ([witch.win.value for witch in report.witches] for report in (fit.before, fit.after))
    assert max(after) - min(after) < (max(before) - min(before)) / 2


def test_it_changes_only_powers_and_only_those_that_it_may(fit):
    assert {card.id for card in fit.changed} <= set(FREE)
    assert all(card.power.name == STAND_IN_NAME for card in fit.changed)
    assert len({card.power.family for card in fit.changed}) >= 4
    for old, new in zip(PACK.cards, fit.after.cards, strict=True):
        assert old.model_dump(exclude={"power"}) == new.model_dump(exclude={"power"})


def test_a_seed_gives_the_same_powers_on_any_number_of_cores():
    alone, shared = (fit_deck(PACK, ["mild", "h"], 80, seed=3, rounds=1, processes=n) for n in (1, 3))
    assert alone.changed and alone == shared


def test_every_family_wager_and_snare_is_a_candidate_in_round_amounts():
    powers = [each for kind in candidates_by_kind().values() for each in kind]
    assert {each.family for each in powers} == set(FAMILIES)
    values = {value for each in powers for value in each.settings.values()}
    assert values >= {*WAGERS, *SNARES}
    assert {value % 5 for value in values if isinstance(value, int)} == {0}


def test_variety_costs_less_than_repeats():
    def cost(*snares):
        return sameness(
            [witch(power=power("trap", snare=name) if name else power("ward")).power for name in snares]
        )

    assert cost("hubris", None) < cost("hubris", "refund") < cost("hubris", "hubris")


def test_the_forecast_follows_a_power_and_one_that_would_do_nothing_is_left_out(fit):
    table = FightTable(PACK.cards)
    forecast, scores = Forecast(table, Rates.measured(fit.before.witches)), table.scores.copy()
    index = [card.id for card in PACK.cards].index("mild")
    settings = [
        power("boost", attribute="greed", amount=50, when="always"),
        power("glamour", attribute="witchcraft", using="danger"),  # Her Danger is the lower.
        power("trap", snare="tall_poppy"),  # Nobody prints 85.
        power("boost", attribute="witchcraft", amount=55),  # It would pass 100.
    ]
    (tried,) = try_powers(table, forecast, index, [witch(power=each).power for each in settings])
    assert tried.power.amount == 50
    assert all(new[index] > old[index] for new, old in zip(tried.rates, forecast.rates(), strict=True))
    assert (table.scores == scores).all()


@pytest.mark.parametrize(
    ("card_id", "win", "keep", "was_free", "kind", "words"),
    [
        ("bold", 0.62, 0.99, True, "outclasses", "her Pressure of 80 is the highest, and the next is 50"),
        ("bold", 0.52, 0.90, True, None, ""),
        ("mild", 0.47, 0.10, True, "too_mild", "come to 15, where 95 is usual, and no power that was tried"),
        ("mild", 0.50, 0.60, True, "too_mild", "for her power alone"),
        ("c", 0.555, 0.80, True, "near_miss", "still off target"),
        ("c", 0.60, 0.80, True, "near_miss", "still off target"),
        ("c", 0.60, 0.80, False, "editors_power", "with your power"),
    ],
)
def test_what_no_power_mends_is_said_with_its_reason(card_id, win, keep, was_free, kind, words):
    card = next(card for card in PACK.cards if card.id == card_id)
    keep, win = (Rate(value, value - 0.01, value + 0.01, 9999) for value in (keep, win))
    figures = WitchFigures(card, keep, win, *[None] * 4, {}, ())
    found = unmended(figures, figures, PACK.cards, was_free=was_free)
    assert (found and found.kind) == kind
    assert words in (found.text if found else "")


def test_a_card_that_only_the_fit_made_too_strong_is_not_said_to_outclass_the_deck():
    bold = next(card for card in PACK.cards if card.id == "bold")
    before, after = (
        WitchFigures(
            bold, Rate(0.8, 0.79, 0.81, 9999), Rate(win, win - 0.01, win + 0.01, 9999), *[None] * 4, {}, ()
        )
        for win in (0.53, 0.58)
    )
    assert unmended(before, after, PACK.cards).kind == "near_miss"
