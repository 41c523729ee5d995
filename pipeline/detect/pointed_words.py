"""Between a claim's `words`, as an editor reads and types them, and places in the claim's text."""

import re
from collections.abc import Iterable

from pipeline.detect.findings import Span, merge_spans

_GAP = re.compile(r"…|\.\.\.")
_QUOTE_MARKS = "'‘’\"“”"


def words_at(spans: Iterable[Span], text: str) -> str:
    return " … ".join(text[start:end].strip() for start, end in merge_spans(spans))


def spans_of(words: str, text: str) -> tuple[Span, ...]:
    """Where the words are in the text, ignoring case, spacing and quote marks. Empty if any is missing."""
    spans, position = [], 0
    for part in filter(str.strip, _GAP.split(words)):
        pattern = r"\s*".join(
            f"[{_QUOTE_MARKS}]" if letter in _QUOTE_MARKS else re.escape(letter)
            for letter in "".join(part.split())
        )
        # Whole words if possible, so that "heal" is not found in an earlier "healthy".
        tries = (re.compile(each, re.IGNORECASE) for each in (rf"(?<!\w){pattern}(?!\w)", pattern))
        if not (found := next(filter(None, (each.search(text, position) for each in tries)), None)):
            return ()
        spans.append(found.span())
        position = found.end()
    return tuple(spans)
