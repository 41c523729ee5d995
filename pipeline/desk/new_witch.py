"""Makes a Witch's file."""

import re
import unicodedata
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from pipeline.core import bundled
from pipeline.desk.witch_file import WitchFile, find_witch
from pipeline.desk.yaml_edit.saving import create, refusal
from pipeline.desk.yaml_edit.writing import inline
from pipeline.records.document import first_reason
from pipeline.records.fields import Line, Rating
from pipeline.records.witch import SCHEMA_FILE, SCHEMA_LINK, STAND_IN_EPITHET

STAND_IN_RATING = Decimal(5)

_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_FILE = """\
# The file's name is her id. See her numbers with: witchpress explain {id}
name: {name}
epithet: {epithet}
rating: {rating}   # your opinion, 0 to 10; her Witchcraft is ten times this

# These are optional. To use one, take away the "# " at the start of its lines.
# affinity: greed   # otherwise her highest counted attribute
# art: art/{id}.png   # otherwise a sigil is drawn from her numbers
# private: "Who she really is. This never reaches any output."
# power:   # its rules text is written for you
#   name: EARLY BIRD
#   family: boost
#   attribute: pressure
#   amount: 20

# Bring in a page's claims with: witchpress import {id} FILE
# Or write them under "claims:", like this. Only verified claims count.
#   - text: "Her words, in double quotes."
#     source: https://example.org/offer
#     status: verified
claims:
"""


def checked_id(typed: str) -> str:
    """The id, tidied. Like the other `checked_` functions, it raises ValueError with the fix."""
    witch_id = unicodedata.normalize("NFC", typed.strip())
    if not re.fullmatch(r"\w[\w.-]{0,59}", witch_id) or _RESERVED_ON_WINDOWS.fullmatch(witch_id):
        fix = f"use letters, digits and hyphens, such as {id_for(typed) or 'night-owl'}"
        raise ValueError(f'"{typed}" cannot be an id, which is also a file\'s name; {fix}')
    if witch_id.lower().endswith((".yaml", ".yml")):
        raise ValueError(f'an id has no ending; write "{witch_id.rpartition(".")[0]}"')
    return witch_id


def checked_line(typed: str) -> str:
    return str(_checked(Line, typed))


def checked_rating(typed: str) -> Decimal:
    return Decimal(f"{_checked(Rating, typed).normalize():f}")


def id_for(name: str) -> str:
    plain = "-".join(re.findall(r"\w+", unicodedata.normalize("NFC", name).lower()))[:50]
    return f"{plain}-witch" if _RESERVED_ON_WINDOWS.fullmatch(plain) else plain


def name_for(witch_id: str) -> str:
    return re.sub(r"[-_]+", " ", witch_id).strip().upper() or witch_id


def require_free(root: Path, witch_id: str) -> None:
    if taken := find_witch(root, witch_id):
        raise refusal(
            f"claims/{taken.name}", "she is already here, and nothing was changed; choose another id"
        )


def make_witch(
    root: Path, witch_id: str, name: str, epithet: str = STAND_IN_EPITHET, rating: Decimal = STAND_IN_RATING
) -> WitchFile:
    """Takes checked values. Never overwrites a file."""
    require_free(root, witch_id)
    if not (root / SCHEMA_FILE).exists():
        create(root, SCHEMA_FILE, (bundled.STARTER_DECK / SCHEMA_FILE).read_bytes())
    text = SCHEMA_LINK + _FILE.format(id=witch_id, name=inline(name), epithet=inline(epithet), rating=rating)
    file = f"claims/{witch_id}.yaml"
    if not create(root, file, text.encode()):
        raise refusal(file, "this name was taken just now, and nothing was changed; choose another id")
    return WitchFile.read(root, root / file)


def _checked(kind: Any, typed: str) -> Any:
    if not typed.strip():
        raise ValueError("this cannot be blank")
    try:
        return TypeAdapter(kind).validate_python(typed)
    except ValidationError as error:
        raise ValueError(first_reason(error)) from None
