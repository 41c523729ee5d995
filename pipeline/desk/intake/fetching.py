"""Fetches an address, within limits on time, size and redirects."""

import gzip
import http.client
import io
import queue
import string
import threading
import urllib.error
import urllib.request
import zlib
from typing import NamedTuple
from urllib.parse import quote, urljoin, urlsplit

from pipeline.core.version import __version__
from pipeline.desk.yaml_edit.saving import refusal

MOST_SECONDS = 20.0
MOST_BYTES = 10_000_000
MOST_REDIRECTS = 5
_CUT_SHORT = "the connection closed part of the way through"


class Fetched(NamedTuple):
    url: str  # After any redirects.
    data: bytes
    content_type: str


def fetch(url: str) -> Fetched:
    # A socket's timeout is for each read, which a server that drips bytes never trips. This one is for all.
    outcome: queue.Queue[Fetched | str] = queue.Queue()
    threading.Thread(target=lambda: outcome.put(_attempt(url)), daemon=True).start()
    try:
        result = outcome.get(timeout=MOST_SECONDS)
    except queue.Empty:
        result = f"it took more than {MOST_SECONDS:g} seconds"
    if isinstance(result, str):
        raise refusal(
            url, f"the page was not fetched ({result}); save it from a browser, and import the file"
        )
    return result


def _attempt(url: str) -> Fetched | str:
    """The page, or why not."""
    # Only these handlers, so that no redirect is followed unseen, and none can lead to a file.
    opener = urllib.request.OpenerDirector()
    for handler in (urllib.request.ProxyHandler, urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
        opener.add_handler(handler())
    opener.add_handler(urllib.request.HTTPCookieProcessor())  # Kept for this one fetch.
    opener.addheaders = [("User-Agent", f"witchpress/{__version__}"), ("Accept", "text/html, */*;q=0.5")]
    try:
        for _ in range(MOST_REDIRECTS + 1):
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https"):
                return "it leads to something that is not a web address"
            host = parts.netloc.encode("idna").decode()
            address = quote(parts._replace(netloc=host, fragment="").geturl(), safe=string.punctuation)
            with opener.open(address, timeout=MOST_SECONDS + 1) as response:
                if response.status not in (301, 302, 303, 307, 308):
                    return _body(url, response)
                # Headers are read as Latin-1, so this gives back the very bytes that the server sent.
                location = response.headers.get("Location", "").encode("latin-1")
                url = urljoin(url, quote(location, safe=string.punctuation))
    except (EOFError, http.client.IncompleteRead):
        return _CUT_SHORT
    except (OSError, ValueError, http.client.HTTPException, zlib.error) as error:
        return str(getattr(error, "reason", error))
    return f"it redirects more than {MOST_REDIRECTS} times"


def _body(url: str, response: http.client.HTTPResponse) -> Fetched | str:
    if response.status != 200:
        return f"the server answered {response.status} {response.reason}"
    data = response.read(MOST_BYTES + 1)
    if len(data) <= MOST_BYTES and response.length:
        return _CUT_SHORT
    if len(data) <= MOST_BYTES:
        data = _unpacked(data, response.headers.get("Content-Encoding", "").strip().lower())
    if len(data) > MOST_BYTES:
        return f"it is larger than {MOST_BYTES / 1_000_000:g} MB"
    return Fetched(url, data, response.headers.get("Content-Type", ""))


def _unpacked(data: bytes, packing: str) -> bytes:
    """Up to one byte over the limit. Raises EOFError if the packed data stops short."""
    if packing in ("gzip", "x-gzip"):
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES + 1)
    if packing == "deflate":  # Servers send it with or without zlib's header.
        unpacker = zlib.decompressobj(zlib.MAX_WBITS if data[:1] == b"x" else -zlib.MAX_WBITS)
        data = unpacker.decompress(data, MOST_BYTES + 1)
        if len(data) <= MOST_BYTES and not unpacker.eof:
            raise EOFError
    elif packing in ("br", "zstd", "compress"):
        raise ValueError(f"the server packed it as {packing}")
    return data
