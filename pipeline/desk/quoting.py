"""Makes a claim of a passage of a saved page, or lengthens, trims or joins the claims that are there."""

from itertools import count
from typing import Any

from pipeline.core.text.folding import same_words_key
from pipeline.desk.editing import Editing
from pipeline.desk.saved_page import SavedPage, overlap, saved_page
from pipeline.desk.yaml_edit.changes import Append, Change, Put
from pipeline.desk.yaml_edit.saving import refusal
from pipeline.detect.findings import Span
from pipeline.records.fields import MAX_CLAIM_LENGTH
from pipeline.records.snapshots import read_snapshots
from pipeline.records.witch import Claim
from pipeline.score.verification import snapshot_name


class Quoting:
    """Each method saves one step that can be undone, and returns the index of the claim that results."""

    def __init__(self, editing: Editing, name: str) -> None:
        """`name` is the snapshot's, as the Witch's file gives it."""
        self._editing, self._name, self._witch = editing, name, editing.file.witch
        snapshot = read_snapshots(editing.file.root, self._witch, []).get(name)
        if snapshot is None:
            raise self._refusal("there is no saved page to take the words from")
        self.page: SavedPage = saved_page(snapshot)
        self.places = self.page.places(self._witch, name)

    @classmethod
    def around(cls, editing: Editing, index: int) -> "Quoting":
        return cls(editing, snapshot_name(editing.file.witch, editing.claim(index)) or "")

    def quote(self, spans: list[Span]) -> int:
        """The passage becomes the words of the claims that it touches, or else a new draft."""
        touched = self._live_at(spans)
        return self._reword(touched[0], spans, touched[1:]) if touched else self._add(spans)

    def extend(self, index: int, *, forwards: bool) -> int:
        """Lengthens a claim by the next or previous sentence. If that is a claim, the two are joined."""
        if not (own := self.places.get(index)):
            raise self._refusal("this claim is not on a saved page, so there is nothing to add to it")
        reach = (own[-1][1], len(self.page.text)) if forwards else (0, own[0][0])
        for candidate in self.page.candidates[:: 1 if forwards else -1]:
            if overlap([(candidate.start, candidate.end)], [reach]):
                more = [(max(a, reach[0]), min(b, reach[1])) for a, b in self.page.parts_of(candidate)]
                if any(map(str.isalnum, self.page.words_at(more := [(a, b) for a, b in more if a < b]))):
                    others = [n for n in self._live_at(more) if n != index]
                    return self._reword(
                        index, own + more + [s for n in others for s in self.places[n]], others
                    )
        raise self._refusal(f"nothing comes {'after' if forwards else 'before'} it on the page")

    def _live_at(self, spans: list[Span]) -> list[int]:
        live = (n for n in self.places if self._witch.claims[n].status in ("draft", "verified"))
        return [index for index in live if overlap(self.places[index], spans)]

    def _reword(self, index: int, spans: list[Span], joined: list[int]) -> int:
        """A claim that is joined to another is dismissed, so that its notes stay on file."""
        claim, others = self._witch.claims[index], [self._witch.claims[n] for n in joined]
        fields: dict[str, Any] = {"text": self._words(spans)}
        if others:
            fields |= self._shared_annotations([claim, *others])
        dismissals = [Put(("claims", n, "status"), "dismissed") for n in joined]
        longer = len(fields["text"]) > len(claim.text)
        done = f"joined {len(joined) + 1} claims at" if joined else "lengthened" if longer else "trimmed"
        self._editing.amend(index, done, *dismissals, **fields)
        return index

    def _shared_annotations(self, claims: list[Claim]) -> dict[str, Any]:
        held = {signal for claim in claims for signal in self._editing.reader.assess(claim).held}
        wanted = {
            "signals": tuple(dict.fromkeys(signal for claim in claims for signal in claim.signals)),
            "reject": tuple(dict.fromkeys(s for claim in claims for s in claim.reject if s not in held)),
        }
        fields: dict[str, Any] = {k: list(v) or None for k, v in wanted.items() if v != getattr(claims[0], k)}
        if (words := {s: each for claim in claims for s, each in claim.words.items()}) != claims[0].words:
            fields["words"] = words
        if not claims[0].price and (price := next((claim.price for claim in claims if claim.price), None)):
            fields["price"] = price.model_dump(exclude_none=True)
        return fields

    def _add(self, spans: list[Span]) -> int:
        text = self._words(spans)
        for index in self.places:
            if same_words_key(self._witch.claims[index].text) == same_words_key(text):
                if self._witch.claims[index].status in ("dismissed", "retracted"):
                    self._editing.set_status(index, "draft")
                return index
        source, changes = self._source()
        marks = {"testimonial": True} if self.page.passage_at(spans[0][0]).testimonial else {}
        draft = {"text": text, "source": source, "status": "draft", **marks}
        self._editing.save("made a draft of the passage", [*changes, Append(("claims",), [draft])])
        return len(self._witch.claims)

    def _source(self) -> tuple[str, list[Change]]:
        """The source for a new claim, and any change that adds it.

        A snapshot of a table does not keep each row's address, so its claims get a source with no address.
        """
        own = {key: each for key, each in self._witch.sources.items() if each.snapshot == self._name}
        first = next(iter(own))
        if key := first if len(own) == 1 else next((key for key in own if not own[key].url), None):
            return key, []
        key = next(f"{first}-{n}" for n in count(2) if not self._witch.source_key(f"{first}-{n}"))
        source = own[first].model_dump(include={"captured", "snapshot"}, exclude_none=True)
        return key, [Put(("sources",), {key: source}, merge=True)]

    def _words(self, spans: list[Span]) -> str:
        words = self.page.words_at(spans)
        if not any(map(str.isalnum, words)):
            raise self._refusal(
                "select some of the seller's words; those that are struck through do not count"
            )
        if len(words) > MAX_CLAIM_LENGTH:
            raise self._refusal(f"a claim can have {MAX_CLAIM_LENGTH:,} characters at most; select less")
        return words

    def _refusal(self, why: str) -> Exception:
        return refusal(self._editing.file.document.file, why)
