"""The forms for what an editor chooses for a card rather than counts: names, rating, art and power."""

from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple, get_args

from flask import request

from pipeline.core.files import is_inside, numbered
from pipeline.desk import new_witch
from pipeline.desk.editing import Editing
from pipeline.desk.studio.forms import Edit, Fields, FormError, Values, checked, chosen
from pipeline.desk.studio.state import current_studio
from pipeline.desk.yaml_edit.changes import Change, Put
from pipeline.desk.yaml_edit.saving import create
from pipeline.games.duel.powers import FAMILIES, Power
from pipeline.records.references import deck_path
from pipeline.render.print.art import FOR_SCREEN, UnreadableArtError, prepare_art
from pipeline.render.print.design import read_sources
from pipeline.render.print.typesetter import typesetting

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_DETAILS = ("name", "epithet", "affinity", "art")
_CHECKS: dict[str, Callable[[str], str | Decimal]] = {
    "name": new_witch.checked_line,
    "epithet": new_witch.checked_line,
    "rating": new_witch.checked_rating,
}


class Parameter(NamedTuple):
    key: str
    value: object
    choices: tuple[str, ...]  # Empty for a number.
    help: str


def parameters_of(power: Power | None) -> list[Parameter]:
    fields = type(power).model_fields if power else {}
    return [
        Parameter(key, getattr(power, key), get_args(field.annotation), field.description or "")
        for key, field in fields.items()
        if key not in ("name", "family")
    ]


def pictures_for(editing: Editing) -> list[tuple[str, str]]:
    """The values and labels of the Art menu."""
    root, own = editing.file.root, editing.file.witch.art
    paths = (path for path in sorted((root / "art").glob("[!.]*")) if path.suffix.lower() in _PICTURES)
    labels = {f"art/{path.name}": path.name for path in paths}
    if own and own not in labels:
        labels[own] = own if _is_in_deck(root, own) else f"{own} (missing)"
    return list(labels.items())


def details_of(editing: Editing) -> Values:
    return {key: str(getattr(editing.file.witch, key) or "") for key in _DETAILS} | {
        "rating": f"{editing.file.witch.rating.normalize():f}"
    }


def _save_details(editing: Editing, changed: Values) -> None:
    witch = editing.file.witch
    given: dict[str, str | Decimal | None] = {key: text or None for key, text in changed.items()}
    given |= {key: checked(key, check) for key, check in _CHECKS.items() if key in changed}
    if given.get("art") and not _is_in_deck(editing.file.root, changed["art"]):
        raise FormError("That picture is not in the deck. Choose another, or upload it", "art")
    changes = [Put((key,), v, before="claims") for key, v in given.items() if v != getattr(witch, key)]
    editing.save(f"set her {' and '.join(given)}", changes)


def _is_in_deck(root: Path, written: str) -> bool:
    return is_inside(path := deck_path(root, written), root) and len(written) <= 250 and path.is_file()


def power_values(editing: Editing) -> Values:
    power = editing.file.witch.power
    if power is None:
        return {"family": "", "name": ""}
    values = {parameter.key: str(parameter.value or "") for parameter in parameters_of(power)}
    return {"family": power.family, "name": power.name, **values}


def _save_power(editing: Editing, changed: Values) -> None:
    """Saves the power. A newly chosen family gets the settings last tried for it, or else its example's."""
    old, given = editing.file.witch.power, power_values(editing) | changed
    was: dict[str, Any] = {key: getattr(old, key) for key in type(old).model_fields} if old else {}
    tried = current_studio().powers_tried.setdefault(editing.file.id, {})
    if old:
        tried[old.family] = was
    if not given["family"]:
        editing.save("took away her power", [Put(("power",), None)])
        return
    family = chosen("family", FAMILIES) if "family" in changed else given["family"]
    power: dict[str, Any] = {"name": family.upper(), "family": family}
    if "family" in changed:
        power |= tried.get(family) or FAMILIES[family].example
    else:
        power |= {key: _number_or_text(given[key]) for key, *_ in parameters_of(old)}
    if given["name"] not in ("", was.get("family", "").upper()):
        power["name"] = given["name"]
    changes: list[Change] = [Put(("power",), {k: v for k, v in power.items() if v is not None}, "claims")]
    if old:
        changes = [Put(("power", k), power.get(k)) for k in was | power if power.get(k) != was.get(k)]
    editing.save(f"set her power's {' and '.join(changed)}", changes)


def _save_art(editing: Editing) -> None:
    """Saves the picture in art/, named after the Witch's id. It never replaces another picture."""
    root, upload = editing.file.root, request.files["picture"]
    data, suffix = upload.read(), Path(upload.filename or "").suffix.lower()
    try:
        if suffix not in _PICTURES:
            raise UnreadableArtError("is of another kind")
        with typesetting(read_sources(root)) as typesetter:
            prepare_art(typesetter, data, FOR_SCREEN)
    except UnreadableArtError as error:
        raise FormError(f"This file {error}; choose a PNG, JPEG, WebP or plain SVG", "picture") from None
    names = (f"art/{stem}{suffix}" for stem in numbered(editing.file.id))
    name = next(name for name in names if create(root, name, data))
    try:
        editing.save("set her art", [Put(("art",), name, before="claims")])
    except Exception:
        (root / name).unlink()
        raise


def _number_or_text(text: str) -> int | str | None:
    return int(text) if text.isdecimal() and len(text) < 10 else text or None


EDITS: dict[str, Edit] = {
    "details": Fields(details_of, _save_details),
    "power": Fields(power_values, _save_power),
    "art": _save_art,
}
