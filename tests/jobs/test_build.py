import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pipeline
from pipeline.render import folder_swap as swap
from pipeline.render.site import volumes as site
from tests.render.site.links import broken_links
from tests.support import claim, read_json, run, snapshot, write, write_witch


@pytest.fixture
def deck(tmp_path):
    root = tmp_path / "deck"
    power = {
        "name": "EARLY BIRD",
        "family": "boost",
        "attribute": "pressure",
        "amount": 20,
        "when": "attacking",
    }
    write_witch(root, "b", "Results guaranteed.", "It cures gout for $25.", power=power)
    write_witch(root, "a", "Only 3 places left.")
    assert run(root, "build").exit_code == 0
    return root


def test_card_data_has_the_documented_shape(deck):
    data = read_json(deck / "cards/deck.json")
    assert (data["schema"], list(data["rubric"])) == (1, ["version", "digest"])
    first, second = data["cards"]
    assert (first["id"], first["power"], first["fictional"]) == ("a", None, True)
    assert second["attributes"] == {"witchcraft": 75, "pressure": 25, "greed": 6, "delusion": 0, "danger": 10}
    assert "20 Pressure" in second["power"]["text"]
    ledger = read_json(deck / "cards/arithmetic/b.json")["ledger"]
    assert {name: sum(line["points"] for line in lines) for name, lines in ledger.items()} == second[
        "attributes"
    ]
    line = ledger["greed"][0]
    assert (line["signal"], line["claim"], line["matched"], line["by"]) == (
        "price",
        "It cures gout for $25.",
        ["$25"],
        "rule",
    )


def test_the_same_input_gives_the_same_bytes_in_another_place_and_process(deck, tmp_path):
    other = tmp_path / "élsewhere"
    for name, data in snapshot(deck / "claims").items():
        write(other, f"claims/{name}", data.decode())
    environment = os.environ | {
        "PYTHONHASHSEED": "7",
        "LC_ALL": "C",
        "WITCHPRESS_CACHE": str(tmp_path / "cold"),
    }
    script = "import sys, pipeline; pipeline.build(sys.argv[1])"
    subprocess.run([sys.executable, "-c", script, other], env=environment, check=True)
    assert snapshot(other / "cards") == snapshot(deck / "cards")
    assert snapshot(other / "out/site") == snapshot(deck / "out/site")


def test_nothing_private_unpublished_or_unverified_reaches_an_output(deck):
    sources = {"shop": {"url": "https://example.org/SECRET"}}
    claims = [
        claim("Guaranteed.", source="shop", private="SECRET"),
        claim("Act now!", source="https://example.org/SECRET2"),
        *(
            claim(f"SECRET {status} guaranteed.", status=status)
            for status in ("draft", "retracted", "dismissed")
        ),
    ]
    write_witch(deck, "c", *claims, private="SECRET", sources=sources)
    run(deck, "build")
    outputs = b"".join([*snapshot(deck / "cards").values(), *snapshot(deck / "out").values()])
    assert b"SECRET" not in outputs + run(deck, "explain", "c").stdout_bytes
    assert str(deck).encode() not in outputs
    write(deck, "deck.yaml", "publish_sources: true")
    run(deck, "build")
    assert 'href="https://example.org/SECRET2"' in (deck / "out/site/arithmetic.html").read_text("utf-8")


def test_a_removed_witchs_files_go_and_other_files_stay_untouched(deck):
    ours = [
        write(deck, "cards/README.md", "mine"),
        write(deck, "cards/arithmetic/notes.json", "{}"),
        write(deck, "cards/arithmetic/a-copy.json", (deck / "cards/arithmetic/a.json").read_text("utf-8")),
        write(deck, "out/site/faces/mine.svg", "mine"),
    ]
    before = [(path.stat().st_ino, path.stat().st_mtime_ns) for path in ours]
    (deck / "claims/a.yaml").unlink()
    (deck / "cards/deck.json").write_text("<<<<<<< a merge conflict")
    run(deck, "build")
    assert not (deck / "cards/arithmetic/a.json").exists()
    assert not (deck / "out/site/faces/a.svg").exists()
    assert [(path.stat().st_ino, path.stat().st_mtime_ns) for path in ours] == before


def test_check_and_build_check_write_nothing_and_name_what_is_stale(deck):
    assert run(deck, "build", "--check").exit_code == 0
    write_witch(deck, "b", "Act now!")
    (deck / "claims/a.yaml").rename(deck / "claims/c.yaml")
    before = snapshot(deck)
    result = run(deck, "build", "--check")
    assert result.exit_code == 1
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == [
        *(f"cards/arithmetic/{name}.json" for name in "abc"),
        "cards/deck.json",
    ]
    assert run(deck, "check").exit_code == 0
    assert snapshot(deck) == before


@pytest.mark.parametrize(
    ("name", "text", "sign"),
    [
        (
            "deck.json.j2",
            "\n{{ dekc }}",
            "templates/deck.json.j2:2:1: error: the template failed: 'dekc' is undefined",
        ),
        ("deck.json.j2", "{{ dekc | json }}", "'dekc' is undefined"),
        ("deck.json.j2", "{", "invalid JSON"),
        ("deck.json.j2", "{}", "does not fit its model"),
        ("deck.json.j2", "{{ deck | json | replace('75', '99') }}", "differ from the scored ones"),
        ("index.html.j2", "{{ cards.__class__.__mro__ }}", "unsafe"),
        ("index.html.j2", "{{ rubric.parse_file('deck.yaml') }}", "unsafe"),
        ("index.html.j2", "\n\n{% if %}", "templates/index.html.j2:3:1"),
    ],
)
def test_a_bad_template_fails_the_build_and_leaves_the_cards(deck, name, text, sign):
    before = snapshot(deck / "cards")
    write_witch(deck, "b", "Act now!")
    write(deck, f"templates/{name}", text)
    result = run(deck, "build")
    assert (result.exit_code, snapshot(deck / "cards")) == (1, before)
    assert sign in result.stderr


def test_a_decks_template_replaces_the_built_in_one(deck):
    write(deck, "templates/index.html.j2", "{{ cards | length }} of ours")
    run(deck, "build")
    assert (deck / "out/site/index.html").read_text() == "2 of ours"


def test_a_full_disk_leaves_the_earlier_cards_whole(deck, monkeypatch):
    before, write_bytes = snapshot(deck / "cards"), Path.write_bytes

    def fill_up(path, data):
        if path.name == "b.json":
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return write_bytes(path, data)

    write_witch(deck, "b", "Act now!")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = run(deck, "build")
    assert (result.exit_code, snapshot(deck / "cards")) == (1, before)
    assert "No space left" in result.stderr
    assert sorted(path.name for path in deck.iterdir()) == ["cards", "claims", "out"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
def test_a_killed_build_leaves_the_earlier_cards_whole_and_the_next_one_tidies_up(deck):
    before = snapshot(deck / "cards")
    write_witch(deck, "b", "Only 3 places left.")
    script = """if True:
        import os, sys, pipeline
        def die_at_the_second_file(event, arguments):
            if event == "open" and str(arguments[0]).endswith("b.json") and "w" in str(arguments[1]):
                os.kill(os.getpid(), 9)
        sys.addaudithook(die_at_the_second_file)
        pipeline.build(sys.argv[1])
    """
    assert subprocess.run([sys.executable, "-c", script, deck], check=False).returncode == -signal.SIGKILL
    assert snapshot(deck / "cards") == before
    assert pipeline.build(deck) == read_json(deck / "cards/deck.json")
    assert sorted(path.name for path in deck.iterdir()) == ["cards", "claims", "out"]


def test_where_folders_cannot_be_swapped_an_interrupted_build_is_undone(deck, monkeypatch):
    monkeypatch.setattr(swap, "_exchange", lambda *_: False)
    write(deck, "cards/README.md", "mine")
    (deck / "cards").rename(deck / ".cards.witchpress-old")  # As if killed between the two renames.
    write_witch(deck, "b", "Act now!")
    run(deck, "build")
    assert (deck / "cards/README.md").read_text() == "mine"
    assert run(deck, "build", "--check").exit_code == 0


def test_a_long_decks_arithmetic_is_split_and_every_link_still_lands(deck, monkeypatch):
    monkeypatch.setattr(site, "MOST_ON_ONE_PAGE", 1)
    monkeypatch.setattr(site, "_PAGE_LENGTH", 1)
    write_witch(deck, "a", "Only 2 places left.")
    pipeline.build(deck)
    pages = {path.name: path.read_text("utf-8") for path in (deck / "out/site").glob("*.html")}
    assert '<li id="b"><a href="w-b.html">' in pages["arithmetic.html"]
    assert 'href="arithmetic-002.html"' in pages["arithmetic.html"]
    assert list(broken_links(deck / "out/site")) == []
    assert [name for name, html in pages.items() if '<article id="b">' in html] == ["arithmetic-002.html"]
    monkeypatch.undo()
    write_witch(deck, "a", "Only 3 places left.")
    pipeline.build(deck)
    assert [path.name for path in (deck / "out/site").glob("arithmetic*")] == ["arithmetic.html"]


def test_faults_in_records_art_and_templates_come_together_and_fail_build_check(deck):
    write(deck, "art/a.png", "not a picture")
    write_witch(deck, "a", "Only 3 places left.", art="art/a.png")
    assert run(deck, "build", "--check").exit_code == 1
    write_witch(deck, "b", "Act now!", rating=55)
    write(deck, "templates/index.html.j2", "{{ lipsum() }}")
    files = [line.split(":")[0] for line in run(deck, "check").stderr.splitlines()]
    assert files == ["claims/a.yaml", "claims/b.yaml", "templates/index.html.j2"]
