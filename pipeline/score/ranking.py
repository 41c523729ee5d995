"""Which of a signal's claims are paid, and in what order."""

from collections.abc import Hashable, Iterable, Sequence

from pipeline.core.signals import Signal
from pipeline.detect.assess import Assessment
from pipeline.detect.findings import Price, merge_spans
from pipeline.rubric.model import Rubric
from pipeline.score.evidence import Evidence

_SHORTEST_SENTENCE = 4  # In words. Anything shorter is a heading or a button.

# A claim's folded words, and what it is paid for: its price if that is known, and otherwise those words.
Statement = tuple[str, Hashable]


def ranked(signal: Signal, evidence: Iterable[Evidence], rubric: Rubric) -> list[tuple[int, Evidence]]:
    """With their shares, the most valuable first: so one more claim can never lower the ladder's sum."""
    holding = (item for item in evidence if signal in item.assessment.held)
    holders = [(share_of(signal, item.assessment, rubric), item) for item in holding]
    holders.sort(key=lambda pair: (-pair[0], *_plainness(signal, pair[1])))
    statements = [statement_of(signal, item.key, item.assessment.price) for _, item in holders]
    return [holders[index] for index in paid_once(statements)]


def statement_of(signal: Signal, words: str, price: Price | None) -> Statement:
    return words, price if signal == "price" and price and price.amount is not None else words


def paid_once(statements: Sequence[Statement]) -> list[int]:
    """The positions of the statements that pay, given in order of value. A price or a wording pays once."""
    stated_at: dict[Hashable, list[int]] = {}
    for index, (_, paid_for) in enumerate(statements):
        stated_at.setdefault(paid_for, []).append(index)
    chosen: dict[str, int] = {}

    def choose(paid_for: Hashable, tried: set[str]) -> bool:
        # An editor can give two copies of one claim different prices. The price that took those words then
        # moves to another claim that states it, if there is one: otherwise the copy could lower the sum.
        for index in stated_at[paid_for]:
            if (words := statements[index][0]) not in tried:
                tried.add(words)
                if words not in chosen or choose(statements[chosen[words]][1], tried):
                    chosen[words] = index
                    return True
        return False

    for paid_for in stated_at:
        choose(paid_for, set())
    return sorted(chosen.values())


def share_of(signal: Signal, assessment: Assessment, rubric: Rubric) -> int:
    if signal == "price":
        dollars = in_dollars(assessment.price or Price(), rubric) or 0
        return max(band.percent for band in rubric.price_bands if band.from_dollars <= dollars)
    return rubric.hedged_percent if assessment.held[signal].hedged else 100


def in_dollars(price: Price, rubric: Rubric) -> int | None:
    currency = rubric.currencies.get(price.currency or "")
    if price.amount is None or currency is None or currency.per_dollar is None:
        return None
    return int(price.amount / currency.per_dollar)


def _plainness(signal: Signal, item: Evidence) -> tuple[object, ...]:
    """A sort key that puts the plainest evidence first. `docs/rubric.md` gives the same order in words."""
    held, text = item.assessment.held[signal], item.claim.text
    matched = sum(end - start for start, end in merge_spans(held.spans))
    is_fragment = len(text.split()) < _SHORTEST_SENTENCE
    return held.by == "editor", is_fragment, bool(held.implied_by), -100 * matched // len(text), item.key
