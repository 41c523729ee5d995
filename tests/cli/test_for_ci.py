"""What a deck's CI relies on."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from pipeline.core.version import __version__
from pipeline.render.schemas import schema_files
from tests.support import read_json, run, snapshot, unavailable, write, write_witch

ROOT = Path(__file__).resolve().parents[2]


def test_check_gives_json_and_annotations_and_strict_fails_on_warnings(tmp_path):
    write_witch(tmp_path, "m", "Was 197, yours for 39.")
    assert [run(tmp_path, "check", *flags).exit_code for flags in ((), ("--strict",))] == [0, 1]
    write(tmp_path, "claims/a,b.yaml", 'name: A\nepithet: B\nrating: "100%\\n::stop-commands::x"\n')
    result = run(tmp_path, "check", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["errors"], report["warnings"]) == (1, 2, 1)
    assert {"file": "claims/m.yaml", "line": 7, "column": 12, "severity": "warning"}.items() < report[
        "problems"
    ][2].items()
    lines = run(tmp_path, "check", "--format", "github").stdout.splitlines()
    assert len(lines) == 3
    assert lines[1].startswith(f'::error file={tmp_path}/claims/a%2Cb.yaml,line=3,col=9::"100%25 ')


def test_the_committed_schemas_are_current_and_fit_the_starter_decks_cards():
    for name, data in schema_files().items():
        assert (ROOT / "schemas" / name).read_bytes() == data, "run: make docs"
    jsonschema.validate(read_json(ROOT / "cards/deck.json"), read_json(ROOT / "schemas/deck.schema.json"))
    validator = jsonschema.Draft202012Validator(read_json(ROOT / "schemas/ledger.schema.json"))
    ledgers = list(map(read_json, sorted((ROOT / "cards/arithmetic").glob("*.json"))[::6]))
    assert [list(validator.iter_errors(ledger)) for ledger in ledgers] == [[]] * 12
    assert not validator.is_valid(ledgers[0] | {"affinity": "witchcraft"})


@pytest.fixture
def workflow(tmp_path):
    run(tmp_path, "init", ".")
    return tmp_path / ".github/workflows/cards.yml"


def test_the_workflows_pass_actionlint(workflow):
    if not shutil.which("actionlint"):
        unavailable("actionlint is not on PATH, so the workflows were not linted")
    subprocess.run(["actionlint", workflow, *ROOT.glob(".github/workflows/*.yml")], check=True)


def test_a_decks_workflow_is_pinned_and_writes_only_on_main(workflow):
    data = yaml.safe_load(workflow.read_text())
    assert (data["env"]["WITCHPRESS_VERSION"], data["permissions"]) == (
        f"v{__version__}",
        {"contents": "read"},
    )
    assert [job["if"] for job in data["jobs"].values() if "permissions" in job] == [
        "github.event_name == 'push'"
    ]


def test_the_workflows_steps_and_the_hook_run_against_a_real_repository(workflow, tmp_path_factory):
    deck, remote = workflow.parents[2], tmp_path_factory.mktemp("remote")
    summary = remote / "summary.md"
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "GITHUB_STEP_SUMMARY": str(summary),
        **{f"GIT_{who}_{what}": "a" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")},
    }

    def shell(script, check=True):
        return subprocess.run(
            ["bash", "-ec", script], cwd=deck, env=environment, check=check, capture_output=True, text=True
        )

    shell("git init -b main; git add .; git commit -m One")
    shell(f"git init --bare {remote}; git remote add origin {remote}")
    shell("sed -i.bak 's/^rating: 7.5/rating: 9/' claims/meridian.yaml")
    shell("git commit -am Two; git push -u origin main")
    hook = yaml.safe_load((deck / ".pre-commit-config.yaml").read_text())["repos"][0]["hooks"][0]["entry"]
    assert shell(hook, check=False).returncode == 1
    steps = [step for job in yaml.safe_load(workflow.read_text())["jobs"].values() for step in job["steps"]]
    for step in steps:
        if "run" in step and "pip install" not in step["run"]:
            shell(step["run"])
    assert "Witchcraft 75 → 90" in summary.read_text("utf-8")
    assert '"witchcraft": 90' in shell(f"git -C {remote} show main:cards/deck.json").stdout
    assert all(list(deck.glob(step["with"]["path"])) for step in steps if "upload" in step.get("uses", ""))
    shell(hook)


def test_builds_that_race_all_succeed_and_leave_whole_cards(tmp_path):
    write_witch(tmp_path, "m", "Results guaranteed.")
    run(tmp_path, "check")
    command = [sys.executable, "-c", "import sys, pipeline; pipeline.build(sys.argv[1])", tmp_path]
    racers = [subprocess.Popen(command) for _ in range(3)]
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    assert run(tmp_path, "build", "--check").exit_code == 0
    assert sorted(snapshot(tmp_path / "cards")) == ["arithmetic/m.json", "deck.json"]


def test_a_console_that_is_not_utf_8_gets_no_traceback(tmp_path):
    write_witch(tmp_path, "m", "Results guaranteed 🔮", name="ЗОЯ")
    run(tmp_path, "check")
    command = [sys.executable, "-c", "from pipeline.cli import main; main()", "-C", tmp_path, "explain", "m"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp437"}, capture_output=True, check=True
    )
    assert b"PRESSURE 15" in done.stdout


def test_patterns_that_would_take_for_ever_are_refused(tmp_path):
    write_witch(tmp_path, "m", "a " * 2000)
    write(tmp_path, "rubric.yaml", json.dumps({"signals": {"urgency": {"patterns": ["a ~20 " * 50 + "a"]}}}))
    result = run(tmp_path, "check")
    assert result.exit_code == 1
    assert result.stderr.startswith("rubric.yaml:1:1: error: the patterns take too many steps")
