"""A card's QR code, as line work for the face template."""

import re
from typing import TypedDict

# Up to this many bytes, a code that survives more scuffing still has only 33 squares a side.
_ROOM_TO_SPARE = 62
# Trying all eight masks takes most of the time, and a reader accepts any. This one is a fine check pattern.
_MASK = 0
_DARK_RUN = re.compile(b"\x01+")


class QrCode(TypedDict):
    side: int  # In squares, without the blank margin.
    path: str  # SVG, one unit to a square.


def qr_code(address: str) -> QrCode:
    import segno  # Here, so that a deck with no address never loads it.

    rows = segno.make_qr(address, error="m" if len(address) <= _ROOM_TO_SPARE else "l", mask=_MASK).matrix
    runs = ((run.start(), y, len(run[0])) for y, row in enumerate(rows) for run in _DARK_RUN.finditer(row))
    return {"side": len(rows), "path": "".join(f"M{x} {y}h{width}v1H{x}z" for x, y, width in runs)}
