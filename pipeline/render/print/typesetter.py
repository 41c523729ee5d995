"""Runs Typst in a folder that holds only templates, fonts, prepared art and JSON, and so nothing private."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pipeline.core.problems import DeckError, Place, Problem
from pipeline.render.print.design import FOLDER, Sources

if TYPE_CHECKING:
    from typst import TypstError, TypstWarning

# Typst forgets a memoized result after this many compilations that did not use it.
_MEMORY_SPAN = 11


class Typesetter:
    def __init__(self, folder: Path, sources: Sources) -> None:
        import typst  # Here, so that a build whose faces are all cached never loads it.

        self._folder = folder
        self._sources = sources
        self.warnings: list[Problem] = []
        for name, data in sources.templates.items():
            self.add(name, data)
        # A folder each, because Typst takes fonts in the order given, and a folder's own order is arbitrary.
        font_folders = {name: folder / f".font{n}" for n, name in enumerate(sources.fonts)}
        for name, font_folder in font_folders.items():
            font_folder.mkdir()
            shutil.copyfile(sources.fonts[name], font_folder / Path(name).name)
        fonts = typst.Fonts(include_system_fonts=False, font_paths=list(font_folders.values()))
        loaded = {Path(font.path).parent.name for font in fonts.fonts() if font.path}
        message = "this is not a font that can be read, so it is not used; replace it with an OTF or TTF file"
        self.warnings += (
            Problem(Place(n), message, "warning") for n, f in font_folders.items() if f.name not in loaded
        )
        self.add(".empty.typ", b"")
        self._compiler = typst.Compiler(
            folder / ".empty.typ", root=folder, font_paths=fonts, ignore_system_fonts=True
        )

    def add(self, name: str, data: bytes) -> None:
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def pages(
        self, entry: str, data: Mapping[str, object], kind: Literal["pdf", "svg", "png"], ppi: float = 300
    ) -> list[bytes]:
        """Set a template, which reads `data.json`. A PDF is one item, whatever its length."""
        import typst

        self.add("data.json", json.dumps(data).encode())
        try:
            output, warnings = self._compiler.compile_with_warnings(
                self._folder / entry, format=kind, ppi=ppi, pdf_tags=False
            )
        except typst.TypstError as error:
            message = (
                f"the template failed: {error.message}; correct it, or delete it to use the built-in one"
            )
            raise DeckError([Problem(self._place(error, entry), self._unrooted(message))]) from None
        self.warnings += (
            Problem(self._place(w, entry), self._unrooted(w.message), "warning") for w in warnings
        )
        return output if isinstance(output, list) else [output or b""]

    def faults(self) -> list[dict[str, Any]]:
        """What the template last set could not fit or show well."""
        found: list[dict[str, Any]] = json.loads(self._compiler.query("<fault>", field="value"))
        return found

    def pages_of(self, label: str) -> list[int]:
        """The pages where the last template put this label. Asking in the template would set it twice."""
        found: list[int] = json.loads(self._compiler.eval(f"query(<{label}>).map(m => m.location().page())"))
        return found

    def forget(self) -> None:
        """Free the layouts that Typst keeps, which would otherwise grow with the deck."""
        for _ in range(_MEMORY_SPAN):
            self._compiler.compile(self._folder / ".empty.typ", format="svg")

    def _place(self, trouble: "TypstError | TypstWarning", entry: str) -> Place:
        for path, line, column in re.findall(r"┌─ (.+):(\d+):(\d+)", trouble.diagnostic):
            names = [
                name for name in self._sources.templates if f"/{Path(path).as_posix()}".endswith(f"/{name}")
            ]
            if names:
                return Place(f"{FOLDER}/{max(names, key=len)}", int(line), int(column) + 1)
        return Place(f"{FOLDER}/{entry}")

    def _unrooted(self, message: str) -> str:
        return message.replace(str(self._folder), FOLDER)


@contextmanager
def typesetting(sources: Sources) -> Iterator[Typesetter]:
    with tempfile.TemporaryDirectory(prefix="witchpress-") as folder:
        yield Typesetter(Path(folder).resolve(), sources)
