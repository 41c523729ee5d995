"""Sentences that say nothing, or the wrong thing, without the ones before them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pipeline.desk.intake.claims.sentences import LONGEST, Piece
from pipeline.desk.intake.lines import FINISHED, UNFINISHED

_BARE_ANSWER = re.compile(
    r"(?i)\W*(?:A: )?(?:yes|no|nope|never|absolutely|of course|sadly|not)\b[\w ,']{0,14}[.!]*\W*"
)
# An ending that does not say what ended.
_IT = (
    r"(?:it|they|everything|(?:the|that|this|those|these)(?: \w+){1,2}"
    r"|(?:my|her|his)(?: \w+)? (?:problems?|symptoms?|troubles?|issues?|condition|illness|disease))"
)
_WENT = (
    r"(?:went away|gone|disappeared|vanished|cleared|healed|cured|shr[au]nk|fell off|stopped|resolved"
    r"|(?:never|not) (?:c[ao]me back|returned))"
    r"(?! (?:my|her|his|our|the|a)\b)"  # "The balm cured my gout" says it all.
)
_ENDING = re.compile(
    rf"(?i)\b{_IT}(?:['’]s)?(?: \w+){{0,3}} {_WENT}\b"
    r"|\b(?:I|s?he)(?:['’][ms]| am| is| was| have been)(?: \w+){0,2} "
    r"(?:cured|healed|clear|in remission|well again|fine|better)\W*$"
    r"|\b(?:tests?|scans?|results?|biopsy)(?: \w+){0,3} (?:clear|clean|negative|normal|nothing)\b"
    r"|\b(?:free|rid|no trace|no sign) of (?:it|them)\b|\b(?:could(?: not|n['’]t) find it|found nothing)\b"
    r"|\bs?he (?:came|was|is) (?:back|home)\b|^\W*(?:all )?gone\W*$"
    r"|(?:\b(?:never|not|no longer)|n['’]t) (?:need(?:ed)?|had|have|take) "
    r"(?:the (?:operation|surgery)|them)\b"
)
_TROUBLE = re.compile(
    r"(?i)\b(?:diagnos\w+|suffer\w*|struggl\w+|battl\w+|doctors?|surgeon|vet|hospital|developed|lived with"
    r"|left me|walked out|(?:I|s?he|my \w+)(?:['’]ve| have| has)? (?:had|got|was told|was on)"
    r"|my(?: \w+){1,2} (?:was|were) (?:so \w+|terrible|awful|bad|unbearable|getting worse))\b"
)
_DENIAL = re.compile(r"(?i)(?:\b(?:not|never|cannot)|n['’]t)$")
_MOST_SENTENCES = 5


def broken_sentences(pieces: list[Piece]) -> Iterator[list[int]]:
    """A layout may set "This will not" and "cure you." in a block each."""
    group: list[int] = []
    for n, (before, piece) in enumerate(pairwise(pieces)):
        if len(group) < _MOST_SENTENCES and _runs_on(before, piece):
            group = [*(group or [n]), n + 1]
        elif group:
            yield group
            group = []
    if group:
        yield group


def _runs_on(before: Piece, piece: Piece) -> bool:
    if piece.line != before.line + 1 or piece.is_item or FINISHED.search(before.text):
        return False
    if _DENIAL.search(before.text) or piece.text in ("not", "never"):
        return True
    ends_sentence = piece.text[-1] in ".!" and "heading" not in (before.passage.role, piece.passage.role)
    return piece.text[0].islower() and (ends_sentence or bool(UNFINISHED.search(before.text[-12:])))


def answers(pieces: list[Piece]) -> Iterator[list[int]]:
    """ "Does it cure gout?" means nothing, or the opposite, without its "No."."""
    for n, (question, answer) in enumerate(pairwise(pieces)):
        if question.text.rstrip(" +").endswith("?") and _BARE_ANSWER.fullmatch(answer.text):
            yield [n, n + 1]


def stories(pieces: list[Piece]) -> Iterator[list[int]]:
    """From the trouble that a customer had to the sentence in which "it" goes away."""
    for end, ending in enumerate(pieces):
        if not _ENDING.search(ending.text) or re.search(r"(?i)\byour?\b", ending.text):
            continue
        first = None
        for start in range(end - 1, max(end - _MOST_SENTENCES, -1), -1):
            if (
                not _same_speaker(pieces[start], pieces[start + 1])
                or ending.end - pieces[start].start > LONGEST
            ):
                break
            if _ENDING.search(pieces[start].text):
                break
            if _TROUBLE.search(pieces[start].text):
                first = start
        if first is not None:
            yield list(range(first, end + 1))


def _same_speaker(before: Piece, piece: Piece) -> bool:
    if before.text[-1] in '"”' and piece.text[0] in '"“':
        return False
    goes_on = piece.line == before.line + 1 and not (piece.passage.after_gap or piece.is_item)
    return before.line == piece.line or (
        goes_on and before.passage.role != "heading" and before.text[-1] in ".!"
    )
