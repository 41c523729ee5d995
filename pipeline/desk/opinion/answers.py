"""Reads a model's answer. It is trusted for nothing but a signal's name beside words that are in the page."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pipeline.core.signals import SIGNALS, Signal
from pipeline.desk.opinion.questions import Line, Question
from pipeline.detect.findings import Span
from pipeline.records.conform import spelling
from pipeline.score.passages import PageText

# For servers that can hold a model to a shape.
SCHEMA = {
    "type": "object",
    "properties": {
        "part": {"type": "string"},
        "findings": {
            "type": "array",
            "items": {
                "type": "object",
                "properties": {
                    "line": {"type": "integer"},
                    "signal": {"type": "string", "enum": list(SIGNALS)},
                    "words": {"type": "string"},
                },
                "required": ["line", "signal", "words"],
                "additionalProperties": False,
            },
        },
    },
    "required": ["part", "findings"],
    "additionalProperties": False,
}
_THINKING = re.compile(r"<think>.*?(</think>|\Z)", re.DOTALL)
_OBJECT_START = re.compile(r'\{\s*"(?:part|findings|line|signal|words)"')
_CURLY_DELIMITER = re.compile(r"(?<=[{\[,:])(\s*)[“”]|[“”](?=\s*[:,}\]])")


@dataclass
class Answer:
    # By a line's text. A line is here with no signal only if the model read it and finished its answer.
    signals: dict[str, dict[Signal, Span]] = field(default_factory=dict)
    dropped: int = 0  # Findings whose words are not in the page, or whose signal does not exist.
    finished: list[str] = field(default_factory=list)  # The "part" of each answer that came whole.

    def count_as_read(self, question: Question) -> None:
        for line in question.lines:
            self.signals.setdefault(line.text, {})


def read_answer(text: str, lines: Sequence[Line]) -> Answer:
    """Chatter around the JSON is ignored, and of an answer that was cut short the whole findings are kept."""
    answer, by_number = Answer(), {str(line.number): line for line in lines}
    text = _THINKING.sub("", text)
    objects = list(_objects_in(text)) or list(_objects_in(_CURLY_DELIMITER.sub(r'\1"', text)))
    pages = {line: PageText(line.text) for line in lines}
    for each in objects:
        findings = each.get("findings", [each])
        if not isinstance(findings, list):
            continue
        if "findings" in each:
            answer.finished.append(str(each.get("part")))
        for finding in findings:
            if found := isinstance(finding, dict) and _placed(finding, by_number, pages):
                line, signal, span = found
                answer.signals.setdefault(line.text, {}).setdefault(signal, span)
            else:
                answer.dropped += 1
    if answer.dropped > sum(map(len, answer.signals.values())):
        answer.finished = []  # A model that mostly invents its quotations has not read the lines.
    return answer


def _objects_in(text: str) -> Iterator[dict[str, Any]]:
    decoder, position = json.JSONDecoder(strict=False), 0
    while start := _OBJECT_START.search(text, position):
        position = start.end()
        with suppress(ValueError, RecursionError):
            found, position = decoder.raw_decode(text, start.start())
            yield found


def _placed(
    finding: dict[str, Any], by_number: dict[str, Line], pages: dict[Line, PageText]
) -> tuple[Line, Signal, Span] | None:
    named, words = spelling(str(finding.get("signal"))), finding.get("words")
    signal = next((each for each in SIGNALS if each == named), None)
    if signal is None or not isinstance(words, str) or not any(map(str.isalnum, words)):
        return None
    if (line := by_number.get(str(finding.get("line")))) and (span := pages[line].find(words)):
        return line, signal, span
    # Models miscount, and a page may have been imported since. The words decide, if only one line has them.
    holders = [(line, span) for line, page in pages.items() if (span := page.find(words))]
    return (holders[0][0], signal, holders[0][1]) if len(holders) == 1 else None
