"""Asks a server that speaks OpenAI's chat protocol, as Ollama, llama.cpp and most hosted services do."""

import http.client
import ipaddress
import json
import os
import time
import urllib.request
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from pipeline.desk.opinion.answers import SCHEMA

URL_VARIABLE, MODEL_VARIABLE, KEY_VARIABLE = "WITCHPRESS_LLM_URL", "WITCHPRESS_LLM", "WITCHPRESS_LLM_KEY"
MOST_SECONDS = 300.0  # A model on a laptop is slow.
PAUSES = (2.0, 10.0, 30.0)  # Before each further try, unless the server says how long to wait.
_LONGEST_PAUSE = 120.0
_MOST_BYTES = 2_000_000
_MOST_TOKENS = 4_000  # A small model may never stop by itself.
_WORTH_REPEATING = (408, 409, 429, 500, 502, 503, 504, 529)
_TOO_LONG = ("context size", "context length", "context window", "context_length", "too long", "too large")


class EndpointError(Exception):
    """The message says what went wrong, and the fix."""


class TooLongError(EndpointError):
    """Fewer lines at a time may work."""


@dataclass
class Endpoint:
    url: str
    model: str
    key: str = field(default="", repr=False)
    # Not every server knows these, so they are left out after a refusal.
    _extras: dict[str, Any] = field(
        default_factory=lambda: {
            "temperature": 0,
            "max_tokens": _MOST_TOKENS,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "findings", "strict": True, "schema": SCHEMA},
            },
        },
        repr=False,
    )

    @property
    def where(self) -> str:
        return f"{urlsplit(self.url).netloc}, on {'this' if _is_local(self.url) else 'another'} computer"

    def ask(self, instructions: str, pages: str) -> str:
        messages = [{"role": "system", "content": instructions}, {"role": "user", "content": pages}]
        pauses = list(PAUSES)
        while True:
            status, body, asked_pause = self._post(
                {"model": self.model, "messages": messages, **self._extras}
            )
            if status == 200:
                return _content_of(body)
            if status == 413 or (status == 400 and any(sign in body.lower() for sign in _TOO_LONG)):
                raise TooLongError("the model cannot take this much text; give it a longer context")
            if status in (400, 422) and self._extras:
                self._extras = {}
            elif status in (0, *_WORTH_REPEATING) and pauses:
                usual = pauses.pop(0)
                time.sleep(min(asked_pause or usual, _LONGEST_PAUSE))
            else:
                raise EndpointError(self._explain(status, body))

    def _post(self, payload: dict[str, Any]) -> tuple[int, str, float | None]:
        """The status (0 if no answer came), the body, and any pause that the server asks for."""
        # Without a handler for redirects, the key and the text go to the address given and no other.
        opener = urllib.request.OpenerDirector()
        proxies: dict[str, str] | None = {} if _is_local(self.url) else None
        for handler in (urllib.request.HTTPHandler(), urllib.request.HTTPSHandler()):
            opener.add_handler(handler)
        opener.add_handler(urllib.request.ProxyHandler(proxies))
        headers = {"Content-Type": "application/json", "User-Agent": "witchpress"}
        headers |= {"Authorization": f"Bearer {self.key}"} if self.key else {}
        request = urllib.request.Request(self.url, json.dumps(payload).encode(), headers)
        try:
            with opener.open(request, timeout=MOST_SECONDS) as response:
                pause = response.headers.get("Retry-After", "")
                body = response.read(_MOST_BYTES).decode(errors="replace")
                return response.status, body, float(pause) if pause.isdecimal() else None
        except (OSError, ValueError, http.client.HTTPException) as error:
            reason = getattr(error, "reason", error)
            if isinstance(reason, TimeoutError | ConnectionResetError | http.client.IncompleteRead):
                return 0, "", None
            raise EndpointError(
                f"the server cannot be reached ({reason}); check its address, and that it is running"
            ) from None

    def _explain(self, status: int, body: str) -> str:
        if not status:
            return "the server did not answer in time; try again later, or with a smaller model"
        fixes = {
            401: f"put a valid key in {KEY_VARIABLE}",
            403: f"put a valid key in {KEY_VARIABLE}",
            404: "check the model's name, and the address, which usually ends in /v1",
            429: "wait, or check your account's limits",
        }
        said = ""
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            error = json.loads(body)["error"]
            said = str(error["message"] if isinstance(error, dict) else error)
        said = said.replace(self.key, "[key]") if self.key else said
        fix = fixes.get(status, "check the address, or try again later")
        return f"the server answered {status}{f' ({said[:200]})' if said else ''}; {fix}"


def endpoint_at(address: str, model: str, *, with_key: bool = True) -> Endpoint:
    """Raises ValueError with the fix. The key is never a flag or a field, so that nothing keeps a copy."""
    parts, key = urlsplit(address.strip()), os.environ.get(KEY_VARIABLE, "").strip() if with_key else ""
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.username or parts.port == 0:
        raise ValueError("give an address such as http://localhost:11434/v1, with no password in it")
    if key and parts.scheme == "http" and not _is_local(address):
        raise ValueError("the key would cross the network unprotected; use an address with https://")
    if not (key.isascii() and key.isprintable()):
        raise ValueError(f"{KEY_VARIABLE} holds a character that no key has; copy the key again")
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return Endpoint(parts._replace(path=f"{path}/chat/completions").geturl(), model.strip(), key)


def _is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _content_of(body: str) -> str:
    try:
        return str(json.loads(body)["choices"][0]["message"]["content"] or "")
    except (ValueError, LookupError, TypeError, RecursionError):
        raise EndpointError(
            "the answer is not a chat server's; check the address, which usually ends in /v1"
        ) from None
