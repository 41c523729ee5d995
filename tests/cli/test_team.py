"""A deck's workflow and hook, in real repositories."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.cli.repository import WORKFLOW, Repository
from tests.support import run, unavailable, write, write_witch

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "pipeline/desk/new_deck/cards-workflow.yml"


@pytest.fixture
def deck(tmp_path):
    """One commit on main, with no remote."""
    run(tmp_path, "init", "deck")
    run(tmp_path / "deck", "build")
    deck = Repository(tmp_path / "deck")
    deck.shell("git init -b main; git add .; git commit -m One")
    return deck


@pytest.fixture
def github(deck):
    return deck.clone("github", "--bare")


def add_witch(repository, witch_id):
    write_witch(repository.path, witch_id, "Results guaranteed.")
    assert run(repository.path, "build").exit_code == 0


def ids_on(repository, branch):
    cards = json.loads(repository.shell(f"git show {branch}:cards/deck.json").stdout)["cards"]
    return [card["id"] for card in cards]


def test_the_workflows_pass_actionlint():
    if not shutil.which("actionlint"):
        unavailable("actionlint is not on PATH, so the workflows were not linted")
    subprocess.run(["actionlint", TEMPLATE, *ROOT.glob(".github/workflows/*.yml")], check=True)


def test_this_repository_runs_the_workflow_that_it_gives_to_decks():
    ours, theirs = (path.read_text("utf-8").splitlines() for path in (ROOT / WORKFLOW, TEMPLATE))
    assert [b for a, b in zip(ours, theirs, strict=True) if a != b and ".github/witchpress/" not in b] == []


def test_a_forks_pull_request_needs_no_variable_secret_or_right_to_write_and_pages_is_off():
    workflow = yaml.safe_load(TEMPLATE.read_text("utf-8"))
    check, publish, pages = workflow.pop("jobs").values()
    assert (workflow["permissions"], "permissions" in check) == ({"contents": "read"}, False)
    assert not re.search(r"vars\.|secrets\.", str([workflow, check]))
    [upload] = [step for step in publish["steps"] if "pages" in step.get("uses", "")]
    assert upload["if"] == "vars.WITCHPRESS_PAGES == 'true'"
    assert f"steps.{upload['id']}.outputs" in publish["outputs"]["pages"]
    assert "needs.publish.outputs.pages" in pages["if"]


def test_two_editors_add_neighbours_and_nothing_conflicts(github):
    editors = {name: github.clone(name) for name in ("heron", "herring")}
    for name, editor in editors.items():
        editor.shell(f"python -m pre_commit install; git switch -c {name}")
        add_witch(editor, name)
        refused = editor.shell("git add .; git commit -m Add", check=False)
        assert refused.returncode == 1
        advice = re.search(r'"(git .*?)"', refused.stdout)[1]
        editor.shell(f"{advice}; git commit -m Add; git push origin {name}")
    for name in editors:
        runner = github.clone(f"runner-{name}")
        runner.shell(f"git merge --no-ff origin/{name}")
        runner.shell("git push")
    runner.run_job("check")
    assert "HERRING" in runner.summary.read_text("utf-8")
    runner.run_job("publish")
    assert ids_on(github, "main") == ["heron", "herring", "meridian"]
    editor.shell("git fetch; git merge --no-ff --no-commit origin/main; git commit -m Merge")
    assert run(editor.path, "build", "--check").exit_code == 0


def test_a_protected_main_gets_its_pdfs_and_a_branch_to_merge(github):
    runner = github.clone("runner")
    write_witch(runner.path, "heron", "Results guaranteed.")
    runner.shell("git add .; git commit -m Add; git push")
    write(github.path, "hooks/update", '#!/bin/sh\n[ "$1" != refs/heads/main ]\n').chmod(0o755)
    log = runner.run_job("publish")
    link = "https://github.example/coven/deck/compare/main...card-data?expand=1"
    assert re.search(f"^::warning::.*{re.escape(link)}", log, re.MULTILINE)
    assert link in runner.summary.read_text("utf-8")
    assert len(list(runner.path.glob("out/*.pdf"))) == 2
    assert (ids_on(github, "main"), ids_on(github, "card-data")) == (["meridian"], ["heron", "meridian"])


def test_a_push_that_lost_a_race_is_left_to_the_next_run(github):
    runner = github.clone("runner", "--depth 1")
    add_witch(runner, "heron")
    github.clone("editor").shell("git commit --allow-empty -m Later; git push")
    assert "moved on" in runner.shell(runner.steps("publish")[-1]["run"]).stdout
    assert github.shell("git branch").stdout.split() == ["*", "main"]


@pytest.mark.parametrize("hook", ["check --staged", "build --check"], ids=["today's", "version 0.1.0's"])
def test_alone_on_main_the_hook_passes_only_what_a_clone_would(deck, hook):
    config = deck.path / ".pre-commit-config.yaml"
    config.write_text(config.read_text().replace("check --staged", hook))
    deck.shell("git add .; python -m pre_commit install")
    add_witch(deck, "heron")
    refused = deck.shell("git add claims; git commit -am Add", check=False)
    assert refused.returncode == 1
    assert "cards/arithmetic/heron.json:1:1: error: this file is missing" in refused.stdout
    write(deck.path, "claims/unfinished.yaml", "name: [")  # Not added, so not this commit's concern.
    deck.shell("git add cards; git commit -m Add")
    assert run(deck.clone("clone").path, "build", "--check").exit_code == 0


def test_a_picture_that_was_not_added_is_noticed_in_a_deck_below_the_top(tmp_path):
    top = Repository(tmp_path / "top")
    run(tmp_path, "init", "top/deck")
    top.shell("git init -b main; git add .; git commit -m One; git worktree add ../branch")
    branch = Repository(tmp_path / "branch")
    write(top.path, ".git/hooks/pre-commit", "#!/bin/sh\nwitchpress -C deck check --staged\n").chmod(0o755)
    write_witch(branch.path / "deck", "heron", "Results guaranteed.", art="art/heron.svg")
    shutil.copytree(ROOT / "tests/released/format-1/art", branch.path / "deck/art")
    refused = branch.shell("git add deck/claims; git commit -m Add", check=False)
    assert (refused.returncode, "heron.svg" in refused.stdout, "not added" in refused.stdout) == (
        1,
        True,
        True,
    )
    branch.shell("git add .; git commit -m Add")


def test_outside_a_repository_staged_says_so(tmp_path):
    write_witch(tmp_path, "heron", "Results guaranteed.")
    result = run(tmp_path, "check", "--staged")
    assert (result.exit_code, "not in a git repository" in result.stderr) == (2, True)


def test_a_build_settles_a_conflict_in_cards_committed_without_the_hook(deck):
    for name in ("heron", "herring"):
        deck.shell(f"git switch -c {name} main")
        add_witch(deck, name)
        deck.shell("git add .; git commit -m Add")
    assert "CONFLICT" in deck.shell("git merge heron", check=False).stdout
    assert run(deck.path, "build").exit_code == 0
    deck.shell("git commit -am Merge")
    assert ids_on(deck, "HEAD") == ["heron", "herring", "meridian"]
