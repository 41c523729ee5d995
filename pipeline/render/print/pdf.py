"""Finishes Typst's PDF with the one thing that it cannot say: print this at actual size."""

from collections.abc import Iterable

from pipeline.core.problems import Problem, raise_on_errors
from pipeline.render.output import Output

_PREFERENCES = b"/ViewerPreferences<<"
_NO_SCALING = b"/PrintScaling/None"


def pdf_output(name: str, pdf: bytes, problems: Iterable[Problem]) -> Output:
    """Raises DeckError if any of the problems is an error."""
    return Output.of_file(f"out/{name}.pdf", _unscaled(pdf), raise_on_errors(problems))


def _unscaled(pdf: bytes) -> bytes:
    """Marks the PDF to print at actual size.

    The mark goes in the catalogue. That is the last object, so only the offset of the table after it moves.
    """
    body, _, ending = pdf.rpartition(b"startxref\n")
    table = int(ending.split()[0])
    at = body.rfind(_PREFERENCES, body.rfind(b" 0 obj", 0, table), table)
    if at < 0:
        return pdf  # Another Typst's layout. The ruler on each sheet still shows any scaling.
    at += len(_PREFERENCES)
    return b"".join(
        [body[:at], _NO_SCALING, body[at:], b"startxref\n%d\n%%%%EOF" % (table + len(_NO_SCALING))]
    )
