"""The templates and fonts that a deck prints with: the built-in ones, and its own."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from pipeline.core import bundled
from pipeline.core.files import decode, is_inside
from pipeline.core.problems import Place, Problem, raise_on_errors

FOLDER = "templates/press"
BUILT_IN_FONTS = Path(__file__).parent / "fonts"
FONT_SUFFIXES = (".otf", ".ttf", ".otc", ".ttc")
_PACKAGE = re.compile(r'\b(import|include)\s+"@')


@dataclass(frozen=True)
class Sources:
    templates: dict[str, bytes]  # By path within FOLDER.
    fonts: dict[str, Path]  # By the name that a message would give.

    def digest(self, entry: str) -> str:
        """A hash of the fonts, the template, and every file that it names, however indirectly."""
        reached = [entry]
        for name in reached:
            text = self.templates[name]
            reached += (n for n in self.templates if n not in reached and f'{Path(n).name}"'.encode() in text)
        contents = [*(self.templates[name] for name in reached), *map(Path.read_bytes, self.fonts.values())]
        return hashlib.sha256(b"".join(hashlib.sha256(data).digest() for data in contents)).hexdigest()


def read_sources(root: Path) -> Sources:
    problems: list[Problem] = []
    paths = _files(bundled.TEMPLATES / "press") | _own_files(root, FOLDER, problems)
    templates = {name: path.read_bytes() for name, path in sorted(paths.items())}
    for name in templates:
        if name.endswith(".typ"):
            templates[name] = _checked(templates[name], f"{FOLDER}/{name}", problems)
    own_fonts = {f"fonts/{name}": path for name, path in _own_files(root, "fonts", problems).items()}
    fonts = _files(BUILT_IN_FONTS) | own_fonts
    raise_on_errors(problems)
    return Sources(
        templates, {name: path for name, path in fonts.items() if name.lower().endswith(FONT_SUFFIXES)}
    )


def _files(folder: Path) -> dict[str, Path]:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): path for path in paths}


def _own_files(root: Path, folder: str, problems: list[Problem]) -> dict[str, Path]:
    files = _files(root / folder)
    outside = [name for name, path in files.items() if not is_inside(path, root)]
    problems += (
        Problem(Place(f"{folder}/{name}"), "this links outside the deck; copy the file in")
        for name in outside
    )
    return {name: path for name, path in files.items() if name not in outside}


def _checked(data: bytes, name: str, problems: list[Problem]) -> bytes:
    text = decode(data, name, problems)
    if found := _PACKAGE.search(text):
        message = (
            f"Typst packages are not used, so that printing works offline; copy its files into {FOLDER}/"
        )
        problems.append(Problem(Place(name, text.count("\n", 0, found.start()) + 1), message))
    return text.encode()
