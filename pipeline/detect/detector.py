"""The way in to the detector."""

import gc
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import cast

from pipeline.detect.cache import FindingsCache
from pipeline.detect.findings import Findings
from pipeline.rubric.model import Rubric

_Read = Callable[[str], Findings]
# A lone surrogate. spaCy cannot store one, and no rule reads it.
_HALF_A_CHARACTER = re.compile(r"[\ud800-\udfff]")

_pipelines: dict[str, _Read] = {}


class Detector:
    def __init__(self, rubric: Rubric) -> None:
        self.rubric = rubric

    def read(self, text: str) -> Findings:
        return self._pipeline(_HALF_A_CHARACTER.sub("\u200b", text))

    def read_all(self, texts: Iterable[str]) -> dict[str, Findings]:
        """Findings by text, from the cache where it has them."""
        wanted = dict.fromkeys(texts)
        cache = FindingsCache(self.rubric.digest)
        known = cache.read(wanted)
        if not (unread := [text for text in wanted if text not in known]):
            return known
        from pipeline.detect.parallel import read_each

        fresh = dict(zip(unread, read_each(self.read, unread), strict=True))
        cache.write(fresh)
        return known | fresh

    @cached_property
    def _pipeline(self) -> _Read:
        # The last pipeline is kept, for a process that scores the same deck again and again.
        if (read := _pipelines.get(self.rubric.digest)) is None:
            with _collector_paused():
                read = _load_pipeline(self.rubric)
            _pipelines.clear()
            _pipelines[self.rubric.digest] = read
        return read


def _load_pipeline(rubric: Rubric) -> _Read:
    import spacy  # This takes over a second, so it waits until a claim has to be read afresh.
    from spacy.tokenizer import Tokenizer

    # Importing the component registers it, even where an older install lacks the entry point.
    from pipeline.detect.component import FACTORY, SignalFinder
    from pipeline.detect.spans import findings_in

    nlp = spacy.blank("en")
    # Findings do not depend on spaCy's tokens, and its English rules are slow on a long run of punctuation.
    nlp.tokenizer = Tokenizer(nlp.vocab)
    nlp.vocab.lex_attr_getters.clear()  # type: ignore[attr-defined]
    nlp.max_length = sys.maxsize  # The limit is meant for the memory of trained components.
    finder = cast(SignalFinder, nlp.add_pipe(FACTORY))
    finder.rubric = rubric
    nlp("")  # Compiles the rules.
    return lambda text: findings_in(nlp(text).spans[finder.spans_key])


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Pauses garbage collection, which would go many times through the million objects being loaded."""
    was_on = gc.isenabled()
    gc.unfreeze()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_on:
            gc.enable()
