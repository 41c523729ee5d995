"""What in a text may be a person, a business, a brand, a handle or a town. In doubt, it says yes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from pipeline.deck.privacy.names.lexicon import lexicon
from pipeline.deck.privacy.names.words import INTRODUCES, Look, Word, sentences_in

# Stands for masked words. It is a word without a capital, so the next one does not open a sentence.
BLANK = "0"
_SPEAKS = frozenset({"says", "said", "writes", "wrote", "told"})
_DID = frozenset({"was", "is", "has", "had", "brought", "lost", "got", "gave", "made", "took"})
_RELATIONS = frozenset({"friend", "husband", "wife", "partner", "boyfriend", "girlfriend", "son", "daughter"})
_SHORT_TITLES = frozenset({"dr", "mr", "mrs", "prof"})
# These have a capital anyway, as a faith, a month or a place. They are names only where one is expected.
_ALSO_FIRST_NAMES = frozenset({"christian", "jan", "jesus", "venus", "asia", "india", "krishna", "sunday"})
_COMPANIES = frozenset({"llc", "ltd", "inc", "co"})
_FAREWELLS = frozenset({"love", "regards", "blessings", "sincerely", "cheers", "gratefully"})
_DASH = re.compile(r"(?:^|[\s\"])[-~]\s*$|[—–]\s*$")
_MONTH = "(?:april|may|june|august)"
_DATE = re.compile(rf"^(?:in|since|until|last|next|this|[1-9]\w*) {_MONTH} | {_MONTH} \d")
_LONGEST = 6  # In words.


@lru_cache(maxsize=4096)
def possible_names(text: str) -> tuple[tuple[int, int], ...]:
    """The start and end of each."""
    return tuple((run[0].start, run[-1].end) for words in sentences_in(text) for run in _names_in(words))


def is_headline(words: list[Word]) -> bool:
    """Whether nearly all the longer words have capitals, so that a capital says nothing about a name."""
    telling = [word for word in words if len(word.text) > 3 and word.text[0].isalpha()]
    return not telling or 4 * sum(word.text.islower() for word in telling) < len(telling)


def runs_in(words: list[Word]) -> Iterator[tuple[int, list[Word]]]:
    """Neighbouring words that could be one name, with the position of the first."""
    run: list[Word] = []
    for position, word in enumerate(words):
        if run and not _continues(run, word):
            yield position - len(run), run
            run = []
        if word.look is not Look.PLAIN:
            run.append(word)
    if run:
        yield len(words) - len(run), run


def _continues(run: list[Word], word: Word) -> bool:
    last = run[-1]
    is_close = word.before in (" ", " & ") or (
        word.before.strip() in (".", "") and (last.is_initial or last.is_title)
    )
    is_alike = word.text.islower() == last.text.islower() and word.text[0] not in "@#"
    return word.look is not Look.PLAIN and is_close and is_alike and len(run) < _LONGEST


def _names_in(words: list[Word]) -> Iterator[list[Word]]:
    is_signature = _is_signature(words)
    capitals_tell = is_signature or not is_headline(words)
    runs = list(runs_in(words))
    # Some sellers give Every Big Idea a capital. Then one more ordinary word with a capital is not a name.
    is_mannered = sum(at > 0 and all(word.look is Look.CAPITAL for word in run) for at, run in runs) > 2
    for position, run in runs:
        before = words[position - 1].key if position else ""
        after = words[position + len(run)].key if position + len(run) < len(words) else ""
        if len(run) == 1 and _DATE.search(f"{before} {run[0].key} {after}"):
            continue
        titles = [n for n, word in enumerate(run[:-1]) if word.is_title and word.look is not Look.NAME]
        is_shouted = all(word.text.isupper() for word in run)
        if titles and not run[titles[-1] + 1].is_title:
            yield from _around_names(run[: titles[0]])
            name = run[titles[-1] + 1 :]
            yield name if capitals_tell or len(name) < 3 else name[: 1 + (name[1].look is Look.NAME)]
        elif is_signature or _is_announced(before, run, after):
            yield from [run] if run[0].key in _ALSO_FIRST_NAMES else _trimmed(run)
        elif not capitals_tell or is_shouted or (is_mannered and len(run) == 1):
            yield from _around_names(run)
        elif position or run[0].look is Look.NAME or run[0].is_initial:
            yield from _trimmed(run)
        elif len(run) > 1:  # The first word of a sentence has its capital anyway: "See Mabel", "Moon Balm".
            yield from _trimmed(run[1:] if run[1].look is Look.NAME and run[1].before == " " else run)
    yield from _introduced(words)


def _is_signature(words: list[Word]) -> bool:
    """Whether the words sign a message: after a dash, a closing quote, or as in "Love, Fern"."""
    if len(words) > _LONGEST:
        return False
    all_capitals = all(word.look is not Look.PLAIN or word.text.isdigit() for word in words)
    is_farewell = len(words) > 1 and words[0].key in _FAREWELLS and "," in words[1].before
    follows_a_quotation = bool(re.search(r'"\s+$', words[0].before))
    return bool(_DASH.search(words[0].before)) or (all_capitals and (is_farewell or follows_a_quotation))


def _is_announced(before: str, run: list[Word], after: str) -> bool:
    """Whether the words around it make it a name, whatever its own words are."""
    if before in INTRODUCES or after in _SPEAKS or {after, run[-1].key} & _COMPANIES:
        return True
    if before in _RELATIONS and run[0].key in _ALSO_FIRST_NAMES:
        return True
    if (
        len(run) == 1
        and run[0].key in ("will", "may", "christian", "jan")
        and (after in _DID or after.endswith("ed"))
    ):
        return True  # "Will cured me", but not "Will it work?"
    is_placed = (before == "by" and len(run) <= 3) or (before == BLANK and len(run) == 1)
    return _ends_in_an_initial(run) or (is_placed and not run[0].text.isupper())


def _introduced(words: list[Word]) -> Iterator[list[Word]]:
    """Names in lower case that a title or an introduction gives away: "dr love", "my friend heather"."""
    known = lexicon()
    for at, (last, word) in enumerate(pairwise(words), start=1):
        if word.look is not Look.PLAIN or not word.text.isalpha() or word.key in known.grammar:
            continue
        earlier, following = words[at - 2].key if at > 1 else "", words[at + 1 : at + 2]
        if (earlier, last.key) == ("name", "is") and at > 2 and words[at - 3].key == "my":
            surname = [
                w for w in following if w.before == " " and w.text.isalpha() and w.key not in known.grammar
            ]
            yield [word, *surname]
        elif word.key in known.also_names:
            if last.is_title or last.key in INTRODUCES or last.key in _RELATIONS:
                yield [word]
        elif last.key in _SHORT_TITLES and earlier not in ("a", "the", "my", "your", "his", "her", "our"):
            yield [word]


def _ends_in_an_initial(run: list[Word]) -> bool:
    is_letter_of = run[0].key in ("vitamin", "hepatitis", "type", "plan", "grade")
    return len(run) == 2 and run[1].is_initial and run[1].text != "A" and not is_letter_of


def _around_names(run: list[Word]) -> Iterator[list[Word]]:
    """Where capitals say nothing: the words that look like names, with their initials and surname."""
    marked = [n for n, word in enumerate(run) if word.look is Look.NAME]
    if marked:
        start, end = marked[0], marked[-1] + 1
        has_initial = start and run[start - 1].is_initial and "." in run[start].before
        has_surname = end == len(run) - 1 or (end < len(run) and run[end].key in lexicon().proper)
        yield run[start - bool(has_initial) : end + has_surname]


def _trimmed(run: list[Word]) -> Iterator[list[Word]]:
    def could_be_one(word: Word) -> bool:
        return not (word.is_initial or word.is_title or word.key in lexicon().capitalised)

    if run[0].text == "A" and not (len(run) > 1 and "." in run[1].before):
        run = run[1:]
    are_initials = len(run) > 1 and all(word.is_initial for word in run)
    if are_initials or any(word.look is Look.NAME or could_be_one(word) for word in run):
        yield run
