"""Brings a page's claims into a Witch's file as drafts, and keeps the page's text as a snapshot."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from pipeline.core.text.counts import counted
from pipeline.core.text.folding import same_words_key
from pipeline.desk.intake.boilerplate import COOKIE_NOTICE
from pipeline.desk.intake.page import Page, Passage
from pipeline.desk.intake.sentences import LONGEST, claims_in
from pipeline.desk.name_proposals import proposed_names
from pipeline.desk.reader import ClaimReader
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.changes import Append, Change, Put
from pipeline.desk.yaml_edit.saving import create, refusal
from pipeline.desk.yaml_edit.writing import inline
from pipeline.records.deck import read_optional
from pipeline.records.settings import Settings
from pipeline.records.snapshots import read_snapshots
from pipeline.records.witch import MAX_CLAIMS, Claim, Witch

_MOST_READ = 20_000  # More would take minutes, and is a book rather than a page.


@dataclass
class Sifted:
    """What became of each claim on a page."""

    kept: list[tuple[str, Passage]] = field(default_factory=list)
    only_suggested: int = 0  # Among those kept.
    without_signal: int = 0
    repeated: int = 0
    known: int = 0
    dismissed: int = 0


@dataclass(frozen=True)
class Imported:
    file: WitchFile
    snapshot: str
    is_new_snapshot: bool


def sift(page: Page, witch: Witch | None, reader: ClaimReader, keep_all: bool) -> Sifted:
    on_file = witch.claims if witch else ()
    sifted = _new_claims(page, on_file)
    if len(sifted.kept) > _MOST_READ:
        raise refusal("claims", f"the page has over {_MOST_READ:,} sentences; import a part of it")
    if not keep_all:
        fresh, sifted.kept = sifted.kept, []
        reader.read(text for text, _ in fresh)
        for text, passage in fresh:
            claim = Claim(text=text)
            assessment = reader.assess(claim)
            if assessment.held or reader.suggest(claim, assessment):
                sifted.kept.append((text, passage))
                sifted.only_suggested += not assessment.held
        sifted.without_signal = len(fresh) - len(sifted.kept)
    if len(sifted.kept) + len(on_file) > MAX_CLAIMS:
        raise refusal("claims", f"she would have more than {MAX_CLAIMS:,} claims; import a part of the page")
    return sifted


def file_drafts(file: WitchFile, page: Page, sifted: Sifted, today: date) -> Imported:
    """Either both her file and the snapshot are written, or neither is."""
    witch, text = file.witch, page.whole_text
    same = [name for name, saved in sorted(read_snapshots(file.root, witch, []).items()) if saved == text]
    snapshot = same[0] if same else _save_snapshot(file.root, f"{file.id}-{today}", text)
    keys = {source.url: key for key, source in witch.sources.items() if source.snapshot == snapshot}
    taken = {key.casefold() for key in witch.sources}
    changes: list[Change] = []

    def source_for(url: str | None) -> str:
        if url is None and keys and page.kind == "page":
            return next(iter(keys.values()))
        if url not in keys:
            keys[url] = next(key for key in _numbered(page.kind) if key not in taken)
            taken.add(keys[url])
            source = ({"url": url} if url else {}) | {"captured": today, "snapshot": snapshot}
            changes.append(Put(("sources", keys[url]), source, before="claims"))
        return keys[url]

    drafts: list[dict[str, Any]] = [
        {"text": words, "source": source_for(passage.url or page.url), "status": "draft"}
        | ({"testimonial": True} if passage.testimonial else {})
        for words, passage in sifted.kept
    ]
    if not keys or page.url:
        source_for(page.url)
    try:
        return Imported(
            file.edited([*changes, Append(("claims",), drafts)] if drafts else changes), snapshot, not same
        )
    except BaseException:
        if not same and file.path.is_file() and snapshot.encode() not in file.path.read_bytes():
            (file.root / snapshot).unlink()
        raise


def account_of(page: Page, sifted: Sifted, imported: Imported) -> list[str]:
    """What happened, in sentences."""
    suggested = f", {sifted.only_suggested} on a suggestion alone" if sifted.only_suggested else ""
    lines = [f"Added {counted(len(sifted.kept), 'draft')} to {imported.file.document.file}{suggested}."]
    skipped = {
        "with no signal": sifted.without_signal,
        "repeated": sifted.repeated,
        "already in her file": sifted.known,
        "dismissed before": sifted.dismissed,
    }
    if any(skipped.values()):
        lines.append(
            f"Left out: {', '.join(f'{number} {why}' for why, number in skipped.items() if number)}."
        )
    saved = "Saved the whole text as" if imported.is_new_snapshot else "The same text is already saved as"
    lines.append(f"{saved} {imported.snapshot}.")
    if page.unread:
        media = ", ".join(counted(number, medium) for medium, number in sorted(page.unread.items()))
        lines.append(f"Not read: {media}. Add any claim made there yourself, and mark it as transcribed.")
    if names := proposed_names(imported.file.witch, [page.whole_text]):
        listed = inline([*imported.file.witch.redact, *names])
        lines.append(f"Her claims seem to hold names. To mask those that are, write: redact: {listed}")
    return lines


def _new_claims(page: Page, on_file: tuple[Claim, ...]) -> Sifted:
    statuses = {_wording(claim.text): claim.status for claim in on_file}
    sifted, seen = Sifted(), set()
    for text, passage in _claims_of(page):
        key = _wording(text)
        if key in seen:
            sifted.repeated += 1
        elif key not in statuses:
            sifted.kept.append((text, passage))
        elif statuses[key] == "dismissed":
            sifted.dismissed += 1
        else:
            sifted.known += 1
        seen.add(key)
    return sifted


def _claims_of(page: Page) -> Iterator[tuple[str, Passage]]:
    for passage in page.passages:
        is_notice = len(passage.text) < LONGEST and COOKIE_NOTICE.search(passage.text)
        if passage.is_boilerplate or (is_notice and not passage.is_quotation):
            continue
        if passage.is_quotation and len(passage.text) <= LONGEST:
            yield passage.text, passage
            continue
        for text in claims_in(passage.in_force or passage.text):
            if not COOKIE_NOTICE.search(text):
                yield (text.strip("… ") if passage.in_force else text), passage


def _wording(text: str) -> str:
    """A headline and its echo in a sentence differ only in their last mark."""
    return same_words_key(text).rstrip(".!")


def _save_snapshot(root: Path, stem: str, text: str) -> str:
    settings = read_optional(root, "deck", Settings).record
    if settings and not settings.commit_snapshots:
        create(root, "sources/.gitignore", b"*\n")
    names = (f"sources/{name}.txt" for name in _numbered(stem))
    return next(name for name in names if create(root, name, text.encode()))


def _numbered(stem: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))
