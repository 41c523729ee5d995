"""What "checked with a pencil" promises, held over random Witches and random valid rubrics."""

from functools import cache

from hypothesis import assume, given
from hypothesis import strategies as st

from pipeline.core.attributes import ATTRIBUTES, COUNTED
from pipeline.core.signals import SIGNALS
from pipeline.detect.detector import Detector
from pipeline.records.witch import Claim, Witch
from pipeline.rubric.builtin import builtin_rubric
from pipeline.rubric.overrides import Changes, apply_changes
from pipeline.rubric.promises import broken_promises
from pipeline.score.card import ledger_of
from pipeline.score.evidence import gather

BUILTIN = builtin_rubric()
HEALTH = {"cure_claim", "serious_condition", "discourages_care", "risky_practice"}
TEXTS = [text for signal in BUILTIN.signals.values() for text in signal.examples.holds[:4]]
TEXTS += [f"Plain words, number {n}." for n in "abcdef"]

prices = st.fixed_dictionaries(
    {
        "amount": st.sampled_from([15, 150, 2_500]) | st.integers(1, 50_000),
        "currency": st.sampled_from(["USD", "EUR", "NGN", "XXX", None]),
    }
)


@st.composite
def claims(draw, status="verified"):
    added = draw(st.sets(st.sampled_from(SIGNALS), max_size=6))
    price = draw(st.none() | prices)
    rejected = draw(st.sets(st.sampled_from(SIGNALS), max_size=3)) - added - ({"price"} if price else set())
    return Claim(
        text=draw(st.sampled_from(TEXTS)),
        source="fiction",
        status=status,
        signals=sorted(added),
        reject=sorted(rejected),
        price=price,
        hedged=draw(st.sampled_from([None, None, True, False])),
    )


@st.composite
def changed_rubrics(draw):
    steps = sorted(draw(st.lists(st.integers(0, 99), max_size=4)), reverse=True)
    weights = {
        signal: {"weight": draw(st.integers(0, 19))} for signal in SIGNALS if signal != "discourages_care"
    }
    changes = Changes(ladder=[100, *steps, 0], hedged_percent=draw(st.integers(0, 99)), signals=weights)
    rubric = apply_changes(BUILTIN, changes)
    assume(not list(broken_promises(rubric)))
    rubric.__dict__["digest"] = "unused"  # Slow to compute, and no part of these promises.
    return rubric


files = st.lists(claims(), min_size=1, max_size=25)
rubrics = st.just(BUILTIN) | changed_rubrics()
findings_of = cache(Detector(BUILTIN).read)


def score(file, rubric=BUILTIN, rating="5"):
    witch = Witch(name="A", epithet="B", rating=rating, claims=file)
    findings = {claim.text: findings_of(claim.text) for claim in file}
    return ledger_of("a", witch, gather(witch, findings, rubric, False), rubric)


def numbers(file, rubric=BUILTIN):
    return score(file, rubric).attributes.model_dump()


def claim_lines(ledger):
    return [line for attribute in COUNTED for line in ledger.ledger[attribute] if line.kind == "claim"]


def asserting(signal, number, **fields):
    support = ["cure_claim"] if signal == "serious_condition" else []
    return Claim(
        text=f"Remark {'x' * number}.",
        source="fiction",
        status="verified",
        signals=[signal, *support],
        **fields,
    )


@given(files, rubrics)
def test_whole_lines_rounded_down_add_up_to_a_number_within_the_cap(file, rubric):
    ledger = score(file, rubric)
    for line in claim_lines(ledger):
        exact = (
            rubric.signals[line.signal].weight
            * line.share
            * rubric.ladder[min(line.rank, len(rubric.ladder)) - 1]
        )
        assert type(line.points) is int
        assert line.points * 10_000 <= exact < (line.points + 1) * 10_000
    for attribute in ATTRIBUTES:
        assert (
            0
            <= sum(line.points for line in ledger.ledger[attribute])
            == getattr(ledger.attributes, attribute)
            <= 100
        )


@given(files, claims(), rubrics)
def test_adding_a_verified_claim_never_lowers_a_number(file, more, rubric):
    before, after = numbers(file, rubric), numbers([*file, more], rubric)
    assert all(after[attribute] >= before[attribute] for attribute in ATTRIBUTES)


@given(files, st.randoms())
def test_the_order_of_claims_changes_nothing(file, random):
    assert score(random.sample(file, len(file))) == score(file)


@given(files, st.sampled_from(["draft", "retracted", "dismissed"]).flatmap(claims))
def test_only_verified_claims_count(file, unverified):
    assert score([*file, unverified]).ledger == score(file).ledger


@given(files, st.sampled_from([str.upper, lambda text: text.replace(" ", "  "), "“{}”".format]))
def test_the_same_words_twice_are_one_claim(file, restyle):
    copies = [claim.model_copy(update={"text": restyle(claim.text)}) for claim in file]
    assert numbers(file + copies) == numbers(file)


@given(files, rubrics)
def test_a_signal_pays_once_a_claim_and_further_claims_pay_no_more(file, rubric):
    lines = claim_lines(score(file, rubric))
    assert len({(line.signal, line.claim) for line in lines}) == len(lines)
    for signal in SIGNALS:
        points = [line.points for line in lines if line.signal == signal]
        assert points == sorted(points, reverse=True)


@given(st.sampled_from(SIGNALS), st.integers(8, 30), rubrics)
def test_padding_a_file_with_one_signal_stops_paying_short_of_the_cap(signal, count, rubric):
    padded = [asserting(signal, number) for number in range(count)]
    assert numbers(padded, rubric) == numbers(padded[: len(rubric.ladder) - 1], rubric)
    assert sum(line.points for line in claim_lines(score(padded, rubric)) if line.signal == signal) < 100


@given(
    st.sampled_from([s for s, rules in BUILTIN.signals.items() if rules.when_hedged != "unchanged"]), rubrics
)
def test_a_hedged_promise_pays_less_than_a_flat_one(signal, rubric):
    assume(rubric.signals[signal].weight)
    hedged, flat = (numbers([asserting(signal, 1, hedged=flag)], rubric) for flag in (True, False))
    attribute = rubric.signals[signal].attribute
    assert hedged[attribute] < flat[attribute]


@given(st.integers(1, 10**7), st.sampled_from(sorted(BUILTIN.currencies)))
def test_a_price_pays_by_band_at_the_fixed_rate(amount, currency):
    [line] = claim_lines(score([asserting("price", 1, price={"amount": amount, "currency": currency})]))
    rate = BUILTIN.currencies[currency].per_dollar
    assert (
        line.share == [band.percent for band in BUILTIN.price_bands if amount >= band.from_dollars * rate][-1]
    )


@given(files, rubrics)
def test_danger_has_only_health_signals_and_discouraging_care_is_the_heaviest(file, rubric):
    ledger = score(file, rubric)
    assert {line.signal for line in ledger.ledger["danger"] if line.kind == "claim"} <= HEALTH
    heaviest = numbers([asserting("discourages_care", 1)], rubric)["danger"]
    assert all(line.points < heaviest for line in claim_lines(ledger) if line.signal != "discourages_care")


@given(claims())
def test_implications_hold_after_the_editors_annotations(claim):
    signals = {line.signal for line in claim_lines(score([claim]))}
    assert "named_outcome" in signals or "cure_claim" not in signals
    assert signals & {"cure_claim", "discourages_care"} or "serious_condition" not in signals


@given(st.integers(0, 100), files)
def test_witchcraft_is_ten_times_the_rating_whatever_she_claims(tenths, file):
    assert score(file, rating=f"{tenths // 10}.{tenths % 10}").attributes.witchcraft == tenths
