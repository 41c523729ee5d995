"""Finds every example in the manual, and checks it by its language unless it has a test of its own."""

import re
import shlex
import shutil

import click
import pytest
import yaml

from pipeline.cli import COMMANDS, main
from pipeline.games.duel.deckfile import read_card_set
from pipeline.records.settings import Settings
from pipeline.records.witch import Witch
from pipeline.rubric.overrides import Changes
from tests.manual import EXAMPLES, PAGES, ROOT, has_its_own_test
from tests.support import HEAD, run, write, write_witch

ADVICE = """{block}: nothing checks this example.
A block marked sh, powershell, python or yaml is checked by itself. For any other, or one that needs files,
write a test that gets it with tests.manual.example(page, its first words), and holds it against the product.
tests/cli/test_shown_output.py has some to copy."""
OTHER_PROGRAMS = {"cd", "git", "pip", "pre-commit", "py", "source"}


@pytest.mark.parametrize("block", [each for each in EXAMPLES if not has_its_own_test(each)], ids=str)
def test_the_example_works(block, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if block.language in ("sh", "powershell"):
        check_commands(block.text)
    elif block.language == "python":
        run_python(block.text, tmp_path)
    elif block.language == "yaml":
        check_in_a_deck(block.text, tmp_path)
    else:
        is_a_drawing = re.search("[─│]", block.text) and "→" in block.text
        assert is_a_drawing, ADVICE.format(block=block)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_command_named_in_a_sentence_has_the_options_that_it_is_given(page):
    for words in re.findall(r"`(?:witchpress )?([a-z]+ [^`]*--[^`]*)`", page.read_text("utf-8")):
        if (name := words.split()[0]) in COMMANDS:
            command = main.get_command(None, name)
            known = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
            assert set(re.findall(r"--[a-z][a-z-]*", words)) <= known | {"--help"}, words


@pytest.mark.parametrize(
    "line",
    [
        "witchpress bild",
        "witchpress print --papers a4",
        "witchpress print --paper a9",
        "witchpress explain",
        "make x",
    ],
)
def test_a_wrong_command_would_be_caught(line):
    with pytest.raises((click.UsageError, AssertionError)):
        check_commands(line)


def check_commands(text):
    for line in text.replace("\\\n", " ").replace("py -m pipeline.cli", "witchpress").splitlines():
        program, *arguments = shlex.split(line, comments=True) or ["cd"]
        if program == "witchpress":
            parse(arguments[2:] if arguments[0] == "-C" else arguments)
        elif program == "make":
            targets = re.findall(r"(?m)^([a-z]+):", (ROOT / "Makefile").read_text("utf-8"))
            assert all(each in targets or "=" in each for each in arguments), line
        elif program == "python":
            script = f"{arguments[1].replace('.', '/')}.py" if arguments[0] == "-m" else arguments[0]
            assert (ROOT / script).is_file(), line
        else:
            assert program in OTHER_PROGRAMS or (ROOT / program).is_file(), f"unknown program in: {line}"


def parse(words):
    """As witchpress would, short of running it: many examples wait for a player, or take minutes."""
    name, *arguments = words[: next((i for i, word in enumerate(words) if word in (">", ">>", "|")), None)]
    command = main.get_command(None, name)
    assert command, f"there is no command {name}"
    with pytest.MonkeyPatch.context() as patch:
        for kind in (click.Path, click.File):  # The reader's files are not here.
            patch.setattr(kind, "convert", lambda _, value, *__: value)
        command.make_context(name, arguments)


def run_python(text, folder):
    """With a deck called my-deck at hand, and the starter deck's `cards`."""
    shutil.copytree(ROOT / "pipeline/desk/new_deck/example", folder / "my-deck")
    names = {"cards": read_card_set(ROOT).cards}
    if "nlp." in text and "nlp =" not in text:
        exec('import spacy; nlp = spacy.blank("en")', names)
    exec(text, names)


def check_in_a_deck(text, folder):
    """As the file whose keys it has. A part of a Witch's file gets the keys that it lacks."""
    keys = set(yaml.safe_load(text))
    homes = {"claims/example.yaml": Witch, "deck.yaml": Settings, "rubric.yaml": Changes}
    name = max(homes, key=lambda name: len(keys & homes[name].model_fields.keys()))
    if homes[name] is Witch:
        needed = [*HEAD.splitlines(), "claims: [{text: Act now., source: fiction, status: verified}]"]
        text += "".join(f"{line}\n" for line in needed if line.split(":")[0] not in keys)
    write_witch(folder, "other", "Results guaranteed.")
    write(folder, name, text)
    result = run(folder, "check")
    assert result.exit_code == 0, result.stderr
