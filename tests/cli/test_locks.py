"""The locks say what pyproject.toml says."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
WANTED = {"requirements.lock": PROJECT["dependencies"]} | {
    f"requirements-{extra}.lock": lines for extra, lines in PROJECT["optional-dependencies"].items()
}


def pins(*locks):
    """Each package's versions. Parsing fails on a line that names a registry."""
    found = {}
    for line in (line for lock in locks for line in (ROOT / lock).read_text("utf-8").splitlines()):
        pin = Requirement(line)
        [exact] = pin.specifier
        assert (exact.operator, pin.url) == ("==", None), line
        found.setdefault(canonicalize_name(pin.name), set()).add(exact.version)
    return found


@pytest.mark.parametrize("lock", WANTED)
def test_every_requirement_is_pinned_to_a_version_that_it_allows(lock):
    pinned = pins("requirements.lock", lock)  # An extra is installed under both.
    for wanted in map(Requirement, WANTED[lock]):
        versions = pinned.get(canonicalize_name(wanted.name))
        assert versions, f"{wanted.name} is not in {lock}; run: make lock"
        assert all(map(wanted.specifier.contains, versions)), f"{wanted} is at {versions}; run: make lock"


def test_the_locks_agree_with_each_other():
    locks = [pins(lock) for lock in WANTED]
    differing = {name for a in locks for b in locks for name in a.keys() & b.keys() if a[name] != b[name]}
    assert not differing, "run: make lock"


def test_the_main_lock_needs_no_optional_package_that_lacks_wheels():
    assert "tokenizers" in pins("requirements-suggest.lock")
    assert "tokenizers" not in pins("requirements.lock", "requirements-dev.lock")


def test_everything_that_users_install_has_a_floor_for_the_lowest_versions_job_to_try():
    wanted = map(Requirement, [*WANTED["requirements.lock"], *WANTED["requirements-suggest.lock"]])
    assert [each.name for each in wanted if not re.search("[>=~]=", str(each.specifier))] == []
