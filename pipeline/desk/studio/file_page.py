"""One of the deck's YAML files as plain text: the way to mend what no other page can."""

from functools import partial
from pathlib import Path

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from pipeline.core.files import encoding_of, is_inside
from pipeline.desk.studio.forms import Fields, FormError, Values
from pipeline.desk.studio.responding import carry_out
from pipeline.desk.studio.state import current_studio
from pipeline.desk.witch_file import bytes_of
from pipeline.desk.yaml_edit.saving import write_over
from pipeline.records.deck import witch_files
from pipeline.records.document import MAX_FILE_BYTES

pages = Blueprint("file", __name__)


@pages.route("/files/<path:name>", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    studio = current_studio()
    with studio.lock:
        if name not in editable_files(studio.root):
            abort(404)
        form = Fields(partial(_values, name), partial(_save, name))
        notice, status = carry_out({"text": partial(form, studio.root)})
        context = {"notice": notice, "stamp": studio.stamp(), "values": _values(name, studio.root)}
        problems = [problem for problem in studio.deck().problems if problem.place.file == name]
    return render_template("file.html.j2", name=name, problems=problems, **context), status


def editable_files(root: Path) -> set[str]:
    """The files that may be edited. A name in a request is looked up here, and never used as a path."""
    own = (path for path in root.glob("*.[yY]*") if path.stem.lower() in ("deck", "rubric"))
    paths = (path for path in (*own, *witch_files(root, [])) if is_inside(path, root) and path.is_file())
    return {path.relative_to(root).as_posix() for path in paths if path.stat().st_size <= MAX_FILE_BYTES}


def _values(name: str, root: Path) -> Values:
    data = bytes_of(root, root / name)
    return {"text": data.decode(encoding_of(data), "replace").removeprefix("\ufeff").replace("\r\n", "\n")}


def _save(name: str, root: Path, changed: Values) -> None:
    """Saves with the file's own line ends and encoding, even with errors: those are mended one by one."""
    seen = bytes_of(root, root / name)
    old = seen.decode(encoding := encoding_of(seen), "replace")
    text = request.form["text"].replace("\r\n", "\n").replace("\n", "\r\n" if "\r\n" in old else "\n")
    if not changed["text"]:
        raise FormError("That would empty the whole file", "text")
    try:
        data = ("\ufeff" * old.startswith("\ufeff") + text).encode(encoding)
    except UnicodeError:
        data = text.encode()
    write_over(root, name, seen, data)
