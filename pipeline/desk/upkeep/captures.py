"""Which of a Witch's sources a page is a newer copy of."""

from collections.abc import Iterable

from pipeline.deck.privacy.addresses import bare
from pipeline.desk.intake.known_claims import wording
from pipeline.desk.intake.page import Page, passages_in
from pipeline.records.witch import FICTION, Claim, Witch, is_address
from pipeline.score.verification import Snapshots

_LEAST_SHARE = 0.4  # Of an old copy's text, that must be in the new one. A site's frame alone is less.
_SAME_PAGE = 0.75  # Two old copies that share this much are of one page.


def source_of(witch: Witch, claim: Claim) -> str:
    """A key of `sources`, or the address that the claim gives in place of one."""
    return witch.source_key(claim.source or "") or claim.source or ""


def checkable_claims(witch: Witch) -> dict[int, Claim]:
    """By position. A claim from a video or a picture was never in the page's text."""
    return {
        index: claim
        for index, claim in enumerate(witch.claims)
        if claim.status == "verified" and not claim.transcribed and (claim.source or "").casefold() != FICTION
    }


def cited_sources(witch: Witch) -> list[str]:
    return list(dict.fromkeys(source_of(witch, claim) for claim in checkable_claims(witch).values()))


def earlier_copies(page: Page, witch: Witch, snapshots: Snapshots) -> set[str]:
    """The sources that are earlier copies of this page: found by address, or else by similar text."""
    addresses = {source: _address(witch, source) for source in cited_sources(witch)}
    own = page.url and bare(page.url.partition("#")[0])
    if same := {source for source, address in addresses.items() if own and address == own}:
        return same
    texts = {
        source: _text(witch, source, snapshots) for source, known in addresses.items() if not (own and known)
    }
    shares = {source: _share(text, page.whole_text) for source, text in texts.items()}
    best = max(shares, key=lambda source: shares[source], default="")
    if shares.get(best, 0) < _LEAST_SHARE:
        return set()

    def is_same_page(source: str) -> bool:
        if addresses[source] and addresses[best]:
            return addresses[source] == addresses[best]
        return _share(texts[source], texts[best]) >= _SAME_PAGE

    return {best, *filter(is_same_page, texts)}


def _address(witch: Witch, source: str) -> str | None:
    url = (witch.sources[source].url if source in witch.sources else None) or source
    return bare(url.partition("#")[0]) if is_address(url) else None


def _text(witch: Witch, source: str, snapshots: Snapshots) -> str:
    """Its snapshot or, for want of one, its claims."""
    name = witch.sources[source].snapshot if source in witch.sources else None
    claims: Iterable[Claim] = checkable_claims(witch).values()
    return snapshots.get(name or "") or "\n".join(c.text for c in claims if source_of(witch, c) == source)


def _share(old: str, new: str) -> float:
    """Menus are left out, since every page of a site has the same."""
    lines = [passage.text for _, passage in passages_in(old) if passage.role != "menu"]
    whole = wording(new)
    return sum(len(line) for line in lines if wording(line) in whole) / max(sum(map(len, lines)), 1)
