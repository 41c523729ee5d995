"""Real git repositories, and as much of GitHub Actions as it takes to run a deck's workflow in one."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

WORKFLOW = ".github/workflows/cards.yml"


class Repository:
    def __init__(self, path):
        self.path = path
        self.summary = path.with_name(f"{path.name}-summary.md")

    def shell(self, script, check=True):
        outside = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
        environment = outside | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "GIT_CONFIG_GLOBAL": os.devnull,
            "PRE_COMMIT_HOME": str(self.path.with_name("pre-commit")),
            "GITHUB_STEP_SUMMARY": str(self.summary),
            "GITHUB_SERVER_URL": "https://github.example",
            "GITHUB_REPOSITORY": "coven/deck",
            **{f"GIT_{who}_{what}": "a" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")},
        }
        done = subprocess.run(
            ["bash", "-ec", f"exec 2>&1\n{script}"],
            cwd=self.path,
            env=environment,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        assert not (check and done.returncode), done.stdout
        return done

    def clone(self, name, options=""):
        self.shell(f"git clone {options} {self.path.as_uri()} ../{name}")
        return Repository(self.path.with_name(name))

    def steps(self, job):
        return yaml.safe_load((self.path / WORKFLOW).read_text("utf-8"))["jobs"][job]["steps"]

    def run_job(self, job):
        """Its commands, with the witchpress under test. Whatever it uploads must be there by then."""
        log = ""
        for step in self.steps(job):
            if "upload" in step.get("uses", ""):
                assert list(self.path.glob(step["with"]["path"]))
            elif "run" in step and step.get("name") != "Install witchpress":
                log += self.shell(step["run"]).stdout
        return log
