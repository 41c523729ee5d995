"""The words that a reader can get out of a file that we write."""

import base64
import html
import json
import re
import threading
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

_PDFIUM = threading.Lock()  # The library serves one thread at a time.
_TAG = re.compile(r"<[^<>]*>")
_ESCAPE = re.compile(r"(?:\\(?:u[0-9a-fA-F]{4}|[nrt\\]))+")
_BRACKETED = re.compile(r"\[([a-z\s+-]+)\]")
_DRAWING = re.compile(rb"image/svg\+xml;base64,((?:[A-Za-z0-9+/=]{4})+)")
_WORDS_IN_DRAWING = re.compile(r'(?<=>)[^<{}]+(?=<)|(?<= id=")[^"]+|(?<= class=")[^"]+')
_EMBEDDED = re.compile(r";base64,[\w+/=]+")


def texts_of(name: str, data: bytes) -> Iterator[str]:
    """The texts in a file: its name, and its contents unless they are pixels. SVG art in a face counts."""
    yield name
    if data.startswith(b"%PDF"):
        with _PDFIUM:
            texts = list(_pdf_texts(data))
        yield from texts
    elif name.endswith(".html"):
        page = _EMBEDDED.sub("", data.decode(errors="replace"))
        yield html.unescape(_TAG.sub("", page))  # A highlight may split a name.
        yield unquote(html.unescape("\n".join(set(_TAG.findall(page)))))
    elif name.endswith(".json"):
        yield _ESCAPE.sub(lambda found: json.loads(f'"{found[0]}"'), data.decode(errors="replace"))
    elif name.endswith(".svg"):
        for drawing in map(base64.b64decode, _DRAWING.findall(data)):
            yield html.unescape("\n".join(_WORDS_IN_DRAWING.findall(drawing.decode(errors="replace"))))
    elif not name.endswith(".png") and b"\0" not in data[:1000]:
        yield data.decode(errors="replace")


def _pdf_texts(data: bytes) -> Iterator[str]:
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError:  # Not one of ours, but a locked or damaged one that was put in the site.
        return
    try:
        yield "\n".join(document.get_metadata_dict().values())
        for page in document:
            yield _BRACKETED.sub(_without_pictographs, page.get_textpage().get_text_range())
            page.close()
    finally:
        document.close()


def _without_pictographs(bracketed: re.Match[str]) -> str:
    """Drops a stand-in for an emoji, such as "[crystal ball]", which is no leak of the name Crystal."""
    try:
        signs = [unicodedata.lookup(" ".join(name.split())) for name in bracketed[1].split("+")]
    except KeyError:
        return bracketed[0]
    return "[]" if all(unicodedata.category(sign[0]) == "So" for sign in signs) else bracketed[0]
