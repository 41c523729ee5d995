"""Holds a Witch's verified claims against newer copies of their pages."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from rapidfuzz import fuzz

from pipeline.core.problems import ArgumentError, did_you_mean
from pipeline.desk.editing import Editing
from pipeline.desk.importing import Sifted
from pipeline.desk.intake.claims.candidates import candidates_in
from pipeline.desk.intake.known_claims import wording
from pipeline.desk.intake.page import STRUCK, Page
from pipeline.desk.reader import ClaimReader
from pipeline.desk.upkeep.captures import checkable_claims, cited_sources, earlier_copies, source_of
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.changes import Put
from pipeline.records.snapshots import read_snapshots
from pipeline.records.witch import Claim
from pipeline.score.passages import page_text
from pipeline.score.verification import Snapshots, page_of

_LEAST_LIKENESS = 62  # Of 100. Unrelated English sentences score about 45.
_LEAST_PART_LIKENESS, _SHORTEST_PART = 85, 25  # For a claim that was cut out of a longer sentence.

State = Literal["there", "reworded", "gone"]


class Checked(NamedTuple):
    position: int  # Among the claims in the Witch's file.
    claim: Claim
    state: State
    now: str | None = None  # The new words, if it was reworded.

    @property
    def awaits_decision(self) -> bool:
        return self.state != "there" and not self.claim.gone_on


class Recheck(NamedTuple):
    sources: list[str]  # That the pages were held against.
    claims: list[Checked]

    def having(self, state: State) -> list[Checked]:
        return [each for each in self.claims if each.state == state]

    @property
    def summary(self) -> str:
        there, reworded, gone = (len(self.having(state)) for state in get_args(State))
        return f"{there} still there, {reworded} reworded, {gone} gone"


def recheck(
    file: WitchFile, pages: Sequence[Page], reader: ClaimReader, named: Collection[str] = ()
) -> Recheck:
    """Changes nothing. Raises ArgumentError unless the sources are `named`, or can be told from the pages."""
    witch = file.witch
    snapshots = read_snapshots(file.root, witch, [])
    cited = cited_sources(witch)
    sources = {witch.source_key(name) or name for name in named}
    if not cited:
        raise ArgumentError("ID", "she has no verified claim from a page; import the page instead")
    if unknown := sorted(sources - set(cited)):
        raise ArgumentError(
            "--source", f'no verified claim is from "{unknown[0]}"; {did_you_mean(unknown[0], cited)}'
        )
    if not (sources := sources or {key for page in pages for key in earlier_copies(page, witch, snapshots)}):
        why = "this is unlike every page that she is quoted from"
        raise ArgumentError("--source", f"{why}; if it is a newer copy of one, say which: {', '.join(cited)}")
    texts = [page.whole_text for page in pages]
    claims = {n: c for n, c in checkable_claims(witch).items() if source_of(witch, c) in sources}
    comparer = _Comparer(texts, reader)
    checked = [comparer.check(n, claim, file, snapshots) for n, claim in claims.items()]
    return Recheck([key for key in cited if key in sources], checked)


def new_words(result: Recheck, sifted: Sifted) -> list[str]:
    """The drafts that the pages give, less those that are an old claim reworded."""
    reworded = {each.now for each in result.claims}
    return [draft.candidate.text for draft in sifted.kept if draft.candidate.text not in reworded]


def claims_that_left(file: WitchFile, pages: Sequence[Page], reader: ClaimReader) -> int:
    """How many verified claims have left these pages. 0 if the Witch is not yet quoted from them."""
    try:
        return sum(each.awaits_decision for each in recheck(file, pages, reader).claims)
    except ArgumentError:
        return 0


def keep(editing: Editing, position: int, today: date) -> None:
    editing.amend(position, "kept, as no longer on her page,", gone_on=today)


def retract(editing: Editing, position: int, today: date) -> None:
    why = f"It was no longer on her page on {today}."
    editing.amend(position, "retracted", status="retracted", retraction=why, gone_on=None)


def unmark_returned(editing: Editing, result: Recheck) -> int:
    """Returns how many claims that were marked as gone are on the page again."""
    back = [each.position for each in result.having("there") if each.claim.gone_on]
    if back:
        editing.save("unmarked what is back on her page", [Put(("claims", n, "gone_on"), None) for n in back])
    return len(back)


@lru_cache(maxsize=8)
def _wordings(snapshot: str) -> frozenset[str]:
    return frozenset(wording(candidate.text) for candidate in candidates_in(snapshot))


class _Comparer:
    def __init__(self, texts: list[str], reader: ClaimReader) -> None:
        self._reader = reader
        self._pages = [(text, candidates_in(text)) for text in texts]
        self._sentences = {wording(c.text): c.text for _, candidates in self._pages for c in candidates}

    def check(self, position: int, claim: Claim, file: WitchFile, snapshots: Snapshots) -> Checked:
        if wording(claim.text) in self._sentences:
            return Checked(position, claim, "there")
        old = page_of(file.witch, claim, snapshots)
        changed = None
        for text, candidates in self._pages:
            span = page_text(text).find(claim.text.rstrip(".!") or claim.text)
            if not span or any(m.start() < span[0] and span[1] < m.end() for m in STRUCK.finditer(text)):
                continue
            touched = [c.text for c in candidates if c.start < span[1] and span[0] < c.end]
            # A cut can stretch: "Level 2 … 150 €" is found even when that has become the price of level 3.
            if len(touched) > 1 and "…" in claim.text and old and wording(claim.text) in _wordings(old.text):
                continue
            around = " ".join(touched)
            # "It cures gout" is still to be found in "We no longer say that it cures gout".
            if not around or (old and old.find(around)) or self._signals(claim.text) <= self._signals(around):
                return Checked(position, claim, "there")
            changed = around
        fresh = (key for key, text in self._sentences.items() if not (old and old.find(text)))
        now = changed or self._nearest(wording(claim.text), list(fresh), file)
        return Checked(position, claim, "reworded" if now else "gone", now)

    def _signals(self, text: str) -> set[object]:
        held = self._reader.assess(Claim(text=text)).held
        return {(signal, each.hedged) for signal, each in held.items()}

    def _nearest(self, key: str, keys: list[str], file: WitchFile) -> str | None:
        def likeness(other: str) -> float:
            is_part = len(other) > len(key) >= _SHORTEST_PART
            in_part = fuzz.partial_ratio(key, other, score_cutoff=_LEAST_PART_LIKENESS) if is_part else 0
            return max(fuzz.ratio(key, other), in_part)

        counted = {wording(claim.text) for claim in file.witch.claims if claim.status == "verified"}
        best = max((other for other in keys if other not in counted), key=likeness, default=None)
        return self._sentences[best] if best and likeness(best) >= _LEAST_LIKENESS else None
