"""The manual keeps up with the product."""

import re

import click
import pytest

from pipeline.cli import COMMANDS, main
from pipeline.rubric import manual
from tests.manual import PAGES, ROOT


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_and_every_option_is_in_the_manual(name):
    text = "".join(page.read_text("utf-8") for page in PAGES)
    command = main.get_command(click.Context(main), name)
    assert command.help
    assert f"`{name}" in (ROOT / "docs/commands.md").read_text("utf-8")
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert [
        option.name for option in options if not option.help or not any(flag in text for flag in option.opts)
    ] == []


def test_the_page_on_signals_is_current():
    assert (ROOT / "docs/signals.md").read_text("utf-8") == manual.page(), "run: make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
