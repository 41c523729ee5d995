"""A Witch can change her id, or leave, and no printed card or masked name is the worse for it."""

import pytest

from tests.deck.outputs import amend, page, published
from tests.support import claim, read_json, run, snapshot, write, write_witch


@pytest.fixture
def deck(tmp_path):
    sources = {"page": {"snapshot": "sources/heron-1.txt"}, "fair": {"snapshot": "sources/heron-shared.txt"}}
    for source in sources.values():
        write(tmp_path, source["snapshot"], "Priya guarantees results.")
    said = claim("Priya guarantees results.", source="page")
    write_witch(tmp_path, "heron", said, sources=sources, redact=["Priya"])
    write_witch(tmp_path, "wren", "Act now, before Priya does!", sources={"fair": sources["fair"]})
    return tmp_path


def inputs(deck):
    return snapshot(deck / "claims") | snapshot(deck / "sources")


def numbers(deck):
    return {card["id"]: card["number"] for card in read_json(deck / "cards/deck.json")["cards"]}


def test_a_released_witch_keeps_her_number_and_every_address_she_has_had(deck):
    run(deck, "release", "First")
    write(deck, "sources/egret-1.txt", "Somebody else's.")
    assert "still leads to her" in run(deck, "rename", "heron", "egret").stdout
    assert sorted(inputs(deck)) == [
        "egret-1-2.txt",
        "egret-1.txt",
        "egret.yaml",
        "heron-shared.txt",
        "wren.yaml",
    ]
    assert "Name: “HERON” → “EGRET”" in run(deck, "diff", "First").stdout
    assert run(deck, "release", "Second").stderr == ""
    run(deck, "rename", "egret", "--name", "Grey Crane")
    assert run(deck, "build").stderr == ""
    assert numbers(deck) == {"grey-crane": 1, "wren": 2}
    for name in ("arithmetic.html", "edition-First.html"):
        assert all(f'id="{key}"' in page(deck, name) for key in ("heron", "egret", "grey-crane"))
    run(deck, "rename", "grey-crane", "heron")
    assert (run(deck, "build").stderr, numbers(deck)) == ("", {"heron": 1, "wren": 2})


def test_an_address_in_print_is_never_given_to_another(deck):
    run(deck, "release", "First")
    run(deck, "rename", "heron", "egret")
    before = inputs(deck)
    for taken in ("Heron", "EGRET", "priya"):
        assert "nothing was changed" in run(deck, "rename", "wren", taken).stderr
    assert (run(deck, "rename", "wren", "../x").exit_code, inputs(deck)) == (2, before)
    write_witch(deck, "heron", "Act now!")
    assert "cards with this id are in print" in run(deck, "check").stderr


def test_an_unreleased_witch_leaves_her_first_id_behind(tmp_path):
    (tmp_path / "claims").mkdir()
    run(tmp_path, "import", "denise-okoro", "--no-suggest", input="Results guaranteed.")
    path = tmp_path / "claims/denise-okoro.yaml"
    path.write_text(path.read_text().replace("DENISE OKORO", "HERON").replace(": draft", ": verified"))
    assert "her id, which her card prints, may be a real name" in run(tmp_path, "build").stderr
    assert run(tmp_path, "rename", "denise-okoro").exit_code == 0
    assert "real name" not in run(tmp_path, "build").stderr
    assert "denise" not in (str(inputs(tmp_path)) + published(tmp_path)).lower()


def test_a_former_id_that_is_a_listed_name_is_not_published(deck):
    (deck / "claims/wren.yaml").rename(deck / "claims/okoro.yaml")
    run(deck, "release", "First")
    amend(deck, "okoro", "Okoro guarantees it.", redact=["Okoro"])
    assert "okoro" not in run(deck, "check").stderr.lower()
    assert "will not lead to her" in run(deck, "rename", "WREN").stdout
    assert (run(deck, "build").stderr, numbers(deck)["wren"]) == ("", 2)
    assert "okoro" not in published(deck).lower()


def test_a_rename_that_is_refused_leaves_nothing_behind(deck):
    before = inputs(deck)
    (deck / "claims/heron.yaml").chmod(0o444)
    assert (run(deck, "rename", "heron", "egret").exit_code, inputs(deck)) == (1, before)


def test_removing_can_be_undone_and_leaves_her_names_masked(deck):
    before = inputs(deck)
    run(deck, "build")
    assert run(deck, "remove", "heron").exit_code == 0
    assert sorted(inputs(deck)) == ["heron-shared.txt", "wren.yaml"]
    assert run(deck, "build").stderr == ""
    assert "Priya" not in published(deck) and "HERON" not in published(deck)
    write_witch(deck, "heron", "Another seller.")
    assert "rename her first" in run(deck, "remove", "heron", "--undo").stderr
    run(deck, "rename", "heron", "auk")
    assert run(deck, "remove", "heron", "--undo").exit_code == 0
    assert all(inputs(deck)[name] == before[name] for name in ("heron.yaml", "heron-1.txt"))
    assert "those that were: none" in run(deck, "remove", "owl", "--undo").stderr


def test_a_broken_file_can_be_removed(deck):
    write(deck, "claims/auk.yaml", "name: [")
    assert (run(deck, "remove", "auk").exit_code, run(deck, "check").exit_code) == (0, 0)


def test_a_released_witch_is_withdrawn_instead(deck):
    run(deck, "release", "First")
    assert "withdrawn" in run(deck, "remove", "heron").stdout
    assert (run(deck, "build").stderr, numbers(deck)) == ("", {"wren": 2})
    run(deck, "remove", "heron", "--undo")
    assert (run(deck, "build").stderr, numbers(deck)) == ("", {"heron": 1, "wren": 2})


def test_a_masked_name_is_refused_as_a_codename(deck):
    before = inputs(deck)
    result = run(deck, "rename", "heron", "egret", "--name", "Priya")
    assert ("codename holds a masked name" in result.stderr, inputs(deck)) == (True, before)


def test_a_witch_who_was_filed_under_her_real_name_is_told_how_to_get_a_codename(deck):
    write_witch(deck, "priya", "Act now!")
    assert "rename PRESENT_ID --name CODENAME" in run(deck, "check").stderr
    run(deck, "rename", "priya", "--name", "Owl")
    assert run(deck, "check").exit_code == 0


def test_undoing_a_removal_that_never_was_says_so(deck):
    assert "nothing to undo" in run(deck, "remove", "heron", "--undo").stderr
