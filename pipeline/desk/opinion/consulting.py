"""Gets a second opinion on one Witch's pages, from a server or from a pasted answer."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.core.progress import Progress, quietly
from pipeline.core.signals import Signal
from pipeline.core.text.counts import counted
from pipeline.desk.intake.claims.candidates import candidates_in
from pipeline.desk.intake.known_claims import known_claims
from pipeline.desk.opinion.answers import Answer, read_answer
from pipeline.desk.opinion.endpoint import Endpoint, EndpointError, TooLongError
from pipeline.desk.opinion.questions import (
    PASTED_AT_ONCE,
    SENT_AT_ONCE,
    Line,
    Question,
    lines_of,
    questions_about,
)
from pipeline.desk.opinion.store import Opinions
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.changes import Append, Change
from pipeline.records.snapshots import read_snapshots
from pipeline.rubric.model import Rubric

PASTED = "a pasted answer"
_MOST_MALFORMED = 4  # In a row. After that the model is not up to it, and more tries only cost money.


class Finding(NamedTuple):
    line: Line
    by: str
    words: dict[Signal, str]


class Consultation:
    def __init__(self, file: WitchFile, rubric: Rubric) -> None:
        self.lines, self.dropped = lines_of(file), 0
        self._rubric, self._opinions = rubric, Opinions(file.root)

    def unread(self, by: str | None = None) -> list[Line]:
        """The lines that the model named `by` has not read or, without `by`, that no model has."""
        opinions = ((line, self._opinions.about(line.text)) for line in self.lines)
        return [line for line, opinion in opinions if opinion is None or by not in (None, opinion.by)]

    def parts_to_paste(self) -> list[Question]:
        return questions_about(self.lines, PASTED_AT_ONCE)

    def what_is_sent(self, lines: list[Line]) -> str:
        words = counted(sum(len(line.text.split()) for line in lines), "word")
        return (
            f"{words} of the seller's pages and claims, with any names and contact details in them unmasked, "
            "and the signals' definitions. Your notes are not included."
        )

    def ask(self, endpoint: Endpoint, progress: Progress = quietly) -> None:
        """Only about lines that this model has not read. Each answer is saved as it comes.

        Raises EndpointError.
        """
        waiting = questions_about(self.unread(endpoint.model), SENT_AT_ONCE)
        malformed = 0
        while waiting and malformed < _MOST_MALFORMED:
            question = waiting.pop(0)
            progress(f"Asking {endpoint.model}", question.lines[0].number - 1, len(self.lines))
            try:
                text = endpoint.ask(question.instructions(self._rubric), question.pages())
            except TooLongError:
                if len(question.lines) == 1:
                    raise
                waiting[:0] = question.halves()
                continue
            answer = read_answer(text, question.lines)
            malformed = 0 if answer.finished else malformed + 1
            if answer.finished:
                answer.count_as_read(question)
            # The answer was cut short or garbled, which is rarer with fewer lines.
            elif len(question.lines) > 1:
                waiting[:0] = question.halves()
            self._keep(endpoint.model, answer)
        if self.unread(endpoint.model):
            raise EndpointError("the model did not answer in the form asked for; a larger one may")

    def take_pasted(self, text: str, by: str = "") -> None:
        """Raises ValueError, with the fix, if there is no answer in it."""
        parts = self.parts_to_paste()
        if any(part.pages() in text for part in parts):
            raise ValueError("this is the prompt itself; give it to the model, and copy only what it answers")
        answer = read_answer(text, self.lines)
        for part in parts:
            if part.code in answer.finished:
                answer.count_as_read(part)
        if not answer.signals:
            raise ValueError(
                "no finding in this quotes this seller's pages; copy the model's whole answer, "
                'which begins {"part":, or ask it again'
            )
        self._keep(by.strip() or PASTED, answer)

    def findings(self) -> Iterator[Finding]:
        for line in self.lines:
            opinion = self._opinions.about(line.text)
            if opinion and (spans := opinion.signals(self._rubric)):
                yield Finding(line, opinion.by, {s: line.text[slice(*span)] for s, span in spans.items()})

    def new_drafts(self, file: WitchFile) -> list[Change]:
        """Changes that add a draft for each line where the model found a signal, unless it is on file."""
        witch, snapshots = file.witch, read_snapshots(file.root, file.witch, [])
        on_file = {
            candidate.text
            for text in snapshots.values()
            for candidate in known_claims(candidates_in(text), text, witch, snapshots)
        }
        drafts = [
            {"text": line.text, "source": line.source, "status": "draft"}
            | ({"testimonial": True} if line.testimonial else {})
            for line, _, _ in self.findings()
            if line.source in witch.sources and line.text not in on_file
        ]
        return [Append(("claims",), drafts)] if drafts else []

    def account(self, added: int) -> list[str]:
        """How things stand, in sentences."""
        unread, found = len(self.unread()), len(list(self.findings()))
        read = f"{len(self.lines) - unread} of {counted(len(self.lines), 'line')}"
        said = [f"The second opinion covers {read}, and finds a signal in {found}."]
        said += [f"Added {counted(added, 'draft')}."] * bool(added)
        if self.dropped:
            said.append(
                f"Dropped {counted(self.dropped, 'finding')} that did not quote the page or name a signal."
            )
        return said

    def _keep(self, by: str, answer: Answer) -> None:
        self.dropped += answer.dropped
        if answer.signals:
            self._opinions.save(by, answer.signals)
