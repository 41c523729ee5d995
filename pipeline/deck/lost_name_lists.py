"""A deleted file takes its list of names with it. That must not bring back a name that the list masked."""

import re
from collections.abc import Iterator

from pipeline.core.problems import Place, Problem
from pipeline.deck.built import read_built
from pipeline.deck.editions.folder import file_of
from pipeline.deck.privacy.mask import NAME
from pipeline.deck.privacy.phrases import letters_of
from pipeline.deck.privacy.redaction import texts_in
from pipeline.deck.scoring import ScoredDeck
from pipeline.score.ledger import Ledger


def unmasked_by_deletion(deck: ScoredDeck) -> Iterator[Problem]:
    """The last build's `cards/` shows where masks stood. Being committed, it is the same on every machine."""
    published = deck.published
    ids = {path.stem for path in (published.root / "cards/arithmetic").glob("*.json")}
    ids |= {key for edition in published.editions for key in edition.ledgers}
    gone = ids - deck.documents.keys()
    if not gone or not (built := read_built(published.root)):
        return
    fix = f'bring back claims/{min(gone)}.yaml, and give it "status: withdrawn" or run "witchpress remove"'
    for witch_id, before in built.ledgers.items():
        document = deck.documents.get(witch_id)
        passed = document.record.passed_names if document and document.record else ()
        now = {file_of(edition.name): edition.ledgers.get(witch_id) for edition in published.editions}
        now |= {document.file: published.ledgers.get(witch_id)} if document else {}
        for file, ledger in now.items():
            if ledger and _names_shown(before, ledger) - set(map(letters_of, passed)):
                why = "a name that was masked here would be published, since the file that listed it has gone"
                yield Problem(Place(file), f"{why}; {fix}")


def _names_shown(before: Ledger, now: Ledger) -> set[str]:
    texts, shown = texts_in(now), set()
    for masked in (text for text in texts_in(before) - texts if NAME in text and text != NAME):
        pattern = re.compile(
            "(.{2,80}?)".join(map(re.escape, masked.split(NAME)[:6])) + _tail(masked), re.DOTALL
        )
        matches = filter(None, map(pattern.fullmatch, texts))
        shown |= {letters_of(words) for match in matches for words in match.groups() if NAME not in words}
    return shown


def _tail(masked: str) -> str:
    """Ends a pattern. Text after the fifth mask is not compared, because matching it could take very long."""
    return ".*" if masked.count(NAME) > 5 else ""
