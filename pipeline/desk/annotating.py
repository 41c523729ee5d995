"""What a claim becomes when an editor accepts a reading of it. Nothing here writes a file."""

from pipeline.core.signals import Signal
from pipeline.desk.reader import ClaimReader
from pipeline.detect.pointed_words import words_at
from pipeline.detect.reading import Reading
from pipeline.records.witch import Claim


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
