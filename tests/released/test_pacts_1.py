"""A story that version 0.1.0 saved, with the chronicle that it wrote. It must open whole for ever."""

import shutil
from pathlib import Path

from tests.support import run

RELEASED = Path(__file__).with_name("pacts-1")
TOLD = (RELEASED / "pacts-chronicle.md").read_text("utf-8")
# The one sentence that has been reworded since, because it named the wrong round.
TOLD_NOW = TOLD.replace("falls due next round", "falls due when the truths are over")


def test_it_tells_the_same_story_and_its_files_are_kept(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    assert run(tmp_path, "play", "pacts", input="quit\n").exit_code == 0
    assert (tmp_path / "pacts.jsonl").read_bytes() == (RELEASED / "pacts.jsonl").read_bytes()
    assert (tmp_path / "pacts-chronicle.md").read_text("utf-8") == TOLD_NOW
    assert (tmp_path / "pacts-chronicle-kept-1.md").read_text("utf-8") == TOLD


def test_it_is_the_same_story_once_saved_again(tmp_path):
    shutil.copy(RELEASED / "pacts.jsonl", tmp_path)
    run(tmp_path, "play", "pacts", input="note More\nundo\n")
    assert '"version":2' in (tmp_path / "pacts.jsonl").read_text("utf-8")
    (tmp_path / "pacts-chronicle.md").unlink()
    run(tmp_path, "play", "pacts", input="quit\n")
    assert (tmp_path / "pacts-chronicle.md").read_text("utf-8") == TOLD_NOW
