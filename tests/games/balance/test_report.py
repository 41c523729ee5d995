from dataclasses import replace
from statistics import fmean

import pytest

from pipeline.games.balance.figures import report_on
from pipeline.games.balance.rates import Rate
from pipeline.games.balance.simulate import simulate
from pipeline.games.balance.targets import findings_in
from pipeline.games.duel.bots.heuristic import HeuristicBot
from pipeline.games.duel.rules.match import Match
from pipeline.games.duel.rules.pack import Pack
from pipeline.games.match_loop import play_out
from tests.games.duel.kit import power, varied_cards, witch

GIANT = witch(
    "GIANT", power("tithe", gap=5), witchcraft=100, pressure=100, greed=100, delusion=100, danger=100
)
MOUSE = witch("MOUSE", witchcraft=1, pressure=0, greed=0, delusion=0, danger=0)
PACK = Pack([*varied_cards()[12:34], GIANT, MOUSE])
MATCHES, SEED = 600, 3


@pytest.fixture(scope="module")
def tally():
    return simulate(PACK, MATCHES, SEED, processes=1)


@pytest.fixture(scope="module")
def report(tally):
    return report_on(PACK.cards, tally, SEED)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(tally):
    progress = []
    assert simulate(PACK, MATCHES, SEED, processes=3, on_progress=progress.append) == tally
    assert progress == [250, 500, 600]


def test_another_seed_gives_another_result():
    assert simulate(PACK, 3, 1) != simulate(PACK, 3, 2)


def test_the_figures_agree_with_the_same_matches_counted_plainly(report):
    bot, matches = HeuristicBot(PACK), [Match(PACK, f"{SEED}:{number}") for number in range(MATCHES)]
    for match in matches:
        play_out(match, (bot, bot))
    holdings = [
        (card, card.id not in match.moves[player].cards, match.result.payoff(player))
        for match in matches
        for player in (0, 1)
        for card in match.deal.hands[player]
    ]
    subjects = [(each, lambda card, each=each: card is each.card) for each in report.witches]
    subjects += [(each, lambda card, each=each: card.affinity == each.name) for each in report.affinities]
    subjects += [
        (each, lambda card, each=each: getattr(card.power, "family", "none") == each.name)
        for each in report.families
    ]
    for figures, concerns in subjects:
        kept, won = zip(*((kept, won) for card, kept, won in holdings if concerns(card)), strict=True)
        assert (figures.keep.value, figures.win.value) == pytest.approx((fmean(kept), fmean(won)))

    fights = [fight for match in matches for fight in match.fights]
    assert report.matches == MATCHES
    assert report.first_lead.value == fmean(match.result.payoff(match.deal.first_leader) for match in matches)
    assert report.draws.value == fmean(match.result.winner is None for match in matches)
    for name, rate in report.calls.items():
        assert rate.value == fmean(fight.called == name for fight in fights)
    assert (len(report.wagers), len(report.snares)) == (12, 7)
    for use in report.wagers:
        offers = [fight for fight in fights if fight.attacker.card in use.cards and not fight.setting.veiled]
        assert use.rate.value == fmean(fight.wager for fight in offers) if offers else use.rate is None
    for use in report.snares:
        assert use.rate.value == fmean(fight.sprung for fight in fights if fight.defender.card in use.cards)


def test_a_broken_witch_and_a_useless_one_are_named(report):
    sure = " ".join(finding.text for finding in findings_in(report) if finding.sure)
    for complaint in ("GIANT is too strong", "GIANT is hardly ever banished", "MOUSE is seldom wanted"):
        assert complaint in sure


def test_outclassed_witches_and_extreme_numbers_are_counted(report):
    figures = {each.card.id: each for each in report.witches}
    assert (len(figures["mouse"].outclassed_by), figures["giant"].outclassed_by) == (23, ())
    greeds = [card.attributes.greed for card in PACK.cards]
    assert report.extremes["greed"] == (greeds.count(0), greeds.count(100))


@pytest.mark.parametrize(
    ("rate", "expected"),
    [
        ((0.54, 0.52, 0.56), []),
        ((0.56, 0.54, 0.58), [False]),
        ((0.58, 0.56, 0.60), [True]),
        ((0.4, 0.38, 0.42), [True]),
    ],
)
def test_a_finding_is_sure_only_when_the_whole_interval_is_off_target(report, rate, expected):
    found = findings_in(replace(report, first_lead=Rate(*rate, 1000)))
    assert [finding.sure for finding in found if finding.text.startswith("Leading first")] == expected


def test_a_neglected_attribute_is_named(report):
    found = findings_in(replace(report, calls={"danger": Rate(0.05, 0.04, 0.06, 1000)}))
    assert any(finding.text.startswith("Danger is neglected: it is called 5.0%") for finding in found)
