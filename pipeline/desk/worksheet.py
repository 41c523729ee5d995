"""A Witch's claims as an editor sees them: their signals, their setting, and what each would add."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from pipeline.core.signals import Signal
from pipeline.core.text.folding import same_words_key
from pipeline.desk.annotating import as_read
from pipeline.desk.queueing import in_turn, possible_signals, prospect_of
from pipeline.desk.reader import ClaimReader
from pipeline.detect.assess import Assessment
from pipeline.detect.reading import Reading
from pipeline.records.witch import Claim, Status, Witch
from pipeline.score.totals import Gain, Holding, Totals, difference
from pipeline.score.verification import Snapshots, mismatch, page_of

_LINE_BREAK = re.compile(r"\n+(?:» )?(?:[§≡¶] )?")  # With the marks that begin a snapshot's line.
_UNREAD = Reading({}, (), (), (), {})


class Run(NamedTuple):
    text: str
    signal: Signal | None = None
    standing: Literal["counted", "doubted", "suggested"] | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    index: int
    claim: Claim
    assessment: Assessment
    reading: Reading
    gain: Gain  # From verifying it, if it is not verified.
    suggested: dict[Signal, Gain]  # The likeliest first, with what each would add to that.
    as_read: Claim  # With the reading accepted.
    gain_as_read: Gain

    @property
    def offers_reading(self) -> bool:
        """Whether accepting the reading would differ from plain verifying."""
        return bool(self.reading.likely) and self.as_read != self.claim

    def runs(self) -> list[Run]:
        """Its text, cut wherever the signal that rests on it changes."""
        held = sorted(self.assessment.held.values(), key=lambda held: bool(held.implied_by))
        marks = [
            (span, Run("", each.signal, "doubted" if each.signal in self.reading.doubted else "counted"))
            for each in held
            for span in each.spans
        ]
        marks += [
            (span, Run("", signal, "suggested"))
            for signal in self.suggested
            for span in self.reading.spans.get(signal, ())
        ]
        cuts = sorted({0, len(self.claim.text), *(cut for span, _ in marks for cut in span)})
        return [
            next((run for span, run in marks if span[0] <= start < span[1]), Run(""))._replace(
                text=self.claim.text[start:end]
            )
            for start, end in pairwise(cuts)
        ]


class Surroundings(NamedTuple):
    before: str
    after: str


class Worksheet:
    """Each draft is in one of `queue`, `spare` and `blank`."""

    def __init__(self, witch: Witch, reader: ClaimReader, snapshots: Snapshots) -> None:
        self.witch, self.snapshots, self._reader = witch, snapshots, reader
        self._readings: dict[int, Reading] = {}
        self._read("draft")
        reader.read(claim.text for claim in witch.claims if claim.status != "dismissed")
        self._verified = {n: self._holding(claim) for n, claim in self._having("verified").items()}
        self._totals = Totals(reader.rubric).plus(self._verified.values())
        self.totals = self._totals.numbers
        self._queued = self._in_turn(self._having("draft"))

    @cached_property
    def entries(self) -> list[Entry]:
        self._read("verified")
        return [self._entry(index, claim) for index, claim in enumerate(self.witch.claims)]

    @property
    def queue_length(self) -> int:
        """Quicker than `len(queue)`, since the model need not read the verified claims."""
        return len(self._queued)

    @property
    def queue(self) -> list[Entry]:
        """The drafts that would change a number if those before them were accepted."""
        return [self.entries[index] for index in self._queued]

    @cached_property
    def second_looks(self) -> list[Entry]:
        """Verified claims with a suggestion that would change a number."""
        open_ones = {e.index: e.claim for e in self.entries if e.claim.status == "verified" and e.suggested}
        return [self.entries[index] for index in self._in_turn(open_ones, only_suggested=True)]

    @property
    def waiting(self) -> list[Entry]:
        """All that there is to review."""
        return self.queue + self.second_looks

    @property
    def spare(self) -> list[Entry]:
        """Evidence that no number needs for now, the likeliest first."""
        spare = (entry for entry in self._unqueued() if self._may_hold_a_signal(entry))
        return sorted(spare, key=lambda entry: -max(entry.reading.probability.values()))

    @property
    def blank(self) -> list[Entry]:
        """Drafts in which no signal is found or suspected."""
        return [entry for entry in self._unqueued() if not self._may_hold_a_signal(entry)]

    def promise_of(self, entries: Iterable[Entry]) -> Gain:
        """What accepting all of them as they are read would add."""
        return self._totals.gain(self._holding(entry.as_read) for entry in entries)

    def effect_of(self, index: int, claim: Claim) -> Gain:
        """How the numbers would move, were this claim in that place."""
        others = [holding for n, holding in self._verified.items() if n != index]
        own = [self._holding(claim)] if claim.status == "verified" else []
        return difference(Totals(self._reader.rubric).plus(others + own).numbers, self.totals)

    def surroundings(self, claim: Claim, reach: int = 140) -> Surroundings | None:
        """Up to `reach` characters on each side of it in its snapshot, with their line breaks."""
        page = page_of(self.witch, claim, self.snapshots)
        if page is None or not (span := page.find(claim.text)):
            return None
        start, end = span
        before, after = page.text[max(start - reach, 0) : start], page.text[end : end + reach]
        before, after = (_LINE_BREAK.sub("\n", side) for side in (before, after))
        return Surroundings(
            "…" + before.partition(" ")[2] if start > reach else before,
            after.rpartition(" ")[0] + "…" if end + reach < len(page.text) else after.rstrip(),
        )

    def mismatch(self, claim: Claim) -> str | None:
        return mismatch(self.witch, claim, self.snapshots)

    def _having(self, status: Status) -> dict[int, Claim]:
        return {index: claim for index, claim in enumerate(self.witch.claims) if claim.status == status}

    def _read(self, status: Status) -> None:
        claims = self._having(status)
        self._readings.update(zip(claims, self._reader.readings(list(claims.values())), strict=True))

    def _unqueued(self) -> list[Entry]:
        return [self.entries[index] for index in self._having("draft") if index not in self._queued]

    def _may_hold_a_signal(self, entry: Entry) -> bool:
        return bool(entry.assessment.held or possible_signals(entry.claim, entry.reading, self._reader))

    def _in_turn(self, claims: dict[int, Claim], only_suggested: bool = False) -> dict[int, Signal]:
        dismissed = Counter(claim.source for claim in self._having("dismissed").values())
        prospects = {}
        for index, claim in claims.items():
            prospect = prospect_of(claim, self._readings[index], self._reader, dismissed[claim.source])
            if only_suggested:
                prospect = prospect._replace(holding=prospect.holding_only(*self._readings[index].suggested))
            prospects[index] = prospect
        return in_turn(prospects, self._totals)

    def _entry(self, index: int, claim: Claim) -> Entry:
        if (reading := self._readings.get(index)) is None:
            assessment = self._reader.assess(claim) if claim.status == "retracted" else Assessment()
            return Entry(index, claim, assessment, _UNREAD, {}, {}, claim, {})
        assessment, gain = self._reader.assess(claim), self._totals.gain_of(self._holding(claim))
        long_shots = set(self._asked_about(index, reading)) - assessment.held.keys()
        suggested = {}
        for signal in sorted({*reading.suggested, *long_shots}, key=lambda s: (-reading.probability[s], s)):
            added = claim.model_copy(update={"signals": (*claim.signals, signal)})
            suggested[signal] = difference(self._totals.gain_of(self._holding(added)), gain)
        read = as_read(claim, reading, self._reader)
        gain_as_read = self._totals.gain_of(self._holding(read))
        return Entry(index, claim, assessment, reading, gain, suggested, read, gain_as_read)

    def _asked_about(self, index: int, reading: Reading) -> list[Signal]:
        """What a draft is queued for, however faint, with a signal that it cannot count without."""
        if (signal := self._queued.get(index)) is None:
            return []
        needs = self._reader.rubric.signals[signal].needs_one_of
        return [signal, max(needs, key=reading.probability.__getitem__)] if needs else [signal]

    def _holding(self, claim: Claim) -> Holding:
        return Holding.of(same_words_key(claim.text), self._reader.assess(claim), self._reader.rubric)
