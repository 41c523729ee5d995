"""What a deck's CI relies on."""

import json
import os
import subprocess
import sys

from tests.support import run, snapshot, write, write_witch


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
    place, message = lines[1].removeprefix("::error ").split("::", 1)
    assert place == f"file={tmp_path}/claims/a%2Cb.yaml,line=3,col=9"
    assert message.startswith('claims/a,b.yaml:3:9: "100%25 ')  # Past ten errors, GitHub keeps only this.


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
