"""The names that await an editor's ruling, each with its other forms, and the change that a ruling makes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.deck.privacy.mask import Mask
from pipeline.deck.privacy.names.finder import is_headline, runs_in
from pipeline.deck.privacy.names.lexicon import is_ordinary, lexicon
from pipeline.deck.privacy.names.rulings import Sighting, unruled
from pipeline.deck.privacy.names.words import Look, Word, sentences_in
from pipeline.deck.privacy.phrases import letters_of
from pipeline.desk.editing import Editing
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.changes import Append, Change, Put
from pipeline.records.deck import read_optional
from pipeline.records.settings import Settings
from pipeline.records.snapshots import read_snapshots
from pipeline.records.witch import Witch

_LEAST_REPEATS = 3
_SHORTEST_INSIDE = 4  # "Luna" is the name in "#teamluna". "Ann" is not the name in "Hannah".


class Proposal(NamedTuple):
    forms: tuple[str, ...]  # The fullest first, such as "Luna Vale", "Luna" and "#teamluna".
    sightings: tuple[Sighting, ...]


def proposed_names(witch: Witch, pages: Iterable[str] = ()) -> list[str]:
    """Every form of every proposed name. If no claim is verified yet, the drafts are read instead."""
    if not any(claim.status == "verified" for claim in witch.claims):
        drafts = (c.model_copy(update={"status": "verified"}) for c in witch.claims if c.status == "draft")
        witch = witch.model_copy(update={"claims": (*witch.claims, *drafts)})
    return [form for proposal in proposals(witch, pages) for form in proposal.forms]


def proposals_for(file: WitchFile) -> list[Proposal]:
    settings = read_optional(file.root, "deck", Settings).record
    return proposals(file.witch, read_snapshots(file.root, file.witch, []).values(), settings)


def proposals(witch: Witch, pages: Iterable[str] = (), settings: Settings | None = None) -> list[Proposal]:
    """The names that `check` asks about, and brands that only saved pages reveal. Commonest first."""
    suspects = {phrase for page in pages for phrase in _repeated_in(page)}
    sightings = unruled(witch, Mask(settings or Settings(), witch.redact), suspects)
    forms = {letters_of(each.name): each.name for each in reversed(sightings)}
    groups: list[list[str]] = []
    for form in sorted(
        forms.values(), key=lambda form: (-len(form.split()), form[0] in "@#", len(form), form)
    ):
        if group := next((group for group in groups if _is_form_of(form, group[0])), None):
            group.append(form)
        else:
            groups.append([form])
    found = [
        Proposal(tuple(group), tuple(s for s in sightings if forms[letters_of(s.name)] in group))
        for group in groups
    ]
    return sorted(found, key=lambda proposal: (-len(proposal.sightings), proposal.forms))


def rule_on(editing: Editing, forms: Sequence[str], *, masks: bool) -> None:
    listed = editing.file.witch.redact if masks else editing.file.witch.passed_names
    if new := [form for form in dict.fromkeys(forms) if form not in listed]:
        editing.save(
            f"{'masked' if masks else 'passed'} “{new[0]}”", [ruling(editing.file, new, masks=masks)]
        )


def ruling(file: WitchFile, forms: Iterable[str], *, masks: bool) -> Change:
    key, listed = ("redact", file.witch.redact) if masks else ("passed_names", file.witch.passed_names)
    # Names that share one piece of text are written out afresh, since adding to it could run them together.
    are_apart = len({file.document.place(key, index) for index in range(len(listed))}) == len(listed) > 0
    return Append((key,), list(forms)) if are_apart else Put((key,), [*listed, *forms], before="claims")


def _is_form_of(form: str, name: str) -> bool:
    """Whether `form` is another way to write `name`.

    Two people who share a surname are kept apart, since only one may be a public figure.
    """
    words, own = (set(map(letters_of, each.split())) for each in (name, form))
    telling = {word for word in words if word in lexicon().also_names or not is_ordinary(word)}
    is_inside = len(own) == 1 and any(len(w) >= _SHORTEST_INSIDE and w in letters_of(form) for w in telling)
    return own <= words or is_inside or (len(words) > 1 and letters_of(name) in letters_of(form))


@lru_cache(maxsize=32)
def _repeated_in(page: str) -> frozenset[str]:
    """Phrases that keep their capitals all over a page, as a brand made of ordinary words does."""
    counts: Counter[str] = Counter()
    for words in sentences_in(page):
        for position, run in runs_in(words):
            has_no_excuse = len(run) > 1 or (position and not is_headline(words))
            if has_no_excuse and all(map(_could_be_in_a_brand, run)) and not run[0].is_title:
                counts[" ".join(word.key for word in run)] += 1
    return frozenset(phrase for phrase, n in counts.items() if n >= _LEAST_REPEATS and phrase not in page)


def _could_be_in_a_brand(word: Word) -> bool:
    return word.look is Look.CAPITAL and not word.is_initial and word.key not in lexicon().capitalised
