"""The copy of witchpress that a deck's workflow installs: this very program, with these very dependencies.

It is kept in the deck because witchpress is not on PyPI, and a fork's pull request gets no variable or secret
that could lead to it elsewhere.
"""

import base64
import hashlib
import io
import sys
import zipfile
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pipeline.core import bundled

FOLDER = ".github/witchpress"

_PACKAGE = Path(__file__).resolve().parents[2]
_WHEEL_HEADERS = b"Wheel-Version: 1.0\nGenerator: witchpress\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def pinned_copy() -> dict[str, bytes]:
    installed = metadata.distribution("witchpress")
    name = f"witchpress-{installed.version}"
    pins = "".join(f"{package}=={version}\n" for package, version in sorted(_dependencies().items()))
    return {
        f"{FOLDER}/{name}-py3-none-any.whl": _wheel(installed, f"{name}.dist-info"),
        f"{FOLDER}/constraints.txt": pins.encode(),
        f"{FOLDER}/python-version.txt": f"{sys.version_info.major}.{sys.version_info.minor}\n".encode(),
    }


def _dependencies() -> dict[str, str]:
    """The installed version of everything that witchpress needs, directly or not."""
    versions: dict[str, str] = {}
    waiting, seen = [("witchpress", "")], set()
    while waiting:
        name, extra = needed = waiting.pop()
        if needed in seen:
            continue
        seen.add(needed)
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
        versions[name] = package.version.partition("+")[0]  # PyPI has no local builds, such as 1.0+deb1.
        for each in map(Requirement, package.requires or ()):
            if each.marker is None or each.marker.evaluate({"extra": extra}):
                waiting += [(canonicalize_name(each.name), part) for part in ("", *each.extras)]
    del versions["witchpress"]
    return versions


def _wheel(installed: metadata.Distribution, info: str) -> bytes:
    # Never the starter deck: in a checkout, its claims/ may hold an editor's own Witches and private notes.
    files = {
        name: data
        for name, data in _files_in(_PACKAGE, "pipeline").items()
        if not name.startswith("pipeline/_bundled/")
    }
    for folder in ("templates", "schemas"):
        files |= _files_in(bundled.STARTER_DECK / folder, f"pipeline/_bundled/{folder}")
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{info}/WHEEL"] = _WHEEL_HEADERS
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # With its fixed date, the same program gives the same bytes.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel.getvalue()


def _files_in(folder: Path, prefix: str) -> dict[str, bytes]:
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in sorted(folder.rglob("[!.]*"))
        if path.is_file() and path.suffix != ".pyc"
    }


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
