"""Keeps other web sites out. Any page open in the editor's browser can send requests to this computer."""

import re

from flask import Response, abort, request

# A browser lets another site add a header only if the server agrees first, and this one never does.
OWN_HEADER = "X-Witchpress"

# Any port, so that a forwarded one works. Another name is a site that has pointed its DNS at loopback.
_OWN_HOST = re.compile(r"(?i)(127\.0\.0\.1|localhost)(:\d{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_strangers() -> None:
    host = request.headers.get("Host", "")
    if not _OWN_HOST.fullmatch(host):
        abort(Response("The studio answers only at 127.0.0.1 and localhost.\n", 403, mimetype="text/plain"))
    is_own = request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    is_own &= request.headers.get("Origin", f"http://{host}") == f"http://{host}"
    if request.method in ("GET", "HEAD"):
        is_allowed = is_own or (request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document")
    else:
        is_allowed = is_own and OWN_HEADER in request.headers
    if not is_allowed:
        abort(Response("The studio takes requests only from its own pages.\n", 403, mimetype="text/plain"))


def add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response
