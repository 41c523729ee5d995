"""The forms for what is hers to choose rather than to count: names, rating, art and power."""

from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, get_args

from flask import request

from pipeline.desk import new_witch
from pipeline.desk.editing import Editing
from pipeline.desk.studio.responding import chosen, typed
from pipeline.desk.yaml_edit.changes import Change, Put
from pipeline.desk.yaml_edit.saving import create, refusal
from pipeline.games.duel.powers import FAMILIES, Power
from pipeline.render.print.art import FOR_SCREEN, UnreadableArtError, prepare_art
from pipeline.render.print.design import read_sources
from pipeline.render.print.typesetter import typesetting

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".svg")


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


def pictures_in(root: Path) -> list[str]:
    paths = (path for path in sorted((root / "art").glob("[!.]*")) if path.suffix.lower() in _PICTURES)
    return [f"art/{path.name}" for path in paths]


def save_details(editing: Editing) -> None:
    witch = editing.file.witch
    try:
        rating = new_witch.checked_rating(typed("rating"))
    except ValueError as error:
        raise refusal("Rating", str(error)) from None
    given: dict[str, str | Decimal | None] = {"rating": rating}
    given |= {key: typed(key) or None for key in ("name", "epithet", "affinity", "art")}
    changed = {key: value for key, value in given.items() if value != getattr(witch, key)}
    editing.save(
        f"set her {' and '.join(changed)}", [Put((k,), v, before="claims") for k, v in changed.items()]
    )


def save_power(editing: Editing) -> None:
    """A new family starts from the manual's example, so that the power is whole at every step."""
    old = editing.file.witch.power
    if not typed("family"):
        editing.save("took away her power", [Put(("power",), None)])
        return
    name = chosen("family", FAMILIES)
    was: dict[str, Any] = {key: getattr(old, key) for key in type(old).model_fields} if old else {}
    if old and old.family == name:
        given: dict[str, Any] = {key: _number_or_text(typed(key)) for key, *_ in parameters_of(old)}
    else:
        given = dict(FAMILIES[name].example)
    is_unnamed = not typed("name") or typed("name") == was.get("family", "").upper()
    power = {"name": name.upper() if is_unnamed else typed("name"), "family": name, **given}
    changes: list[Change] = [Put(("power",), power, before="claims")]
    if old:
        changes = [
            Put(("power", key), power.get(key)) for key in was | power if power.get(key) != was.get(key)
        ]
    editing.save("set her power", changes)


def save_art(editing: Editing) -> None:
    """The picture goes into art/ under her id, and never over another."""
    root, upload = editing.file.root, request.files["picture"]
    data, suffix = upload.read(), Path(upload.filename or "").suffix.lower()
    try:
        if suffix not in _PICTURES:
            raise UnreadableArtError("is of another kind")
        with typesetting(read_sources(root)) as typesetter:
            prepare_art(typesetter, data, FOR_SCREEN)
    except UnreadableArtError as error:
        raise refusal("Art", f"this file {error}; choose a PNG, JPEG, WebP or plain SVG") from None
    names = (f"art/{editing.file.id}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    name = next(name for name in names if create(root, name, data))
    try:
        editing.save("set her art", [Put(("art",), name, before="claims")])
    except Exception:
        (root / name).unlink()
        raise


def _number_or_text(text: str) -> int | str | None:
    return int(text) if text.isdecimal() and len(text) < 10 else text or None
