"""The names in a Witch's published words that the editor has neither masked nor passed."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pipeline.core.problems import Problem
from pipeline.deck.privacy.addresses import own_domain
from pipeline.deck.privacy.contacts import contact_spans
from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.names.finder import BLANK, possible_names
from pipeline.deck.privacy.names.lexicon import is_ordinary, lexicon
from pipeline.deck.privacy.names.published_text import Passage, published_passages
from pipeline.deck.privacy.names.words import Look, sentences_in
from pipeline.deck.privacy.phrases import Phrases, letters_of
from pipeline.records.document import Document
from pipeline.records.witch import Witch, is_address

_REACH = 70


class Sighting(NamedTuple):
    passage: Passage
    start: int
    end: int

    @property
    def name(self) -> str:
        return " ".join(self.passage.text[self.start : self.end].split())

    @property
    def in_context(self) -> tuple[str, str, str]:
        """The words before it, itself, and the words after it."""
        text = self.passage.text
        before, after = text[: self.start], text[self.end :]
        return (
            "…" + before[-_REACH:] if len(before) > _REACH else before,
            self.name,
            after[:_REACH] + "…" if len(after) > _REACH else after,
        )


def unruled_problems(witch_id: str, document: Document[Witch], witch: Witch, mask: Mask) -> Iterator[Problem]:
    """A problem for each name with no ruling, where it first appears. A draft Witch gets none."""
    severity: Literal["error", "warning"] = "error" if mask.settings.require_name_rulings else "warning"
    sightings = unruled(witch, mask) if witch.status != "draft" else []
    for each in {letters_of(each.name): each for each in reversed(sightings)}.values():
        fix = 'run "witchpress review", or list it under "redact" to mask it or "passed_names" to publish it'
        message = f"‘{each.name}’ may be a name, and would be published; {fix}"
        yield Problem(document.place(*each.passage.at), message, severity)
    if (
        witch.status == "published"
        and any(published_passages(witch))
        and _id_may_be_a_name(witch_id, witch, mask)
    ):
        fix = f'run "witchpress rename {witch_id}" to match her codename, or list it under "passed_names"'
        yield Problem(document.place(), f"her id, which her card prints, may be a real name; {fix}", severity)


def _id_may_be_a_name(witch_id: str, witch: Witch, mask: Mask) -> bool:
    """Whether the id may be the seller's real name. An id that holds a listed name is reported elsewhere."""
    chosen = letters_of(" ".join([witch.name, witch.epithet, *witch.passed_names]))
    words = [word for word in re.findall(r"[^\W\d_]{3,}", witch_id.lower()) if letters_of(word) not in chosen]
    is_full_name = len(words) > 1 and words[0] in lexicon().also_names  # "rose-green", but not "wren".
    is_odd = is_full_name or not all(map(is_ordinary, words))
    return is_odd and mask.text(witch_id) == witch_id


def unruled(witch: Witch, mask: Mask, suspects: Iterable[str] = ()) -> list[Sighting]:
    """From the Witch's file and the deck's lists alone. `suspects` are names wherever they stand."""
    passages = list(published_passages(witch, mask.settings.publish_quotations))
    if not passages:
        return []
    domains = (own_domain(url) for url in (*(s.url for s in witch.sources.values()), *_cited(witch)) if url)
    stems = [max(domain.split(".")[:-1], key=len) for domain in domains if domain]
    sought = Phrases([*suspects, *(stem for stem in stems if stem not in lexicon().ordinary)])
    texts = {passage: _blanked(passage, mask) for passage in passages}
    spans = {passage: _spans(text, sought) for passage, text in texts.items()}
    found = [texts[passage][start:end] for passage, own in spans.items() for start, end in own]
    parts = _parts_of([*witch.redact, *filter(None, map(_surname, found))])
    passed = Phrases(witch.passed_names)
    return [
        Sighting(passage, start, end)
        for passage, text in texts.items()
        for start, end in sorted({*spans[passage], *_lone_parts(text, parts, spans[passage])})
        if len(letters_of(text[start:end])) > 1 and not is_passed(passage.text, start, end, passed)
    ]


def _cited(witch: Witch) -> set[str]:
    return {claim.source for claim in witch.claims if claim.source and is_address(claim.source)}


def _blanked(passage: Passage, mask: Mask) -> str:
    """The text with masked names and contact details blanked out, keeping every position as it was.

    Contact details are not asked about as names: they have their own warning, or are meant to be published.
    """
    text = passage.text
    spans = [cover[:2] for cover in mask.covers(text, is_quotation=passage.is_quotation)]
    spans += ((start, end) for _, start, end in contact_spans(text, addresses_are_published=False))
    for start, end in spans:
        text = text[:start] + f" {BLANK}".ljust(end - start)[: end - start] + text[end:]
    return text


def _spans(text: str, sought: Phrases) -> list[tuple[int, int]]:
    """Where the possible and the sought names are, leaving out any that lies inside another."""
    spans = {*possible_names(text), *(found[:2] for found in sought.find(text))}
    return [(a, b) for a, b in spans if not any(c <= a and b <= d and d - c > b - a for c, d in spans)]


def _surname(name: str) -> str | None:
    first, *others = name.lower().split()
    return (
        others[0] if len(others) == 1 and (first in lexicon().also_names or not is_ordinary(first)) else None
    )


def _parts_of(names: Iterable[str]) -> set[str]:
    """The words by which a person of that name could be called."""
    words = {word for name in names for word in re.findall(r"[^\W\d_]{3,}", name.lower())}
    return words - lexicon().titles - lexicon().capitalised


def _lone_parts(text: str, parts: set[str], spans: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Where part of a known name stands alone, such as a surname that is also an ordinary word."""
    for word in (word for words in sentences_in(text) for word in words) if parts else ():
        is_apart = not any(start <= word.start < end for start, end in spans)
        if word.look is Look.CAPITAL and word.key in parts and is_apart:
            yield word.start, word.end


def is_passed(text: str, start: int, end: int, passed: Phrases) -> bool:
    covered = {at for found in passed.find(text) for at in range(found.start, found.end)}
    return all(at in covered for at in range(start, end) if text[at].isalnum())
