import http.client
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.manual import example
from tests.support import read_json, run, write

TUTORIAL = Path(__file__).resolve().parents[2] / "docs/add-a-witch.md"


def test_the_tutorials_commands_make_her_card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WITCHPRESS_MODEL", str(tmp_path / "no-model"))  # As for a reader who is offline.
    text, served = TUTORIAL.read_text(encoding="utf-8"), ""
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", text):
        if language == "text":
            write(Path.cwd(), "page.txt", example("docs/add-a-witch.md", "The Moon Bath"))
            continue
        for program, *arguments in map(shlex.split, block.splitlines()):
            if program == "cd":
                monkeypatch.chdir(*arguments)
            elif arguments == ["studio"]:
                served = first_page_of(arguments)
            else:
                result = run(".", *arguments, input="v" * 9)
                assert (program, result.exit_code) == ("witchpress", 0), result.output
    card = next(card for card in read_json(Path("cards/deck.json"))["cards"] if card["id"] == "night-owl")
    assert card["attributes"]["witchcraft"] == 65
    assert all(card["attributes"][name] for name in ("pressure", "greed", "danger"))
    assert Path("out/print-and-play.pdf").is_file()
    assert "Damp by Appointment" in served
    assert all((TUTORIAL.parent / link).is_file() for link in re.findall(r"\]\((.+?)\)", text))


def first_page_of(arguments):
    command = [sys.executable, "-c", "from pipeline.cli import main; main()", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            connection = http.client.HTTPConnection(urlsplit(studio.stdout.readline().split()[-1]).netloc)
            connection.request("GET", "/")
            return connection.getresponse().read().decode()
        finally:
            studio.terminate()
