"""Shared by the tests: small decks on disk, and the command line."""

import json
import os
import textwrap

import pytest
from click.testing import CliRunner

from pipeline.cli import main
from pipeline.detect.assess import assess
from pipeline.detect.detector import Detector
from pipeline.rubric.builtin import builtin_rubric

HEAD = "name: MERIDIAN\nepithet: Results Pending\nrating: 7.5\n"


def claim(text, **fields):
    return {"text": text, "source": "fiction", "status": "verified", **fields}


def write(root, name, text):
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return path


def write_witch(root, witch_id, *claims, **fields):
    """JSON is YAML, and needs no thought about quoting."""
    claims = [claim(each) if isinstance(each, str) else each for each in claims]
    data = {"name": witch_id.upper(), "epithet": "Results Pending", "rating": 7.5, **fields, "claims": claims}
    return write(root, f"claims/{witch_id}.yaml", json.dumps(data, indent=1, ensure_ascii=False))


def run(root, *arguments, **options):
    return CliRunner().invoke(
        main, ["-C", str(root), *map(str, arguments)], catch_exceptions=False, **options
    )


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def assessed(text):
    return assess(Detector(builtin_rubric()).read(text), builtin_rubric())


def unavailable(what):
    """A newcomer's machine may lack a browser or a network. CI may not."""
    (pytest.fail if os.environ.get("WITCHPRESS_TESTS_MAY_SKIP") == "no" else pytest.skip)(what)
