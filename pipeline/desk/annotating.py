"""What a claim becomes when an editor adds or strikes a signal, or accepts a reading of it.

Nothing here writes a file.
"""

from dataclasses import dataclass
from typing import Any

from pipeline.core.signals import Signal
from pipeline.deck.checks.unused_annotations import effect_of
from pipeline.desk.reader import ClaimReader
from pipeline.desk.yaml_edit.changes import Append, Change, Put, Withdraw
from pipeline.detect.pointed_words import words_at
from pipeline.detect.reading import Reading
from pipeline.records.witch import Claim


@dataclass(frozen=True)
class Annotator:
    reader: ClaimReader

    def can_add(self, claim: Claim, signal: Signal) -> bool:
        """Whether adding it would make it count. Some signals count only beside another."""
        is_held = signal in self.reader.assess(claim).held
        return not is_held and signal in self.reader.assess(self.with_signal(claim, signal)).held

    def can_strike(self, claim: Claim, signal: Signal) -> bool:
        """Whether rejecting the signal would remove it. It stays if another signal implies it."""
        return signal not in self.reader.assess(self.without_signal(claim, signal)).held

    def hedge_choices(self, claim: Claim) -> list[bool | None]:
        """The values of `hedged` to offer: None (the rules decide), the present one, any with an effect."""
        plain = effect_of(self.reader.assess(claim.model_copy(update={"hedged": None})))
        tried = {each: claim.model_copy(update={"hedged": each}) for each in (True, False)}
        return [
            None,
            *(k for k, v in tried.items() if v == claim or effect_of(self.reader.assess(v)) != plain),
        ]

    def tidied(self, claim: Claim) -> Claim:
        """The claim without the annotations that make no difference."""
        claim = self.without_idle_signals(claim)
        for key in ("price", "hedged"):
            claim = self._simpler(claim, **{key: None})
        return claim.model_copy(
            update={"words": {s: w for s, w in claim.words.items() if s in claim.signals}}
        )

    def with_signal(self, claim: Claim, signal: Signal) -> Claim:
        freed = claim.model_copy(update={"reject": tuple(s for s in claim.reject if s != signal)})
        if signal in claim.signals or signal in self.reader.assess(freed).held:
            return freed
        return freed.model_copy(update={"signals": (*claim.signals, signal)})

    @staticmethod
    def without_signal(claim: Claim, signal: Signal) -> Claim:
        update = {
            "signals": tuple(added for added in claim.signals if added != signal),
            "reject": tuple(dict.fromkeys((*claim.reject, signal))),
            "price": None if signal == "price" else claim.price,
        }
        return claim.model_copy(update=update)

    def without_idle_signals(self, claim: Claim, just_chosen: Signal | None = None) -> Claim:
        """Drops added signals that no longer make a difference, as when a newer one implies them."""
        for signal in claim.signals:
            if signal != just_chosen:
                claim = self._simpler(claim, signals=tuple(s for s in claim.signals if s != signal))
        held = self.reader.assess(claim).held
        struck = tuple(signal for signal in claim.reject if signal == just_chosen or signal not in held)
        return self._simpler(claim, reject=struck)

    def _simpler(self, claim: Claim, **update: Any) -> Claim:
        """The claim with this update if it then counts the same, and otherwise the claim as it was."""
        simpler = claim.model_copy(update=update)
        is_same = effect_of(self.reader.assess(simpler)) == effect_of(self.reader.assess(claim))
        return simpler if is_same else claim


def annotation_changes(index: int, claim: Claim, wanted: Claim) -> list[Change]:
    """What to change in the file, so that the claim at that index has the wanted annotations."""
    at = ("claims", index)
    changes: list[Change] = []
    for key in ("signals", "reject"):
        old, new = getattr(claim, key), getattr(wanted, key)
        changes += (Withdraw((*at, key), signal) for signal in old if signal not in new)
        if added := [signal for signal in new if signal not in old]:
            changes.append(Append((*at, key), added) if old else Put((*at, key), added))
    if (words := {s: each for s, each in wanted.words.items() if s in wanted.signals}) != claim.words:
        changes.append(Put((*at, "words"), words or None))
    gone = (key for key in ("price", "hedged") if getattr(wanted, key) != getattr(claim, key))
    return [*changes, *(Put((*at, key), None) for key in gone)]


def as_read(claim: Claim, reading: Reading, reader: ClaimReader) -> Claim:
    """With the likely signals counted, and the doubted and the unlikely ones ruled out."""
    unlikely = (s for s in (*reading.doubted, *reading.suggested) if s not in reading.likely)
    claim = claim.model_copy(update={"reject": tuple(dict.fromkeys((*claim.reject, *unlikely)))})
    # One that implies another goes first, so that the other need not be written.
    for signal in sorted(reading.likely, key=lambda signal: not reader.rubric.signals[signal].implies):
        if signal not in claim.signals and signal not in reader.assess(claim).held:
            claim = with_words(
                claim.model_copy(update={"signals": (*claim.signals, signal)}), signal, reading
            )
    return claim


def with_words(claim: Claim, signal: Signal, reading: Reading) -> Claim:
    """With the words behind an accepted suggestion, unless they are simply the whole claim."""
    words = words_at(reading.spans.get(signal, ()), claim.text)
    if signal not in claim.signals or words in ("", claim.text):
        return claim
    return claim.model_copy(update={"words": claim.words | {signal: words}})
