"""`init` makes a whole deck or none, and a deck's CI can be brought up to date."""

import errno
import importlib.metadata
import itertools
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from pipeline.desk.new_deck import pinned_copy
from tests.support import run, snapshot, write


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    assert run(folder, "init", ".").exit_code == 0
    return snapshot(folder)


def test_the_deck_builds_without_warnings_and_is_never_overwritten(tmp_path):
    assert run(tmp_path, "init", "d").exit_code == 0
    result = run(tmp_path / "d", "build")
    assert (result.exit_code, result.stderr) == (0, "")
    before = snapshot(tmp_path)
    assert run(tmp_path, "init", "d", "--starter").exit_code == 1
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("killed", [False, True], ids=["full disk", "killed"])
@pytest.mark.parametrize("operation", ["write_bytes", "replace"])
def test_it_can_be_run_again_wherever_it_was_cut_short(tmp_path, monkeypatch, whole, operation, killed):
    copy = {name: data for name, data in whole.items() if name.startswith(pinned_copy.FOLDER)}
    monkeypatch.setattr(pinned_copy, "pinned_copy", lambda: copy)  # Zipping it forty times would be slow.
    real = getattr(Path, operation)
    for failing in range(len(whole)):
        folder, calls = tmp_path / str(failing), itertools.count()

        def fail_once(path, argument, calls=calls, failing=failing):
            if next(calls) != failing:
                return real(path, argument)
            if operation == "write_bytes":
                real(path, argument[:9])
            raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch:
            patch.setattr(Path, operation, fail_once)
            if killed:  # A killed process tidies nothing away.
                patch.setattr(shutil, "rmtree", lambda *_, **__: None)
            assert "No space left" in run(tmp_path, "init", folder).stderr
        if (operation, killed) == ("write_bytes", False):
            assert snapshot(folder) == {}
        assert run(tmp_path, "init", folder).exit_code == 0
        assert snapshot(folder) == whole


def test_the_workflows_copy_has_these_versions_and_no_witch_of_the_checkout(tmp_path):
    run(tmp_path, "init", ".")
    copy = tmp_path / ".github/witchpress"
    pins = dict(line.split("==") for line in (copy / "constraints.txt").read_text().splitlines())
    for name in ("spacy", "thinc", "typst", "pydantic-core"):
        assert pins[name] == importlib.metadata.version(name)
    assert not {"witchpress", "pytest", "tokenizers"} & pins.keys()
    assert sys.version.startswith((copy / "python-version.txt").read_text().strip() + ".")
    with zipfile.ZipFile(*copy.glob("*.whl")) as wheel:
        assert [name for name in wheel.namelist() if "_bundled/claims" in name or ".pyc" in name] == []


def test_update_ci_renews_the_copy_and_keeps_what_the_editor_wrote(tmp_path, whole):
    assert run(tmp_path, "init", ".", "--update-ci").exit_code == 1
    own = ("claims/heron.yaml", ".github/workflows/cards.yml")
    for name in (
        *own,
        ".github/witchpress/witchpress-0.0.1-py3-none-any.whl",
        ".github/witchpress/constraints.txt",
    ):
        write(tmp_path, name, "mine")
    result = run(tmp_path, "init", ".", "--update-ci")
    assert "Kept your .github/workflows/cards.yml" in result.stdout
    renewed = {name: data for name, data in whole.items() if name.startswith((".github", ".pre-commit"))}
    assert snapshot(tmp_path) == renewed | dict.fromkeys(own, b"mine")
