"""The wheel works away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pypdfium2

from tests.cli.repository import Repository
from tests.support import run, snapshot

ROOT = Path(__file__).resolve().parents[2]


def test_the_wheel_carries_the_templates_and_the_starter_deck(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    [wheel] = tmp_path.glob("*.whl")
    installed = tmp_path / "site-packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    script = f"import pipeline.cli as cli; assert cli.__file__.startswith({str(installed)!r}); cli.main()"
    for arguments in ("init d --starter", "-C d build", "-C d print"):
        command = [sys.executable, "-c", script, *arguments.split()]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(installed)}, check=True)
    assert snapshot(tmp_path / "d/cards") == snapshot(ROOT / "cards")
    pages = pypdfium2.PdfDocument(tmp_path / "d/out/print-and-play.pdf")
    assert any("SIRIUS" in page.get_textpage().get_text_range() for page in pages)


def test_the_copy_that_a_decks_workflow_installs_makes_the_same_cards(tmp_path):
    run(tmp_path, "init", "deck")
    run(tmp_path / "deck", "build")
    deck, installed = Repository(tmp_path / "deck"), tmp_path / "installed"
    [install] = [step["run"] for step in deck.steps("check") if step.get("name") == "Install witchpress"]
    deck.shell(f"python -m {install} --no-index --no-deps --no-compile --target {installed}")
    script = f"import pipeline.cli as cli; assert cli.__file__.startswith({str(installed)!r}); cli.main()"
    deck.shell(f'PYTHONPATH={installed} python -c "{script}" build --check')
    refused = deck.shell(f'PYTHONPATH={installed} python -c "{script}" init ../other --starter', check=False)
    assert "leave out --starter" in refused.stdout
    assert (installed / "bin/witchpress").is_file()
