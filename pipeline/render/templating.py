"""Jinja, sandboxed and strict. A template in the deck replaces the built-in one of the same name."""

import json
import traceback
from collections.abc import Callable
from pathlib import Path, PurePath
from types import BuiltinMethodType, MethodType
from typing import Any, ClassVar

import jinja2
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from pipeline.core import bundled
from pipeline.core.files import decode, is_inside
from pipeline.core.problems import DeckError, Place, Problem
from pipeline.render import template_limits as limits

_JSON = json.JSONEncoder(ensure_ascii=False)
_PYDANTIC_NAMES = frozenset(dir(BaseModel))


class Templates:
    """A deck's templates. Each is compiled once, so keep the object to render many."""

    def __init__(self, deck_root: Path) -> None:
        self._environment = _Sandbox(
            loader=_Loader(deck_root),
            undefined=jinja2.StrictUndefined,
            autoescape=jinja2.select_autoescape(("html.j2", "svg.j2")),
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._environment.filters["json"] = _as_json
        filters = self._environment.filters
        filters |= {
            name: limits.checking(filters[name], limits.check_widths)
            for name in limits.PADDING & set(filters)
        }
        filters["format"] = limits.checking(filters["format"], lambda given: limits.check_format(given[0]))
        del self._environment.filters["random"], self._environment.globals["lipsum"]  # Bytes must not vary.

    def render(self, template_name: str, /, **context: object) -> str:
        try:
            template = self._environment.get_template(template_name)
            text = limits.joined(template.generate(context, range=limits.counted_range()))
            text.encode()  # Fails on half a character, which a template can write as "\ud83d".
        except DeckError:
            raise
        except Exception as error:  # A template is the deck's own code, and can raise anything.
            message = f"the template failed: {error}; correct it, or delete it to use the built-in one"
            raise DeckError([Problem(_place_of(error, template_name), message)]) from error
        return text


def render(deck_root: Path, template_name: str, /, **context: object) -> str:
    return Templates(deck_root).render(template_name, **context)


class _Sandbox(ImmutableSandboxedEnvironment):
    _verdicts: ClassVar[dict[tuple[type, str], bool]] = {}
    intercepted_binops = frozenset({"*", "**", "%"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        limits.check_operation(operator, left, right)
        return super().call_binop(context, operator, left, right)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        """Jinja calls this with each attribute that a template takes."""
        if not callable(value):
            return None
        if isinstance(value, BuiltinMethodType | MethodType) and isinstance(value.__self__, str):
            if value.__name__ in limits.PADDING:
                return limits.checking(value, limits.check_widths)
            if value.__name__ in ("format", "format_map"):
                limits.check_format(value.__self__)
        return super().wrap_str_format(value)

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        """Jinja allows any public method, and some of pydantic's (`parse_file`) read files and unpickle."""
        key = type(obj), attr
        if key not in self._verdicts:  # The answer depends on nothing else, and a page asks very often.
            forbidden = isinstance(obj, PurePath) or (isinstance(obj, BaseModel) and attr in _PYDANTIC_NAMES)
            self._verdicts[key] = not forbidden and super().is_safe_attribute(obj, attr, value)
        return self._verdicts[key]


class _Loader(jinja2.BaseLoader):
    def __init__(self, deck_root: Path) -> None:
        self._deck_root = deck_root

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        name = f"templates/{template}"
        own_folder = self._deck_root / "templates"
        for folder, boundary in ((own_folder, self._deck_root), (bundled.TEMPLATES, bundled.TEMPLATES)):
            path = folder.joinpath(*jinja2.loaders.split_template_path(template))
            if not path.is_file():
                continue
            if not is_inside(path, boundary):
                raise DeckError([Problem(Place(name), "this links outside the deck; copy the file in")])
            return decode(path.read_bytes(), name, []), name, None
        raise jinja2.TemplateNotFound(template, f'there is no template "{template}"')


def _as_json(value: object) -> str:
    if isinstance(value, jinja2.Undefined):
        str(value)  # Raises, naming the undefined variable.
    return _JSON.encode(value)


def _place_of(error: Exception, template_name: str) -> Place:
    """Jinja rewrites tracebacks so that the template's own lines are frames in them."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.startswith("templates/"):
            return Place(frame.filename, frame.lineno or 1)
    return Place(f"templates/{template_name}")
