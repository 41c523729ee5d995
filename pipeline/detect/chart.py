"""The working notes that the detector's stages add to, one claim at a time."""

from dataclasses import dataclass, field

from pipeline.core.signals import Signal
from pipeline.core.text.tokens import Token
from pipeline.detect.findings import Price

STEPS_A_TOKEN = 3_000

Stretch = tuple[int, int]  # Start and end, in tokens.


@dataclass(slots=True)
class Hit:
    """One place where a pattern matched."""

    start: int
    end: int
    words: frozenset[int]  # The tokens that the pattern named, without those that its gaps skipped.
    gaps: tuple[Stretch, ...]
    company: tuple[Stretch, ...] = ()  # What its "&" parts matched.


@dataclass(slots=True)
class Candidate:
    signal: Signal
    rule: str
    pattern: str
    hit: Hit
    hedge: str | None = None
    removed: str | None = None


@dataclass
class Chart:
    text: str
    tokens: list[Token]
    words: list[str] = field(init=False)
    # For each token, the phrases that start at it: where each ends, its spelling and classes, and the gaps
    # that it skipped if it is a construction. A "not" in such a gap must still deny.
    phrases: list[list[tuple[int, frozenset[str], tuple[Stretch, ...]]]] = field(init=False)
    starts: dict[str, list[int]] = field(default_factory=dict)
    # For each token, the first pause or sentence end at or after it.
    phrase_end: list[int] = field(default_factory=list)
    sentence_end: list[int] = field(default_factory=list)
    list_end: dict[int, int] = field(default_factory=dict)  # By the colon that opens the list.
    amounts: dict[Stretch, Price] = field(default_factory=dict)
    candidates: list[Candidate] = field(default_factory=list)

    # What is left of the steps that gaps may take. The built-in rules use a small part on any text.
    allowance: int = field(init=False)

    def __post_init__(self) -> None:
        self.allowance = STEPS_A_TOKEN * (len(self.tokens) + 100)
        self.words = [token.word for token in self.tokens]
        self.phrases = [[] for _ in range(len(self.tokens) + 1)]

    def add(self, start: int, end: int, terms: frozenset[str], gaps: tuple[Stretch, ...] = ()) -> None:
        self.phrases[start].append((end, terms, gaps))
        starts = self.starts
        for term in terms:
            if term in starts:
                starts[term].append(start)
            else:
                starts[term] = [start]

    def has(self, position: int, term: str) -> bool:
        return any(term in terms for _, terms, _ in self.phrases[position])

    def original(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def touches_next(self, position: int) -> bool:
        return self.tokens[position].end == self.tokens[position + 1].start
