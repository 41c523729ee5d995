"""Listed names reach no output, and the leak check stops what the masks cannot."""

import json
import shutil
import subprocess

import pytest

from pipeline.deck.privacy.mask import Mask
from pipeline.score.fingerprints import fingerprint
from tests.deck.outputs import amend, ledger, page, pdf_text, published, settle
from tests.support import claim, run, snapshot, write, write_witch

SECRETS = ("luna", "𝐋𝐮𝐧𝐚", "priya", "7946", "moonwell")


def leaked(text):
    return [secret for secret in SECRETS if secret in text.lower()]


def test_no_output_holds_a_name_and_the_numbers_do_not_move(deck):
    amend(
        deck,
        "heron",
        epithet="Luna Vale Herself",
        power={"name": "PRIYA", "family": "boost", "amount": 5, "attribute": "greed"},
    )
    amend(deck, "wren", "Better than Luna Vale, guaranteed.")
    said = [
        run(deck, *command.split())
        for command in ("build", "export csv", "explain heron", "print --arithmetic")
    ]
    assert [result.exit_code for result in said] == [0] * 4
    assert "her card prints [name]" in said[0].stderr
    booklet = pdf_text(deck / "out/arithmetic.pdf")
    assert "[name] says" in booklet
    assert leaked(published(deck) + booklet + said[2].output) == []
    assert "Ask [name] on [phone]: <mark>only 3 places</mark> left." in page(deck)
    masked = ledger(deck, "heron")
    assert fingerprint("[name] is a client.") in masked["fingerprints"]
    assert fingerprint("Priya is a client.") not in masked["fingerprints"]
    amend(deck, "heron", redact=[])
    run(deck, "build")
    assert ledger(deck, "heron")["attributes"] == masked["attributes"]


def test_snapshots_are_matched_on_true_words_and_annotations_are_masked(deck):
    write(deck, "sources/a.txt", "Priya was healed by Luna Vale. Ring 020 7946 0958 for Priya's story.")
    claims = [
        claim(text, source="a") for text in ("Priya was healed", "Call 020 7946 0958 for Priya's story")
    ]
    write_witch(
        deck, "heron", *claims, redact="Luna Vale, Priya", sources={"a": {"snapshot": "sources/a.txt"}}
    )
    result = run(deck, "check", "--format", "github")
    assert (result.output.count("::error"), leaked(result.output)) == (1, [])
    assert "[phone] for [name]'s story" in result.output


@pytest.mark.parametrize("fault", ["rating: Luna Vale", "rating: 5\nLuna Vale: 1", 'rating: *Priya\nart: "'])
def test_a_file_with_errors_keeps_its_names(deck, fault):
    write(deck, "claims/heron.yaml", f"name: H\nepithet: E\nredact:\n- Luna Vale\n- Priya\n{fault}\n")
    result = run(deck, "check")
    assert (result.exit_code, leaked(result.output)) == (1, [])


def test_a_file_named_after_her_is_refused(deck):
    (deck / "claims/heron.yaml").rename(deck / "claims/luna-vale.yaml")
    assert "name the file after her codename" in run(deck, "check").stderr


@pytest.mark.parametrize("quotations", ["true", "false"])
def test_the_earlier_side_of_a_diff_is_masked_and_its_lines_add_up(deck, tmp_path_factory, quotations):
    twins = [f"{name} says: act now!" for name in ("Luna Vale", "Priya")]
    write_witch(deck, "heron", "Priya says it is guaranteed.", *twins, epithet="Priya's Friend")
    before = shutil.copytree(deck, tmp_path_factory.mktemp("before") / "deck")
    write_witch(deck, "heron", "Priya says it is guaranteed.", redact=["Luna Vale", "Priya"])
    settle(deck, publish_quotations=quotations)
    output = run(deck, "diff", before, "--format", "json").output
    assert leaked(output) == []
    assert ("act now" in output) == (quotations == "true")
    (move,) = json.loads(output)["witches"][0]["moves"]
    assert [line["after"] for line in move["lines"]] == [None, None]
    assert sum(line["before"] for line in move["lines"]) == move["before"] - move["after"]


def test_arithmetic_without_quotations(deck):
    run(deck, "build")
    quoted = ledger(deck, "heron")
    settle(deck, publish_quotations="false")
    run(deck, "build")
    assert ledger(deck, "heron")["attributes"] == quoted["attributes"]
    assert not ledger(deck, "heron")["fingerprints"].keys() & quoted["fingerprints"].keys()
    assert "3 places" not in published(deck)
    assert "[claim 2, not quoted]" in page(deck)


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("deck.yaml", "title: The ʟᴜɴᴀ ᴠᴀʟᴇ Deck", "build --check"),
        ("templates/index.html.j2", "<b>Lu</b>na&nbsp;Vale", "build"),
        ("templates/index.html.j2", '<a href="//moonwell.example/">shop</a>', "build"),
        ("templates/press/cards.typ", '#("Lu" + "na Va" + "le")', "print --cards-only"),
        ("deck.yaml", "title: Priya", "export tts"),
    ],
)
def test_the_leak_check_stops_a_leak_and_nothing_is_written(deck, name, text, command):
    write(deck, name, text)
    result = run(deck, *command.split())
    assert (result.exit_code, leaked(result.output)) == (1, [])
    assert "claims/heron.yaml:" in result.stderr and "would be published in" in result.stderr
    assert snapshot(deck / "cards") | snapshot(deck / "out") == {}


def test_the_leak_check_does_not_depend_on_the_masks(deck, monkeypatch):
    monkeypatch.setattr(Mask, "covers", lambda *_, **__: [])
    assert "this name would be published in cards/arithmetic/heron.json" in run(deck, "build").stderr


@pytest.mark.parametrize("note", ["Mabel Thorn", "Checked. She lives above the bakery in town."])
def test_a_private_note_that_is_repeated_fails_the_build(deck, note):
    repeated = claim("Guaranteed.", note="Mabel Thorn: she lives above the bakery in town")
    amend(deck, "wren", repeated, private=note)
    assert "this private note would be published" in run(deck, "build").stderr


def test_common_words_do_not_fail_an_honest_deck(deck):
    said = "Your results are guaranteed or your money back."
    notes = ("guaranteed", "act now", "Danger", "Price Bands", "2026-03-01", said)
    amend(
        deck,
        "wren",
        *(claim(said, private=note) for note in notes),
        redact=["Price", "Mark", "Georgia", "Ed"],
    )
    amend(deck, "heron", claim("Act now! 🔮", source="example.org/a"), redact=["Crystal"])
    assert run(deck, "build").exit_code == run(deck, "print", "--arithmetic").exit_code == 0


def test_snapshots_can_stay_out_of_git(deck):
    saved = write(deck, "sources/a.txt", "Act now!")
    write_witch(deck, "wren", claim("Act now!", source="a"), sources={"a": {"snapshot": "sources/a.txt"}})
    settle(deck, commit_snapshots="false")
    subprocess.run(["git", "init", "-q"], cwd=deck, check=True)
    assert "git would commit this snapshot" in run(deck, "build").stderr
    write(deck, ".gitignore", "/sources/")
    assert run(deck, "check", "--strict").exit_code == 0
    saved.write_text("Other words.")
    assert run(deck, "check").exit_code == 1
    saved.unlink()
    result = run(deck, "build", "--check")
    assert (result.exit_code, result.stderr) == (0, "")
