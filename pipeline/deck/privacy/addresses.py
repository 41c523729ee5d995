"""The addresses of a Witch's sources, and whose they are."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pipeline.records.conform import Location
from pipeline.records.witch import is_address

# Many sellers share these, so the domain alone names nobody.
_PLATFORM = re.compile(
    r"(m\.|web\.)?((amazon|ebay|etsy|facebook|fiverr|instagram|linkedin|medium|patreon|pinterest|reddit"
    r"|threads|tiktok|twitter|udemy|vimeo|x|youtube)(\.com?)?\.[a-z]{2,3}|youtu\.be|linktr\.ee|t\.me|wa\.me"
    r"|archive\.(org|ph|today))"
)


def bare(address: str) -> str:
    """The address in lower case, without "https://", "www." or a final slash."""
    return re.sub(r"^(https?://)?(www\.)?", "", address.strip().lower()).rstrip("/")


def own_domain(address: str) -> str | None:
    """None for a marketplace, a social network or an archive."""
    domain = re.split(r"[/?#:]", bare(address))[0]
    return domain if "." in domain and not _PLATFORM.fullmatch(domain) else None


def addresses_in(data: Mapping[str, Any]) -> Iterator[tuple[Location, str]]:
    """Each source's address, from a Witch's raw data, since a file with errors has secrets too."""
    for key, source in (data.get("sources") or {}).items():
        if url := (source or {}).get("url"):
            yield ("sources", key, "url"), url
        if is_address(key):
            yield ("sources", key), key
    for index, claim in enumerate(data.get("claims") or ()):
        if "." in (source := (claim or {}).get("source") or "") and is_address(source.strip()):
            yield ("claims", index, "source"), source
