"""Words in her claims that look like names, for the editor to list under `redact` or to pass over."""

import calendar
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from pipeline.core.text.folding import fold
from pipeline.deck.privacy.addresses import own_domain
from pipeline.deck.privacy.mask import ALL_MASKS, Mask
from pipeline.deck.privacy.phrases import Phrases
from pipeline.records.settings import Settings
from pipeline.records.witch import Witch
from pipeline.rubric.builtin import builtin_rubric

MOST_PROPOSED = 12

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]{3,})*")
_SENTENCE_END = re.compile(r'(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bMrs)[.!?:"\n]+')
_BRAND = re.compile(r"((?:[A-Z][\w-]* ){0,2}[A-Z][\w-]+)[™®]")
_HANDLE = re.compile(r"(?<![\w@])@([A-Za-z_][\w.]{2,}\w)")
_NOT_NAMES = "dr mr mrs ms miss madam god lord universe the meet ask call dear hi hello thanks join"

_Run = tuple[tuple[str, ...], bool]  # Words with capitals, and whether they open their sentence.


class _Reading(NamedTuple):
    ordinary: set[str]  # Words seen in lower case.
    runs: set[_Run]


def proposed_names(witch: Witch, pages: Iterable[str] = ()) -> list[str]:
    """The most frequent first. Her saved pages tell which capitals are names, and which are only style."""
    mask = Mask(Settings(), witch.redact)
    said = [mask.quotation(claim.text) for claim in witch.claims if claim.status != "dismissed"]
    claims = re.sub("|".join(map(re.escape, ALL_MASKS)), "…", "\n".join(said))
    found = {*_BRAND.findall(claims), *_HANDLE.findall(claims)}
    readings = [_read(text) for text in (claims, *pages)]
    ordinary = _known_words().union(*(reading.ordinary for reading in readings))
    for run, opens_sentence in {run for reading in readings for run in reading.runs}:
        found.update(_names_in(list(run), ordinary, opens_sentence=opens_sentence))
    domains = (own_domain(source.url) for source in witch.sources.values() if source.url)
    stems = Phrases(max(domain.split(".")[:-1], key=len) for domain in domains if domain)
    found |= {claims[start:end] for start, end, _ in stems.find(claims) if end - start > 4}
    counts = Counter(each.phrase for each in Phrases(found).find(claims))
    names: list[str] = []
    for name in sorted(counts, key=lambda name: (-len(name), name)):
        # "Luna" is worth listing beside "Luna Vale" only if it also stands alone.
        if counts[name] > sum(counts[longer] for longer in names if any(Phrases([name]).find(longer))):
            names.append(name)
    return sorted(names, key=lambda name: (-counts[name], name))[:MOST_PROPOSED]


@lru_cache(maxsize=32)
def _read(text: str) -> _Reading:
    """Kept, because the studio asks after every key."""
    plain = fold(Mask(Settings()).quotation(text))[0]
    return _Reading({word for word in _WORD.findall(plain) if word.islower()}, set(_capitalised(plain)))


def _capitalised(text: str) -> Iterator[_Run]:
    for sentence in _SENTENCE_END.split(text):
        words = _WORD.findall(sentence)
        is_prose = any(len(word) > 3 and word.islower() for word in words)
        if not is_prose and sum(word[0].isupper() for word in words) > max(3, len(words) / 2):
            continue  # A headline, in which every word has a capital.
        # Punctuation is among the tokens, so that it ends a run.
        runs = groupby(re.findall(rf"{_WORD.pattern}|\S", sentence), key=_has_a_capital)
        for run in (list(tokens) for has_capitals, tokens in runs if has_capitals):
            is_signature = sentence.lstrip().startswith(("—", "-", "~")) and len(words) <= len(run) + 2
            yield tuple(run), run[0] == words[0] and not is_signature


def _has_a_capital(word: str) -> bool:
    return word[0].isupper() and not word.isupper()


def _names_in(run: list[str], ordinary: set[str], *, opens_sentence: bool) -> Iterator[str]:
    while run and (run[0].lower() in _NOT_NAMES.split() or (opens_sentence and run[0].lower() in ordinary)):
        run, opens_sentence = run[1:], False
    if any(word.lower() not in ordinary for word in run) and (len(run) > 1 or not opens_sentence):
        yield " ".join(run)
    if len(run) == 2 and run[0].lower() not in ordinary:
        yield run[0]  # Her first name.


@cache
def _known_words() -> set[str]:
    """The rubric's own: Reiki and Lyme have capitals, and name nobody."""
    classes = builtin_rubric().classes.values()
    text = " ".join([*(f"{c.nouns} {c.verbs} {c.words}" for c in classes), _NOT_NAMES])
    return set(_WORD.findall(" ".join([text, *calendar.day_name, *calendar.month_name]).lower()))
