"""A Witch's claims as an editor sees them: their signals, their setting, and what each would add."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pipeline.core.signals import Signal
from pipeline.core.text.folding import same_words_key
from pipeline.desk.reader import ClaimReader
from pipeline.detect.assess import Assessment
from pipeline.records.witch import Claim, Witch
from pipeline.score.evidence import Evidence
from pipeline.score.ledger import Citation
from pipeline.score.totals import Gain, Totals
from pipeline.score.verification import Snapshots, mismatch, page_of

_UNCITED = Citation(label="")


@dataclass(frozen=True)
class Entry:
    index: int
    claim: Claim
    assessment: Assessment
    gain: Gain  # From verifying it, if it is not verified.
    suggested: dict[Signal, Gain]  # What each would add to that.
    promise: Gain  # From verifying it and accepting them all.

    @property
    def is_waiting(self) -> bool:
        return self.claim.status == "draft" or bool(self.suggested)

    def runs(self) -> list[tuple[str, tuple[Signal, ...]]]:
        """Its text, cut wherever the signals that rest on it change."""
        held = sorted(self.assessment.held.values(), key=lambda held: bool(held.implied_by))
        spans = [(each.signal, span) for each in held for span in each.spans]
        cuts = sorted({0, len(self.claim.text), *(cut for _, span in spans for cut in span)})
        return [
            (
                self.claim.text[start:end],
                tuple(signal for signal, span in spans if span[0] <= start < span[1]),
            )
            for start, end in pairwise(cuts)
        ]


class Surroundings(NamedTuple):
    before: str
    after: str


class Worksheet:
    def __init__(self, witch: Witch, reader: ClaimReader, snapshots: Snapshots) -> None:
        self.witch, self.snapshots, self._reader = witch, snapshots, reader
        reader.read(claim.text for claim in witch.claims if claim.status != "dismissed")
        self._verified = [self._evidence(n, c) for n, c in enumerate(witch.claims) if c.status == "verified"]
        self._totals = Totals(self._verified, reader.rubric)
        self.totals = self._totals.numbers
        self.entries = [self._entry(index, claim) for index, claim in enumerate(witch.claims)]

    @cached_property
    def queue(self) -> list[Entry]:
        """Drafts and suggestions. What the rules count comes first, since most suggestions are wrong."""
        waiting = (entry for entry in self.entries if entry.is_waiting)
        return sorted(waiting, key=lambda entry: (-sum(entry.gain.values()), -sum(entry.promise.values())))

    def promise_of(self, entries: list[Entry], *, with_suggestions: bool = True) -> Gain:
        """What verifying all of them would add."""
        return self._totals.gain(
            self._evidence(entry.index, entry.claim, *(entry.suggested if with_suggestions else ()))
            for entry in entries
        )

    @cached_property
    def spare_drafts(self) -> list[Entry]:
        """Those that can change no number, alone or together."""
        spare = [entry for entry in self.queue if entry.claim.status == "draft" and not entry.promise]
        if self.promise_of(spare):  # Lines are rounded down one by one, so nothings might add up.
            return [entry for entry in spare if not (entry.assessment.held or entry.suggested)]
        return spare

    def effect_of(self, index: int, claim: Claim) -> Gain:
        """How her numbers would move, were this claim in that place."""
        others = [item for item in self._verified if item.index != index]
        own = [self._evidence(index, claim)] if claim.status == "verified" else []
        return _difference(Totals(others + own, self._reader.rubric).numbers, self.totals)

    def surroundings(self, claim: Claim, reach: int = 140) -> Surroundings | None:
        """Up to `reach` characters on each side of it in its snapshot, with their line breaks."""
        page = page_of(self.witch, claim, self.snapshots)
        if page is None or not (span := page.find(claim.text)):
            return None
        start, end = span
        before, after = page.text[max(start - reach, 0) : start], page.text[end : end + reach]
        return Surroundings(
            "…" + before.partition(" ")[2] if start > reach else before,
            after.rpartition(" ")[0] + "…" if end + reach < len(page.text) else after.rstrip(),
        )

    def mismatch(self, claim: Claim) -> str | None:
        return mismatch(self.witch, claim, self.snapshots)

    def _entry(self, index: int, claim: Claim) -> Entry:
        if claim.status == "dismissed":
            return Entry(index, claim, Assessment(), {}, {}, {})
        item = self._evidence(index, claim)
        gain = self._totals.gain([item])
        signals = () if claim.status == "retracted" else self._reader.suggest(claim, item.assessment)

        def gain_with(*added: Signal) -> Gain:
            return self._totals.gain([self._evidence(index, claim, *added)])

        suggested = {signal: _difference(gain_with(signal), gain) for signal in signals}
        return Entry(index, claim, item.assessment, gain, suggested, gain_with(*signals) if signals else gain)

    def _evidence(self, index: int, claim: Claim, *added: Signal) -> Evidence:
        if added:
            claim = claim.model_copy(update={"signals": (*claim.signals, *added)})
        return Evidence(index, claim, same_words_key(claim.text), _UNCITED, self._reader.assess(claim))


def _difference(after: Gain, before: Gain) -> Gain:
    return {name: moved for name, points in after.items() if (moved := points - before.get(name, 0))}
