"""Applies denial, warning, hedging and the rest: cues with a direction and a reach."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from pipeline.detect.bounds import SENTENCE_ENDS
from pipeline.detect.chart import Candidate, Chart, Hit
from pipeline.detect.denied_lists import denied_items
from pipeline.detect.grammar import Grammar
from pipeline.rubric.model import Cue

# How many tokens each kind of cue can reach, and the word class that stops it sooner.
_REACH = {
    "phrase": (8, "@phrase_stop"),
    "clause": (24, "@clause_stop"),
    "sentence": (50, "@turn"),
    "passage": (50, "@turn"),
}
_LONGEST_LIST = 20


def apply_context(grammar: Grammar, chart: Chart) -> None:
    if not chart.candidates:
        return
    by_word = _by_token(chart, lambda hit: hit.words)
    by_word_or_company = _by_token(chart, lambda hit: (*hit.words, *(start for start, _ in hit.company)))
    proposed = {candidate.signal for candidate in chart.candidates}
    for (signal, reason, _), hit in grammar.exceptions.find(chart, lambda label: label[0] in proposed):
        for candidate in _touching(by_word, hit.words):
            if candidate.signal == signal:
                candidate.removed = candidate.removed or reason
    for denial in denied_items(chart):
        for candidate in _touching(by_word_or_company, denial.tokens):
            if candidate.signal in denial.signals:
                candidate.removed = candidate.removed or f"denied (“{denial.words}”)"
    for cue, hit in _live_cues(grammar, chart):
        cue_words = " ".join(chart.original(hit.start, hit.end).split()).strip(" ,.;?")
        affected = by_word_or_company if cue.effect == "removes" and cue.direction != "within" else by_word
        for candidate in _touching(affected, _scope(chart, cue, hit)):
            _apply(cue, hit, cue_words, candidate)


def _by_token(chart: Chart, tokens_of: Callable[[Hit], Iterable[int]]) -> dict[int, list[Candidate]]:
    index = defaultdict(list)
    for candidate in chart.candidates:
        for position in tokens_of(candidate.hit):
            index[position].append(candidate)
    return index


def _touching(index: dict[int, list[Candidate]], positions: Iterable[int]) -> list[Candidate]:
    return [candidate for position in positions for candidate in index.get(position, ())]


def _live_cues(grammar: Grammar, chart: Chart) -> list[tuple[Cue, Hit]]:
    found = list(grammar.cues.find(chart))
    masked = {position for cue, hit in found if cue.effect == "masks_cues" for position in hit.words}
    # A negative word that a rule used to make a signal ("never fails") is spent, and denies nothing else.
    spent = {position for c in chart.candidates if not c.removed for position in c.hit.words}
    live = [
        (cue, hit)
        for cue, hit in found
        if cue.effect != "masks_cues"
        and (cue.direction == "within" or not hit.words <= masked)
        and not (
            cue.effect == "removes"
            and cue.direction != "within"
            and cue.reach == "phrase"
            and hit.words <= spent
        )
    ]
    # The fullest cue gives the best reason: "not intended to" says more than "not".
    return sorted(live, key=lambda pair: pair[1].start - pair[1].end)


def _apply(cue: Cue, hit: Hit, cue_words: str, candidate: Candidate) -> None:
    if candidate.signal in cue.spares or (cue.only and candidate.signal not in cue.only):
        return
    if cue.effect == "hedges":
        if not hit.words <= candidate.hit.words or candidate.signal != "certainty":
            candidate.hedge = candidate.hedge or cue_words
    elif cue.direction == "within" or not hit.words <= candidate.hit.words:
        candidate.removed = candidate.removed or f"{cue.reason} (“{cue_words}”)"


def _scope(chart: Chart, cue: Cue, hit: Hit) -> Iterable[int]:
    if cue.direction == "within":
        return hit.words
    scope: list[int] = []
    if cue.direction != "backward":
        scope += _forward(chart, cue, hit.end)
    if cue.direction != "forward":
        scope += _backward(chart, cue, hit.start)
    return scope


def _forward(chart: Chart, cue: Cue, start: int) -> range:
    most, stop_class = _REACH[cue.reach]
    limit = len(chart.words) if cue.reach == "passage" else chart.sentence_end[start]
    for position in range(start, min(start + most, limit)):
        if position in chart.list_end:  # What is said of the lead-in is said of every item.
            return range(start, chart.list_end[position])
        if _stops(chart, cue, position, stop_class):
            return range(start, position)
    return range(start, min(start + most, limit))


def _backward(chart: Chart, cue: Cue, end: int) -> range:
    most, stop_class = _REACH[cue.reach]
    for position in range(end - 1, max(0, end - most) - 1, -1):
        if chart.words[position] in SENTENCE_ENDS and cue.reach != "passage":
            return range(position + 1, end)
        if _stops(chart, cue, position, stop_class):
            return range(position, end)
    return range(max(0, end - most), end)


def _stops(chart: Chart, cue: Cue, position: int, stop_class: str) -> bool:
    if chart.words[position] == "," and _is_in_list(chart, position):
        return False
    if chart.tokens[position].after_pause and cue.reach in ("phrase", "clause"):
        return True
    return chart.has(position, stop_class)


def _is_in_list(chart: Chart, comma: int) -> bool:
    """As in "not a cure for acne, gout or flu": short items that end in "or" share one denial."""
    item_length = 0
    for position in range(comma + 1, min(comma + _LONGEST_LIST, chart.sentence_end[comma])):
        word = chart.words[position]
        if word in ("or", "nor"):
            return True
        item_length = 0 if word == "," else item_length + 1
        if item_length > 3 or word in ("i", "we", "you", "it", "they", "he", "she", "just", "but"):
            break
    return False
