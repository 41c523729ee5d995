"""Writes Typst's PDF with the one thing that it cannot say: print this at actual size."""

from pathlib import Path

from pipeline.core.files import write_atomically
from pipeline.core.problems import DeckError, Place, Problem

_PREFERENCES = b"/ViewerPreferences<<"
_NO_SCALING = b"/PrintScaling/None"


def write_pdf(path: Path, pdf: bytes) -> None:
    if path.suffix.lower() != ".pdf" and path.is_file():
        with path.open("rb") as file:
            if file.read(4) not in (b"", b"%PDF"):
                raise DeckError(
                    [Problem(Place(str(path)), "this is not a PDF, so it was kept; choose another name")]
                )
    write_atomically(path, unscaled(pdf))


def unscaled(pdf: bytes) -> bytes:
    """The catalogue is the last object, so only the offset of the table that follows it moves."""
    body, _, ending = pdf.rpartition(b"startxref\n")
    table = int(ending.split()[0])
    at = body.rfind(_PREFERENCES, body.rfind(b" 0 obj", 0, table), table)
    if at < 0:
        return pdf  # Another Typst's layout. The ruler on each sheet still shows any scaling.
    at += len(_PREFERENCES)
    return b"".join(
        [body[:at], _NO_SCALING, body[at:], b"startxref\n%d\n%%%%EOF" % (table + len(_NO_SCALING))]
    )
