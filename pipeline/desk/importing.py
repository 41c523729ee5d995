"""Brings pages' claims into a Witch's file as drafts, and keeps each page's text as a snapshot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.core.files import numbered
from pipeline.core.text.counts import counted
from pipeline.deck.privacy.names.finder import possible_names
from pipeline.deck.privacy.phrases import Phrases
from pipeline.desk.intake.claims.candidates import Candidate, candidates_in
from pipeline.desk.intake.known_claims import known_claims, wording
from pipeline.desk.intake.page import Page
from pipeline.desk.intake.pricing_links import pricing_links
from pipeline.desk.name_proposals import proposed_names
from pipeline.desk.queueing import within_reach
from pipeline.desk.reader import ClaimReader
from pipeline.desk.witch_file import WitchFile
from pipeline.desk.yaml_edit.changes import Append, Change, Put
from pipeline.desk.yaml_edit.saving import create, refusal
from pipeline.records.deck import read_optional
from pipeline.records.settings import Settings
from pipeline.records.snapshots import read_snapshots
from pipeline.records.witch import MAX_CLAIMS, Claim, Witch

_MOST_READ = 20_000  # More would take minutes, and is a book rather than a seller's pages.


class Draft(NamedTuple):
    candidate: Candidate
    page: int  # Its position among the pages.


@dataclass
class Sifted:
    """What became of each claim on the pages."""

    pages: Sequence[Page]
    kept: list[Draft] = field(default_factory=list)
    only_suggested: int = 0  # Among those kept.
    without_signal: int = 0
    unneeded: int = 0  # They may hold a signal, but plenty of likelier ones are kept.
    repeated: int = 0
    known: int = 0
    dismissed: int = 0


@dataclass(frozen=True)
class Imported:
    file: WitchFile
    snapshots: list[str]  # One for each page.
    new_snapshots: list[str]


def sift(pages: Sequence[Page], file: WitchFile | None, reader: ClaimReader, keep_all: bool) -> Sifted:
    sifted = _new_claims(pages, file)
    if len(sifted.kept) > _MOST_READ:
        raise refusal("claims", f"there are over {_MOST_READ:,} sentences here; import a part of them")
    if not keep_all:
        _keep_evidence(sifted, file.witch.claims if file else (), reader)
    if len(sifted.kept) + len(file.witch.claims if file else ()) > MAX_CLAIMS:
        raise refusal(
            "claims", f"the Witch would have more than {MAX_CLAIMS:,} claims; import a part of this"
        )
    return sifted


def _keep_evidence(sifted: Sifted, on_file: Sequence[Claim], reader: ClaimReader) -> None:
    """Keeps every draft that the rules count beyond doubt, and any other that the queue may reach."""
    fresh, sifted.kept = sifted.kept, []
    claims = [Claim(text=draft.candidate.text) for draft in fresh]
    live = [claim for claim in on_file if claim.status in ("draft", "verified")]
    reached = within_reach([*live, *claims], reader)
    for position, (draft, claim) in enumerate(zip(fresh, claims, strict=True), start=len(live)):
        held, reading = reader.assess(claim).held, reader.reading(claim)
        # An editor chose each row of a table, so a lesser sign of a signal will do there.
        is_chosen = sifted.pages[draft.page].passages[draft.candidate.line].role == "quotation"
        has_sign = bool(held or reading.suggested)
        if position in reached or held.keys() & set(reading.likely) or (is_chosen and has_sign):
            sifted.kept.append(draft)
            sifted.only_suggested += not held
        elif has_sign:
            sifted.unneeded += 1
        else:
            sifted.without_signal += 1


def file_drafts(file: WitchFile, sifted: Sifted, today: date) -> Imported:
    """Either both the Witch's file and the snapshots are written, or none is."""
    saved = read_snapshots(file.root, file.witch, [])
    names = {text: name for name, text in sorted(saved.items(), reverse=True)}
    free_names = (f"sources/{name}.txt" for name in numbered(f"{file.id}-{today}"))
    snapshots, created = [], []
    try:
        for text in (page.whole_text for page in sifted.pages):
            if text not in names:
                names[text] = _save_snapshot(file.root, free_names, text)
                created.append(names[text])
            snapshots.append(names[text])
        return Imported(file.edited(_changes(file.witch, sifted, snapshots, today)), snapshots, created)
    except BaseException:
        for name in created:
            if file.path.is_file() and name.encode() not in file.path.read_bytes():
                (file.root / name).unlink()
        raise


def account_of(sifted: Sifted, imported: Imported, reader: ClaimReader) -> list[str]:
    """What happened, in sentences."""
    pages, witch, new = sifted.pages, imported.file.witch, imported.new_snapshots
    origin = f" from {len(pages)} pages" if len(pages) > 1 else ""
    suggested = f", {sifted.only_suggested} on a suggestion alone" if sifted.only_suggested else ""
    lines = [
        f"Added {counted(len(sifted.kept), 'draft')}{origin} to {imported.file.document.file}{suggested}."
    ]
    skipped = {
        "with no signal": sifted.without_signal,
        "that no number is likely to need": sifted.unneeded,
        "repeated": sifted.repeated,
        "already in her file": sifted.known,
        "dismissed before": sifted.dismissed,
    }
    if any(skipped.values()):
        lines.append(
            f"Left out: {', '.join(f'{number} {why}' for why, number in skipped.items() if number)}."
        )
    saved = "Saved the whole text as" if new else "The same text is already saved as"
    first, *others = new or dict.fromkeys(imported.snapshots)
    lines.append(f"{saved} {first}{f' and {len(others)} more' if others else ''}.")
    if unread := sum((page.unread for page in pages), Counter[str]()):
        media = ", ".join(counted(number, medium) for medium, number in sorted(unread.items()))
        lines.append(f"Not read: {media}. Add any claim made there yourself, and mark it as transcribed.")
    lines += _missing_price(witch, pages, reader)
    if names := proposed_names(witch, [page.whole_text for page in pages]):
        lines.append(f"These may be names, and review will ask before any is published: {', '.join(names)}.")
    if _codename_is_real(witch, pages):
        why = f"{witch.name} is a name on this page, and the card would print it"
        lines.append(f"{why}. Rename this Witch, to a codename that gives nobody away.")
    return lines


def _codename_is_real(witch: Witch, pages: Sequence[Page]) -> bool:
    """As when the id of a first import was the seller's name. `check` takes any codename on trust."""
    name, texts = Phrases([witch.name]), (page.whole_text for page in pages)
    sentences = (
        text[max(at.start - 80, 0) : at.end + 80] for text in texts for at in islice(name.find(text), 20)
    )
    return any(any(name.find(text[start:end])) for text in sentences for start, end in possible_names(text))


def _missing_price(witch: Witch, pages: Sequence[Page], reader: ClaimReader) -> Iterator[str]:
    greedy = False
    for claim in witch.claims:
        held = reader.assess(claim).held if claim.status in ("draft", "verified") else {}
        if "price" in held:
            return
        greedy |= any(reader.rubric.signals[signal].attribute == "greed" for signal in held)
    yield f"No price was found, so her Greed is {'too low' if greedy else '0'} for want of a pricing page."
    links = [f"{target} ({label})" if label else target for label, target in pricing_links(pages)]
    yield f"Import that too. It may be at: {', '.join(links)}" if links else "If there is one, import it too."


def _new_claims(pages: Sequence[Page], file: WitchFile | None) -> Sifted:
    """The claims not yet on file. One that several pages share, as in a footer, is taken from the first."""
    sifted, seen = Sifted(pages), set()
    snapshots = read_snapshots(file.root, file.witch, []) if file else {}
    for position, page in enumerate(pages):
        text = page.whole_text
        candidates = candidates_in(text)
        known = known_claims(candidates, text, file.witch, snapshots) if file else {}
        for candidate in candidates:
            key = wording(candidate.text)
            if key in seen:
                sifted.repeated += 1
            elif candidate not in known:
                sifted.kept.append(Draft(candidate, position))
            elif known[candidate].status == "dismissed":
                sifted.dismissed += 1
            else:
                sifted.known += 1
            seen.add(key)
    return sifted


def _changes(witch: Witch, sifted: Sifted, snapshots: list[str], today: date) -> list[Change]:
    keys = {(source.snapshot, source.url): key for key, source in witch.sources.items()}
    first_keys = {source.snapshot: key for key, source in reversed(witch.sources.items())}
    taken = {key.casefold() for key in witch.sources}
    free_keys = {page.kind: (key for key in numbered(page.kind) if key not in taken) for page in sifted.pages}
    added: dict[str, dict[str, Any]] = {}

    def source_for(position: int, row_url: str | None = None) -> str:
        page, snapshot = sifted.pages[position], snapshots[position]
        url = row_url or page.url
        if url is None and page.kind == "page" and snapshot in first_keys:
            return first_keys[snapshot]
        if (snapshot, url) not in keys:
            key = keys[snapshot, url] = next(free_keys[page.kind])
            first_keys.setdefault(snapshot, key)
            added[key] = ({"url": url} if url else {}) | {"captured": today, "snapshot": snapshot}
        return keys[snapshot, url]

    drafts: list[dict[str, Any]] = []
    for position, page in enumerate(sifted.pages):
        for found in (draft.candidate for draft in sifted.kept if draft.page == position):
            source = source_for(position, page.passages[found.line].url)
            marks = {"testimonial": True} if found.testimonial else {}
            drafts.append({"text": found.text, "source": source, "status": "draft", **marks})
        if page.url or snapshots[position] not in first_keys:
            source_for(position)
    # One change for all the sources, since each change reads the whole file again.
    changes: list[Change] = [Put(("sources",), added, before="claims", merge=True)] if added else []
    return [*changes, Append(("claims",), drafts)] if drafts else changes


def _save_snapshot(root: Path, names: Iterator[str], text: str) -> str:
    settings = read_optional(root, "deck", Settings).record
    if settings and not settings.commit_snapshots:
        create(root, "sources/.gitignore", b"*\n")
    return next(name for name in names if create(root, name, text.encode()))
