"""What a model is asked: the signals' definitions, and a seller's pages as numbered lines."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pipeline.core.problems import printable
from pipeline.desk.intake.claims.candidates import candidates_in
from pipeline.desk.witch_file import WitchFile
from pipeline.records.snapshots import read_snapshots
from pipeline.rubric.model import Rubric

# In characters of the seller's text. With the instructions and the answer, the first fits the 4,096 tokens
# that Ollama allows by default. The second suits a chat window, where each part is a paste.
SENT_AT_ONCE, PASTED_AT_ONCE = 4_000, 24_000
_INSTRUCTIONS = Path(__file__).with_name("instructions.txt")


class Line(NamedTuple):
    number: int
    text: str
    source: str | None  # The key of the source that it is in. None for a claim that is in no snapshot.
    testimonial: bool = False


@dataclass(frozen=True)
class Question:
    lines: tuple[Line, ...]

    @property
    def code(self) -> str:
        """The answer repeats it, which shows that the model read these very lines."""
        return hashlib.sha256(ascii([line[:2] for line in self.lines]).encode()).hexdigest()[:8]

    def instructions(self, rubric: Rubric) -> str:
        signals = (
            f"- {name}: the line {signal.holds_when} Not for {signal.not_for}"
            for name, signal in rubric.signals.items()
        )
        text = _INSTRUCTIONS.read_text("utf-8")
        return text.replace("{signals}", "\n".join(signals)).replace("{part}", self.code)

    def pages(self) -> str:
        """Each line is quoted, so that none can pass for the end of the list or for another line."""
        quoted = (f"{n} {json.dumps(printable(text), ensure_ascii=False)}" for n, text, *_ in self.lines)
        return "\n".join(["LINES", *quoted, "END OF LINES"])

    def prompt(self, rubric: Rubric) -> str:
        return f"{self.instructions(rubric)}\n{self.pages()}"

    def halves(self) -> list["Question"]:
        middle = len(self.lines) // 2
        return [Question(self.lines[:middle]), Question(self.lines[middle:])]


def lines_of(file: WitchFile) -> list[Line]:
    """The seller's own words and nothing else: no note, codename, address of a source or list of names."""
    witch, snapshots = file.witch, read_snapshots(file.root, file.witch, [])
    found: dict[str, tuple[str | None, bool]] = {}
    for key, source in witch.sources.items():
        for candidate in candidates_in(snapshots.pop(source.snapshot or "", "")):
            found.setdefault(candidate.text, (key, candidate.testimonial))
    for claim in witch.claims:
        if claim.status in ("draft", "verified"):
            found.setdefault(claim.text, (None, claim.testimonial))
    return [Line(number, text, *facts) for number, (text, facts) in enumerate(found.items(), start=1)]


def questions_about(lines: Iterable[Line], most_characters: int) -> list[Question]:
    parts: list[list[Line]] = []
    room = 0
    for line in lines:
        if (room := room - len(line.text)) < 0:
            parts.append([])
            room = most_characters - len(line.text)
        parts[-1].append(line)
    return [Question(tuple(part)) for part in parts]
