"""What an editor takes back must not linger, and what she cites must be checked."""

import pytest

from pipeline.deck.privacy.contacts import contact_details
from tests.support import claim, run, write, write_witch


def test_build_warns_of_an_export_from_before_a_name_was_listed(tmp_path):
    write_witch(tmp_path, "m", "Luna guarantees results.", redact=["Luna"])
    write(tmp_path, "out/cards.csv", "Luna")
    assert [run(tmp_path, "build").stderr[:26] for _ in range(2)] == ["out/cards.csv:1:1: warning"] * 2
    run(tmp_path, "export", "csv")
    assert run(tmp_path, "build").stderr == ""


def test_a_note_made_private_leaves_the_editions_page(tmp_path):
    note = "She said this to a dying neighbour."
    write_witch(tmp_path, "m", claim("Results guaranteed.", note=note))
    run(tmp_path, "release", "First")
    page = tmp_path / "out/site/edition-First.html"
    assert note in page.read_text("utf-8")
    write_witch(tmp_path, "m", claim("Results guaranteed.", private=note))
    assert run(tmp_path, "build").exit_code == 0
    assert note not in page.read_text("utf-8")


def test_an_edition_without_quotations_never_marks_the_wrong_claim(tmp_path):
    write(tmp_path, "deck.yaml", "publish_quotations: false")
    write_witch(tmp_path, "m", "It cures gout.", "Only 3 spots left.")
    run(tmp_path, "release", "First")
    write_witch(tmp_path, "m", claim("Only 3 spots left.", status="retracted"), "It cures gout.")
    assert run(tmp_path, "build").exit_code == 0
    assert "since been retracted" not in (tmp_path / "out/site/edition-First.html").read_text("utf-8")


def test_a_claim_that_cites_its_source_by_address_is_matched_to_the_snapshot(tmp_path):
    write(tmp_path, "sources/s.txt", "Hello")
    sources = {"page": {"url": "https://moon.example/a", "snapshot": "sources/s.txt"}}
    write_witch(tmp_path, "m", claim("It cures gout.", source="https://moon.example/a"), sources=sources)
    assert run(tmp_path, "check").exit_code == 1


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (
            "Book at lunavale.me today, or LunaVale.Com and luna.coach.",
            ["lunavale.me", "LunaVale.Com", "luna.coach"],
        ),
        ("it works.in three days he is back.love is forever", []),
    ],
)
def test_endings_that_are_also_words(text, found):
    assert [words for _, words in contact_details(text, False)] == found
